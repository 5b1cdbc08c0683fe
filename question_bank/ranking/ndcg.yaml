title: NDCG of the first three results
difficulty: medium
minutes: 5
type: numeric
solver: ranking-metrics
given:
  k: 3
draw:
  things: choice(["films", "hotels", "songs"])
  marks: integer(0, 4, size=5)
steps:
  relevance: '[marks]'
require:
  - min(marks[:3]) > 0 and len(unique(marks)) >= 3
  - max(marks[3:]) > min(marks[:3])
mistakes:
  ideal-of-first-three:
    why: Only the first three results were sorted; the best order draws on all five items.
    instead: {ideal_grades: '[sorted(marks[:3], reverse=True)]'}
text: |
  A recommender ranks all five << things >> in its catalogue. A user grades them from 0 (useless) to 4 (perfect).

  << table({"Rank $i$": [1, 2, 3, 4, 5], "Grade $g_i$": marks}, across=True) >>

  With $\mathrm{DCG@}k = \sum_{i=1}^k g_i / \log_2(i + 1)$, what is the normalised discounted cumulative gain NDCG@3?
answer: mean_ndcg
