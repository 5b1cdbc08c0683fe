title: The cosine of a document and a query
difficulty: medium
minutes: 6
solver: tf-idf
given:
  base: 2
draw:
  words: choice([["cheap", "flight", "hotel"], ["apple", "cake", "recipe"], ["bike", "chain", "repair"]])
  occurrences: "[[integer(1, 5)] + shuffle([integer(1, 4) if j < n else 0 for j in range(3)]) for n in shuffle([0, 1, 2])]"
  query: sample(words, 2)
steps:
  counts: dict(zip(words, occurrences))
require:
  - min(sum(occurrences, axis=0)) > 0
  - 0.2 < scores[0] < 0.95
text: |
  A collection has four documents and three terms, with these counts:

  | Term | Document 1 | Document 2 | Document 3 | Document 4 |
  | :-- | :-: | :-: | :-: | :-: |
  <% for i in range(3) %>
  | << words[i] >> | << occurrences[i][0] >> | << occurrences[i][1] >> | << occurrences[i][2] >> | << occurrences[i][3] >> |
  <% endfor %>

  A term's weight is its count times $\log_2(N / \mathrm{df})$, where $\mathrm{df}$ of the $N$ documents hold the term. A query is weighted in the same way.
parts:
  - text: What are the weights of document 1, in the table's order and not normalised?
    type: numeric
    answer: vectors[0]
  - text: What is the cosine similarity of document 1 and the query “<< query | join(" ") >>”?
    type: numeric
    answer: scores[0]
worked: false
solution: |
  A term that few of the $N = 4$ documents hold says more about a document, so it gets a larger factor $\log_2(N / \mathrm{df})$. A weight is the count times that factor. The query holds each of its terms once.

  | Term | df | Factor | Weight in document 1 | Weight in the query |
  | :-- | :-: | :-: | :-: | :-: |
  <% for i in range(3) %>
  | << words[i] >> | << df[words[i]] >> | $<< idf[words[i]] >>$ | $<< occurrences[i][0] >> \cdot << idf[words[i]] >> = << vectors[0][i] >>$ | $<< query_vector[i] >>$ |
  <% endfor %>

  The cosine is the dot product of the two columns of weights, over the product of their lengths:

  $$\frac{<< dot_of(vectors[0], query_vector) >>}{<< norm(vectors[0]) >> \cdot << norm(query_vector) >>} = << scores[0] >>.$$
