title: The partition function of a chain
difficulty: medium
minutes: 6
solver: markov-random-field
draw:
  left: integer(1, 6, size=[2, 2])
  right: integer(1, 6, size=[2, 2])
  event: '{choice(["A", "B", "C"]): integer(0, 1)}'
steps:
  factors: '[{"nodes": ["A", "B"], "table": left}, {"nodes": ["B", "C"], "table": right}]'
require:
  - det(left) != 0 and det(right) != 0
text: |
  A Markov random field on three binary variables has the distribution $P(A, B, C) = \frac{1}{Z} \phi_1(A, B) \, \phi_2(B, C)$, with these factors:

  << table({"$u$": [0, 0, 1, 1], "$v$": [0, 1, 0, 1], "$\\phi_1(u, v)$": flatten(left), "$\\phi_2(u, v)$": flatten(right)}) >>
parts:
  - text: What is the partition function $Z$?
    type: numeric
    answer: partition_function
  - text: What is $P(<< list(event.keys())[0] >> = << list(event.values())[0] >>)$?
    type: numeric
    answer: probability
