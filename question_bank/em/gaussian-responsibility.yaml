title: A responsibility in a Gaussian mixture
difficulty: medium
minutes: 5
solver: mixture-em
draw:
  first_weight: choice([0.2, 0.3, 0.4, 0.6, 0.7, 0.8])
  small: integer(18, 26)
  gap: integer(5, 10)
  sds: sorted(integer(2, 5, size=2, distinct=True))
  offset: integer(1, 7)
steps:
  weights: '[first_weight, 1 - first_weight]'
  means: '[small, small + gap]'
  X: small + offset
require:
  - offset < gap and 0.1 < responsibilities[0][0] < 0.9
text: |
  The lengths of the fish in a lake, in centimetres, follow a mixture of two Gaussians:

  << table({"Component": [1, 2], "Weight": weights, "Mean": means, "Standard deviation": sds}) >>

  A fish is << X >> cm long. What is the responsibility of component 1 for it?
answer: responsibilities[0][0]
