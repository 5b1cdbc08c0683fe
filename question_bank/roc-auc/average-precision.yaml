title: Average precision of a ranking
difficulty: medium
minutes: 5
solver: roc
given:
  stories:
    - {model: A search engine, cases: documents, positive: relevant}
    - {model: A photo app, cases: pictures, positive: blurred}
    - {model: A drug screen, cases: compounds, positive: active}
draw:
  story: choice(stories)
  relevant: integer(3, 4)
  labels: shuffle([1] * relevant + [0] * (9 - relevant))
  raw: uniform(0.05, 0.95, size=9, distinct=True)
  # Scores that favour the negatives are turned round, so that the model beats chance.
  scores: raw if dot(raw, labels) / relevant > mean(raw) else round(1 - raw, 2)
require:
  - auc > 0.5 and average_precision < 0.92 and not isclose(average_precision, round(average_precision, 2))
text: |
  << story.model >> scores nine << story.cases >>; higher means more likely to be << story.positive >>. Label 1, << story.positive >>, is the positive class.

  << table({"Score": scores, "Label": labels}, across=True) >>

  Let $p_k$ and $r_k$ be the precision and recall when the $k$ << story.cases >> with the highest scores are returned, and $r_0 = 0$.
  What is the average precision $\sum_k (r_k - r_{k-1}) \, p_k$, without interpolation?
answer: average_precision
decimals: 3
