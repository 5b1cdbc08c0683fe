title: Fitting naive Bayes by counting
difficulty: easy
minutes: 5
solver: categorical-naive-bayes
given:
  levels: [[0, 1], [0, 1], [0, 1]]
  pseudocount: 0
draw:
  ill: choice([3, 4, 6, 7])
  y: shuffle(["flu"] * ill + ["cold"] * (10 - ill))
  X: bernoulli([[0.7, 0.6, 0.35] if c == "flu" else [0.35, 0.4, 0.65] for c in y])
  query: bernoulli(0.5, size=3)
require:
  - all((mean(X[y == "flu"], axis=0) - mean(X[y == "cold"], axis=0)) * [1, 1, -1] > 0)
  - 0.08 < posterior["flu"] < 0.85
  - abs(log(likelihood["flu"] / likelihood["cold"])) > 0.25
text: |
  A doctor notes whether each of ten patients has (1) or lacks (0) fever ($x_1$), aches ($x_2$) and a runny nose ($x_3$).

  << table({"$x_{}$": X, "Illness": y}, across=True) >>

  Fit naive Bayes with relative frequencies for all probabilities, and no smoothing. What is the posterior probability
  of flu for a patient with $x = << query >>$?
answer: posterior["flu"]
decimals: 3
