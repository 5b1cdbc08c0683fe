title: The score of a kernel perceptron after one pass
difficulty: medium
minutes: 7
type: numeric
solver: kernel-perceptron
given:
  kernel: rbf
  epochs: 1
draw:
  X: integer(0, 7, size=3, distinct=True)
  y: shuffle([1, -1, choice([-1, 1])])
  bandwidth: integer(2, 3)
  query: integer(0, 7)
require:
  - min(abs(X - query)) > 0
  - sum(counts) == 2 and abs(score) > 0.15
text: |
  A kernel perceptron has the score $f(x) = \sum_i \alpha_i y_i k(x_i, x)$, with no bias. Its kernel is $k(x, z) = \exp(-(x - z)^2 / (2\sigma^2))$ with
  $\sigma = << bandwidth >>$. It starts with all $\alpha_i = 0$, and makes one pass through the examples from left to right. Whenever $y_i f(x_i) \le 0$, it adds 1 to $\alpha_i$.

  << table({"$x_i$": X, "$y_i$": y}, across=True) >>

  What is the score $f(<< query >>)$ after that pass?
answer: score
