title: Maximum likelihood when the parameter bounds the data
difficulty: hard
minutes: 10
solver: mle
worked: false
given:
  support: [0, theta]
draw:
  k: integer(1, 4)
  data: round(uniform(0.3, 1, size=6, distinct=True) * integer(8, 60), 1)
steps:
  density: formula("k * x^(k - 1) / theta^k", k=k)
  mean_distance: estimate * k / (k + 1)
mistakes:
  average-distance:
    why: This is the sample mean. Maximum likelihood takes the mean of the density at $\hat\theta$.
    instead:
      mean_distance: mean(data)
  range-for-mean:
    why: This is $\hat\theta$, the estimate of the range and not of the mean distance.
    instead:
      mean_distance: estimate
ignore_mistakes: [sample-mean, upside-down]
text: |
  Shots land at independent distances from a launcher whose range $\theta$ is unknown. Each distance has the density

  $$p(x \mid \theta) = << density >> \quad \text{for } 0 \le x \le \theta,$$

  and 0 elsewhere.
parts:
  - type: open
    text: Derive the maximum likelihood estimator of $\theta$ from $x_1, \ldots, x_n$. Is it unbiased? Give a reason.
    lines: 8
    solution: |
      The likelihood is the product of the densities. If $\theta$ is below the largest distance $x_{\max}$, one factor is 0, and so is the product. Otherwise

      $$L(\theta) = \prod_i p(x_i \mid \theta) \propto \theta^{<< formula("-k * n", k=k) >>} \qquad \text{for } \theta \ge x_{\max}.$$

      This falls as $\theta$ grows, so setting the derivative to 0 finds nothing. The maximum is at the smallest $\theta$ that is allowed.

      An unbiased estimator equals $\theta$ on average. But $x_{\max}$ is never above $\theta$, and is below it with probability 1.
    model_answer: |
      $\hat\theta = x_{\max}$, which is biased downwards.
    rubric:
      - {points: 1, text: 'The likelihood, with the condition $\theta \ge x_{\max}$'}
      - {points: 1, text: 'It falls in $\theta$, so $\hat\theta = x_{\max}$'}
      - {points: 1, text: 'Biased, with a reason'}
  - type: numeric
    text: Six distances are << listed(data) >> m. What is the maximum likelihood estimate of the mean distance?
    answer: mean_distance
    solution: |
      First express the mean distance through $\theta$:

      $$E[x] = \int_0^\theta x \cdot << density >> \, dx = << frac(k / (k + 1)) >> \theta.$$

      The maximum likelihood estimate of a function of $\theta$ is that function of $\hat\theta$. The largest distance is $<< estimate >>$, which gives
      $<< frac(k / (k + 1)) >> \cdot << estimate >> = << mean_distance >>$.
