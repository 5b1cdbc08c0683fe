title: The mistake counts of a kernel perceptron
difficulty: medium
minutes: 8
type: numeric
solver: kernel-perceptron
given:
  kernel: polynomial
  degree: 2
  epochs: 2
draw:
  X: integer(-3, 3, size=4, distinct=True)
  outside: choice([-1, 1])
  offset: integer(1, 2)
steps:
  y: '[outside if abs(x) > 1 else -outside for x in X]'
require:
  - sum(y) == 0
  - 3 <= sum(counts) <= 5
text: |
  A kernel perceptron has the score $f(x) = \sum_i \alpha_i y_i k(x_i, x)$ with $k(x, z) = (x z + << offset >>)^2$, and no bias. It starts with all $\alpha_i = 0$ and visits
  the examples from left to right. Whenever $y_i f(x_i) \le 0$, it adds 1 to $\alpha_i$.

  << table({"$i$": [1, 2, 3, 4], "$x_i$": X, "$y_i$": y}, across=True) >>

  What are $\alpha_1, \ldots, \alpha_4$ after two passes?
answer: counts
