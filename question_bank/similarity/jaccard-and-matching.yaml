title: Jaccard similarity and simple matching
difficulty: easy
minutes: 4
type: numeric
solver: similarity
draw:
  x: bernoulli(0.45, size=12)
  z: bernoulli(0.45, size=12)
require:
  - min(matches) >= 1 and matches[1][1] >= 2
text: |
  The table shows which of twelve products two customers have bought (1) or not (0).

  << table({"Mia": x, "Noor": z}, across=True) >>

  What are the Jaccard similarity and the simple matching coefficient of the two customers, in that order?
answer: '[jaccard, smc]'
