title: Layer normalisation of a token
difficulty: medium
minutes: 5
solver: normalization
given:
  kind: layer
draw:
  around_mean: sample([[-2, 0, 2], [-3, 0, 3], [-4, 0, 4], [-2, -1, 3], [-3, 1, 2], [-3, -1, 4], [-4, 1, 3], [-2, -2, 4], [-4, 2, 2]], 2)
  X: array([integer(1, 5) + array(shuffle(row)) for row in around_mean])
  gamma: choice([0.5, 1, 2, 3], size=3)
  beta: integer(-1, 2, size=3)
require:
  - all(X[0] != X[1])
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
