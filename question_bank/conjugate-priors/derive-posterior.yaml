title: Deriving the posterior of a Rayleigh parameter
difficulty: hard
minutes: 15
solver: conjugate-posterior
worked: false
given:
  density: x / theta * exp(-x^2 / (2 * theta))
draw:
  a: integer(2, 6)
  b: integer(2, 12)
  data: uniform(0.8, 4.5, size=4, decimals=1)
steps:
  prior: formula("theta^(-a - 1) * exp(-b / theta)", a=a, b=b)
text: |
  Wave heights are independent, each with the Rayleigh density

  $$p(x \mid \theta) = \frac{x}{\theta} \exp\left(-\frac{x^2}{2\theta}\right) \quad \text{for } x > 0.$$

  The prior on $\theta$ is inverse gamma. Such a density with the shape $a$ and the scale $b$ is proportional to $\theta^{-a - 1} e^{-b / \theta}$, and for $a > 1$ its mean is
  $b / (a - 1)$.
parts:
  - type: open
    text: Show that this prior is conjugate, and give the posterior's shape and scale after the heights $x_1, \ldots, x_n$.
    lines: 9
    solution: |
      A prior is conjugate if the posterior belongs to the same family. The heights are independent, so their densities multiply. Factors without $\theta$ can be dropped:

      $$L(\theta) = \prod_i \frac{x_i}{\theta} \exp\left(-\frac{x_i^2}{2\theta}\right) \propto \theta^{-n} \exp\left(-\frac{1}{\theta} \cdot \frac{1}{2} \sum_i x_i^2\right).$$

      By Bayes' rule, the posterior is proportional to this times the prior. The powers of $\theta$ add, and so do the exponents of $e$:

      $$p(\theta \mid x_1, \ldots, x_n) \propto \theta^{-(a + n) - 1} \exp\left(-\frac{1}{\theta}\left(b + \frac{1}{2} \sum_i x_i^2\right)\right).$$

      This has the form of the prior, with new values in the places of $a$ and $b$.
    model_answer: |
      The posterior is inverse gamma again, with the shape $a + n$ and the scale $b + \frac{1}{2} \sum_i x_i^2$.
    rubric:
      - {points: 1, text: The likelihood as a function of $\theta$}
      - {points: 1, text: 'Its product with the prior, in the form of the prior'}
      - {points: 1, text: The new shape and scale}
  - type: numeric
    text: Let $a = << a >>$ and $b = << b >>$. The heights are << listed(data) >> m. What is the posterior mean of $\theta$?
    answer: mean
    solution: |
      <% set scale = b + dot(data, data) / 2 %>
      The squares of the heights add up to $<< sum_of(data * data) >> = << dot(data, data) >>$. So the posterior has

      $$a' = << a >> + 4 = << a + 4 >>, \qquad b' = << b >> + \frac{<< dot(data, data) >>}{2} = << scale >>.$$

      Its mean is $b' / (a' - 1) = << scale >> / << a + 3 >> = << mean >>$.
