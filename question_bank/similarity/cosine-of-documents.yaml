title: The cosine similarity of two documents
difficulty: easy
minutes: 4
type: numeric
solver: similarity
draw:
  words: choice([["goal", "match", "team", "vote", "win"], ["bank", "loan", "rate", "river", "tax"], ["cell", "gene", "phone", "signal", "virus"]])
  x: shuffle(concat([0], integer(1, 6, size=4)))
  z: shuffle(concat([0], integer(1, 6, size=4)))
require:
  - min(x + z) > 0 and cosine < 0.93
text: |
  Two documents are described by how often they use five words:

  << table({"Word": words, "Document 1": x, "Document 2": z}, across=True) >>

  What is the cosine similarity of these count vectors?
answer: cosine
