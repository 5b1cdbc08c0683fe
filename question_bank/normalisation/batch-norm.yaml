title: Batch normalisation of one feature
difficulty: medium
minutes: 5
solver: normalization
draw:
  three: integer(-4, 12, size=3, distinct=True)
  # The last value makes the mean whole.
  X: concat(three, [4 * integer(0, 3) - sum(three) % 4])
  gamma: choice([0.5, 1.5, 2, 3])
  beta: integer(-2, 3, nonzero=True)
  running_variance: integer(8, 30)
  momentum: choice([0.8, 0.9])
require:
  - X[3] not in list(three) and sum(X) != 0
  - min(abs(flatten(output))) > 0.2
  - abs(flatten(variance)[0] - running_variance) > 4
text: |
  During training, one feature takes the values $<< X >>$ in a batch of four examples.
  Batch normalisation follows, with the scale $\gamma = << gamma >>$ and the shift $\beta = << beta >>$.
  The batch variance divides by the number of examples, and $\varepsilon = 0$.
parts:
  - text: What are the layer's four outputs for this feature?
    type: numeric
    answer: flatten(output)
    points: 2
  - text: The running variance was << running_variance >>. It keeps the weight << momentum >>, and that batch variance gets the weight << 1 - momentum >>. What is the new running variance?
    type: numeric
    answer: flatten(next_running_variance)[0]
    solution: The new running variance is $<< momentum >> \cdot << running_variance >> + << 1 - momentum >> \cdot << flatten(variance)[0] >> = << flatten(next_running_variance)[0] >>$.
