title: An interval under an exponential distribution
difficulty: easy
minutes: 4
type: numeric
solver: distribution
given:
  family: exponential
draw:
  mean_life: integer(4, 12)
  between: sorted(integer(1, 12, size=2, distinct=True))
  device: choice(["hard disk", "pump", "router"])
steps:
  parameters: '{"mean": mean_life}'
require:
  - between[1] - between[0] >= 2
text: |
  The life of a << device >> is exponentially distributed with a mean of << mean_life >> years. What is the probability that a new one
  fails at an age between << between[0] >> and << between[1] >> years?
answer: interval_probability
