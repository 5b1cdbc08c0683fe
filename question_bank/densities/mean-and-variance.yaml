title: Mean and variance of a density on an interval
difficulty: medium
minutes: 6
solver: moments-symbolic
given:
  support: [0, theta]
draw:
  story: choice(["The winning bid in an auction", "The depth of a crack", "The load on a server"])
  k: integer(2, 8)
steps:
  density: formula("k * x^(k - 1) / theta^k", k=k)
text: |
  << story >> has the density $p(x) = << density >>$ for $0 \le x \le \theta$, and 0 elsewhere.
worked: false
ignore_mistakes: [square-for-mean]
parts:
  - text: What is the mean of $x$?
    type: formula
    answer: mean
    symbols: {theta: positive}
    solution: |
      A mean weights each value by the density, and $x^j$ has the integral $\theta^{j + 1} / (j + 1)$ from 0 to $\theta$:

      $$E[x] = \frac{<< k >>}{\theta^{<< k >>}} \int_0^\theta x^{<< k >>} \, dx = << mean >>.$$
  - text: What is the variance of $x$?
    type: formula
    answer: variance
    symbols: {theta: positive}
    solution: |
      In the same way,

      $$E[x^2] = \frac{<< k >>}{\theta^{<< k >>}} \int_0^\theta x^{<< k + 1 >>} \, dx = << second_moment >>.$$

      The variance is the mean of the square, less the square of the mean:

      $$<< second_moment >> - \left(<< mean >>\right)^2 = << variance >>.$$
