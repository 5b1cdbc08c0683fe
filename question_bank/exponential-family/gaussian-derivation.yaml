title: The Gaussian as an exponential family
difficulty: medium
minutes: 14
solver: exponential-family
worked: false
given:
  density: exp(-(x - mu)^2 / (2 * sigma^2)) / (sigma * sqrt(2 * pi))
draw:
  first: uniform(0.5, 6, decimals=1) * choice([-1, 1])
  second: -choice([0.1, 0.2, 0.25, 0.4, 0.8, 1.25, 2])
steps:
  centre: float(formula(expected_u[0], eta1=first, eta2=second))
ignore_mistakes:
  [power-of-normaliser-lost, term-of-exponent-missed, terms-of-exponent-added, logarithm-forgotten,
  given-parameter-for-natural, divisor-for-factor, not-inverted, sign-lost-in-inverse, sign-of-log-partition,
  partition-without-logarithm,
  h-counted-in-g]
text: |
  A Gaussian with the unknown mean $\mu$ and variance $\sigma^2$ has the density

  $$p(x \mid \mu, \sigma^2) = \frac{1}{\sqrt{2\pi\sigma^2}} \exp\left(-\frac{(x - \mu)^2}{2\sigma^2}\right).$$
parts:
  - type: open
    text: |
      Write it as $h(x) \, g(\eta) \exp(\eta^\top u(x))$ with $u(x) = (x, x^2)$. Give $\eta$ in terms of $\mu$ and $\sigma^2$, then $h$,
      and $g$ in terms of $\eta$.
    lines: 12
    solution: |
      Multiply out the square, $(x - \mu)^2 = x^2 - 2\mu x + \mu^2$, and move the term without $x$ to the front:

      $$p(x \mid \mu, \sigma^2) = \frac{1}{\sqrt{2\pi}} \cdot \frac{1}{\sigma} \exp\left(-\frac{\mu^2}{2\sigma^2}\right) \cdot \exp\left(\frac{\mu}{\sigma^2} x - \frac{1}{2\sigma^2} x^2\right).$$

      What multiplies $x$ is $\eta_1$, and what multiplies $x^2$ is $\eta_2$. The first factor has no parameter, and serves as $h$. The middle one is $g$. To write it in
      terms of $\eta$, solve for the old parameters:

      $$\sigma^2 = -\frac{1}{2\eta_2}, \qquad \mu = \eta_1 \sigma^2 = -\frac{\eta_1}{2\eta_2}, \qquad -\frac{\mu^2}{2\sigma^2} = \frac{\eta_1^2}{4\eta_2}.$$
    model_answer: |
      $\eta_1 = \mu / \sigma^2$, $\eta_2 = -1 / (2\sigma^2)$, $h(x) = 1 / \sqrt{2\pi}$ and $g(\eta) = \sqrt{-2\eta_2} \, \exp(\eta_1^2 / (4\eta_2))$.
      A constant factor may stand in either $h$ or $g$.
    rubric:
      - {points: 1, text: The square multiplied out}
      - {points: 1, text: Both natural parameters}
      - {points: 1, text: '$h$ and $g$ whose product is right'}
      - {points: 1, text: '$g$ written in $\eta$'}
  - type: numeric
    text: What is the mean $\mu$ if $\eta = (<< first >>, << second >>)$?
    answer: centre
    solution: |
      We have just solved for $\mu$:

      $$\mu = -\frac{\eta_1}{2\eta_2} = -\frac{<< first >>}{2 \cdot << second >>} = << centre >>.$$
