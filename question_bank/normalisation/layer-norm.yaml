title: Layer normalisation of a token
difficulty: medium
minutes: 5
solver: normalization
given:
  kind: layer
draw:
  X: integer(-3, 9, size=[2, 3])
  gamma: choice([0.5, 1, 2, 3], size=3)
  beta: integer(-1, 2, size=3)
require:
  - all(sum(X, axis=1) % 3 == 0) and all(X[0] != X[1])
  - min(var(X, axis=1)) > 2
  - min(abs(output)) > 0.2
  - len(unique(gamma)) > 1
text: |
  Two tokens with three features each are the rows of

  $$X = << X >>.$$

  Layer normalisation is applied, with the scales $\gamma = << gamma >>$ and the shifts $\beta = << beta >>$.
  A variance divides by the number of its values, and $\varepsilon = 0$.
parts:
  - text: The layer computes two variances. What are they, in order?
    type: numeric
    answer: variance
  - text: What is the output, with a row for each token?
    type: numeric
    answer: output
    points: 2
