title: A pixel given its neighbours in an Ising model
difficulty: medium
minutes: 6
solver: markov-random-field
given:
  form: energy
  default_values: [-1, 1]
  event: {x: 1}
draw:
  coupling: uniform(0.2, 0.8, decimals=1)
  trust: choice([0.3, 0.5, 0.7, 0.9, 1.2, 1.5])
  seen: choice([-1, 1], size=3)
steps:
  evidence: '{"l": seen[0], "r": seen[1], "y": seen[2]}'
  product: "[[1, -1], [-1, 1]]"
  factors: >-
    [{"nodes": ["l", "x"], "table": -coupling * product}, {"nodes": ["x", "r"], "table": -coupling * product},
    {"nodes": ["x", "y"], "table": -trust * product}]
  field: coupling * (seen[0] + seen[1]) + trust * seen[2]
require:
  - seen[0] == seen[1] and 0.15 < abs(field) < 1.6
ignore_mistakes: [factors-added, condition-reversed, joint-for-conditional]
mistakes:
  other-weight-one:
    why: The weight of $x = -1$ was taken as 1; it has an energy too, with the opposite sign.
    instead: {probability: sigmoid(field)}
text: |
  A model for removing noise links a pixel $x$ to its neighbours $l$ and $r$, and to its noisy reading $y$. All four are $-1$ or $+1$.
  Their probability is proportional to $e^{-E}$, with the energy

  $$E = -<< coupling >> \, x (l + r) - << trust >> \, x y.$$

  What is the probability that $x = +1$, given $l = << seen[0] >>$, $r = << seen[1] >>$ and $y = << seen[2] >>$?
type: numeric
answer: probability
points: 2
worked: false
solution: |
  Put the given values into the energy. Only $x$ is left:

  $$E = -x \left[ << dot_of([coupling, trust], [seen[0] + seen[1], seen[2]]) >> \right] = << -field >> \, x.$$

  So $x = +1$ has the weight $e^{-E} = e^{<< field >>} = << exp(field) >>$, and $x = -1$ has the weight $e^{<< -field >>} = << exp(-field) >>$.

  A conditional probability is one weight over the sum of both. The partition function would divide both, so it is not needed:

  $$P(x = +1 \mid l, r, y) = \frac{<< exp(field) >>}{<< exp(field) >> + << exp(-field) >>} = << probability >>.$$
