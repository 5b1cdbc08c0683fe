title: Deriving the estimator of a power law
difficulty: hard
minutes: 14
solver: mle
worked: false
draw:
  least: integer(2, 9)
  data: round(least * uniform(1.1, 3.2, size=4, distinct=True), 1)
steps:
  density: formula("theta * m^theta / x^(theta + 1)", m=least)
text: |
  A server only stores files of at least << least >> MB. Their sizes are independent, each with the Pareto density

  $$p(x \mid \theta) = \frac{\theta \cdot << least >>^\theta}{x^{\theta + 1}} \quad \text{for } x \ge << least >>,$$

  where $\theta > 0$.
parts:
  - type: open
    text: Derive the maximum likelihood estimator of $\theta$ from the sizes $x_1, \ldots, x_n$, and show that it is a maximum.
    lines: 10
    solution: |
      The sizes are independent, so the likelihood is the product of their densities. Its logarithm has the same maximum, and is a sum:

      $$\ell(\theta) = \sum_i \left(\ln \theta + \theta \ln << least >> - (\theta + 1) \ln x_i\right) = n \ln \theta + n \theta \ln << least >> - (\theta + 1) \sum_i \ln x_i.$$

      Differentiate by $\theta$, and join the logarithms by $\ln a - \ln b = \ln(a / b)$:

      $$\ell'(\theta) = \frac{n}{\theta} + n \ln << least >> - \sum_i \ln x_i = \frac{n}{\theta} - \sum_i \ln \frac{x_i}{<< least >>}.$$

      Set this to 0 and solve for $\theta$. The second derivative tells a maximum from a minimum.
    model_answer: |
      $\hat\theta = n / \sum_i \ln(x_i / << least >>)$. It is the maximum, since $\ell''(\theta) = -n / \theta^2$ is negative everywhere.
    rubric:
      - {points: 1, text: The log likelihood as a sum over the observations}
      - {points: 1, text: 'Its derivative, set to 0'}
      - {points: 1, text: The estimator}
      - {points: 1, text: A reason why it is a maximum}
  - type: numeric
    text: Four files have the sizes << listed(data) >> MB. What is the estimate?
    answer: estimate
    solution: |
      Divide each size by << least >>, take the natural logarithms, and put their sum into the estimator:

      $$\hat\theta = \frac{4}{<< sum_of(log(data / least)) >>} = << estimate >>.$$
