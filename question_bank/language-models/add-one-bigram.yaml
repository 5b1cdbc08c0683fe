title: A bigram probability with add-k smoothing
difficulty: easy
minutes: 3
solver: ngram
draw:
  query: choice([["strong", "tea"], ["heavy", "rain"], ["fast", "train"], ["fresh", "bread"]])
  first: integer(60, 400)
  second: integer(60, 400)
  both: integer(4, 35)
  vocabulary: integer(200, 1500, step=100)
  pseudocount: choice([0.1, 0.2, 0.5, 2])
steps:
  counts: '{query[0]: first, query[1]: second, query[0] + " " + query[1]: both}'
require:
  - max(first, second) > 1.3 * min(first, second)
mistakes:
  not-smoothed:
    why: This is the plain relative frequency; smoothing adds $k$ above and $kV$ below.
    instead: {pseudocount: 0}
  added-one:
    why: One was added to each count; the question adds $k$.
    instead: {pseudocount: 1}
text: |
  In a corpus, “<< query[0] >>” occurs << first >> times, “<< query[1] >>” << second >> times, and the bigram “<< query[0] >> << query[1] >>” << both >> times.
  Every “<< query[0] >>” is followed by another token. The vocabulary has $V = << vocabulary >>$ tokens, any sentence marks included.

  A bigram model uses add-$k$ smoothing with $k = << pseudocount >>$. What probability does it give to “<< query[1] >>” after “<< query[0] >>”?
answer: probability
