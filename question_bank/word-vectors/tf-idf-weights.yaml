title: The tf-idf weights of a document
difficulty: easy
minutes: 3
solver: tf-idf
given:
  base: 10
  tf_rule: log
draw:
  words: choice([["water", "river", "estuary"], ["game", "goal", "offside"], ["data", "model", "dropout"]])
  collection_size: choice([2000, 5000, 10000, 20000])
  found_in: "[integer(500, 1500, step=100), integer(100, 400, step=50), integer(5, 60, step=5)]"
  occurrences: "[integer(6, 25), integer(2, 12), integer(2, 5)]"
steps:
  counts: dict(zip(words, occurrences))
  document_frequencies: dict(zip(words, found_in))
text: |
  A collection has $N = << collection_size >>$ documents. The table gives the count $c$ of three terms in one document, and the number $\mathrm{df}$ of documents that hold each term.

  << table({"Term": words, "$c$": occurrences, "df": found_in}) >>

  A term's frequency is $1 + \log_{10} c$, and its inverse document frequency is $\log_{10}(N / \mathrm{df})$.
  What are the tf-idf weights of the three terms in this document, in the table's order? They are not normalised.
type: numeric
answer: vectors[0]
