title: The score of a boosted classifier
difficulty: easy
minutes: 4
type: numeric
solver: adaboost
draw:
  given_errors: uniform(0.1, 0.42, size=3, distinct=True)
  query_predictions: shuffle(choice([[1, 1, -1], [1, -1, -1]]))
require:
  - abs(query_score) > 0.15
mistakes:
  signs-ignored:
    why: The votes were added without the predictions; a classifier that predicts $-1$ counts against the score.
    instead: {query_score: sum(alphas)}
text: |
  AdaBoost has trained three weak classifiers to recognise fraud ($1$) among card payments (otherwise $-1$). The table shows the weighted error
  of each in its own round, and its prediction for a new payment $x$.

  << table({"Round $t$": [1, 2, 3], "$\\varepsilon_t$": given_errors, "$h_t(x)$": query_predictions}, across=True) >>

  The votes are $\alpha_t = \frac{1}{2} \ln \frac{1 - \varepsilon_t}{\varepsilon_t}$. What is the score $F(x) = \sum_t \alpha_t h_t(x)$?
answer: query_score
