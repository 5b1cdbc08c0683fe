title: Average precision of a search
difficulty: medium
minutes: 4
type: numeric
solver: ranking-metrics
draw:
  things: choice(["court rulings", "recipes", "research papers"])
  marks: shuffle([1] * 4 + [0] * 4)
  total: integer(5, 8)
steps:
  relevance: '[marks]'
  total_relevant: '[total]'
  words: '["yes" if mark else "no" for mark in marks]'
require:
  - sum(marks[:4]) >= 2
text: |
  An archive of << things >> holds << total >> that are relevant to a query. A search engine returns these eight results, and no others.

  << table({"Rank": [1, 2, 3, 4, 5, 6, 7, 8], "Relevant": words}, across=True) >>

  What is the average precision, without interpolation? A relevant item that is not returned counts with the precision 0.
answer: mean_average_precision
