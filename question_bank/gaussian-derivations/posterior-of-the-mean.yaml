title: Deriving the posterior of a Gaussian mean
difficulty: hard
minutes: 22
solver: gaussian-mean-posterior
worked: false
draw:
  X: integer(6, 30) + integer(-3, 3, size=integer(3, 5))
  noise_covariance: integer(3, 12)
  prior_mean: integer(4, 30)
  prior_covariance: integer(1, 5)
require:
  - 2 < abs(sum(X) / len(X) - prior_mean) < 2.5 * sqrt(prior_covariance + noise_covariance / len(X))
text: |
  The vectors $x_1, \ldots, x_N$ are independent draws from $N(\mu, \Sigma)$, with a known covariance $\Sigma$. The prior on the mean is
  $N(\mu_0, \Sigma_0)$.
parts:
  - type: open
    text: Derive the posterior distribution of $\mu$.
    lines: 14
    solution: |
      By Bayes' rule, the posterior is proportional to the prior times the $N$ densities. Take the logarithm, and call every term without $\mu$ a constant:

      $$\ln p(\mu \mid X) = -\tfrac{1}{2} (\mu - \mu_0)^\top \Sigma_0^{-1} (\mu - \mu_0) - \tfrac{1}{2} \sum_n (x_n - \mu)^\top \Sigma^{-1} (x_n - \mu) + \text{const}.$$

      Multiply out. In each product the two mixed terms are equal, as the matrices are symmetric. With $\sum_n x_n = N \bar x$, that leaves

      $$\ln p(\mu \mid X) = -\tfrac{1}{2} \mu^\top (\Sigma_0^{-1} + N \Sigma^{-1}) \mu + \mu^\top (\Sigma_0^{-1} \mu_0 + N \Sigma^{-1} \bar x) + \text{const}.$$

      A density whose logarithm is quadratic is Gaussian. Multiplied out in the same way, any Gaussian has

      $$\ln N(\mu \mid \mu_N, \Sigma_N) = -\tfrac{1}{2} \mu^\top \Sigma_N^{-1} \mu + \mu^\top \Sigma_N^{-1} \mu_N + \text{const}.$$

      Compare the two. The quadratic terms give $\Sigma_N^{-1}$. The linear terms give $\Sigma_N^{-1} \mu_N$, which we multiply by $\Sigma_N$.
    model_answer: |
      The posterior is $N(\mu_N, \Sigma_N)$, with

      $$\Sigma_N = (\Sigma_0^{-1} + N \Sigma^{-1})^{-1}, \qquad \mu_N = \Sigma_N (\Sigma_0^{-1} \mu_0 + N \Sigma^{-1} \bar x).$$
    rubric:
      - {points: 1, text: The log of prior times likelihood}
      - {points: 1, text: 'The quadratic and linear terms collected, so that it is Gaussian'}
      - {points: 1, text: The posterior covariance}
      - {points: 1, text: The posterior mean}
  - type: numeric
    text: |
      In one dimension, let the variances be $\Sigma = << noise_covariance >>$ and $\Sigma_0 = << prior_covariance >>$, and let
      $\mu_0 = << prior_mean >>$. The observations are << listed(X) >>. What is the posterior mean?
    answer: mean[0]
    solution: |
      In one dimension an inverse is a reciprocal. There are $N = << len(X) >>$ observations, and their sum is $N \bar x = << sum(X) >>$. So

      $$\mu_N = \frac{\mu_0 / \Sigma_0 + N \bar x / \Sigma}{1 / \Sigma_0 + N / \Sigma} = \frac{<< prior_mean >> / << prior_covariance >> + << sum(X) >> / << noise_covariance >>}{1 / << prior_covariance >> + << len(X) >> / << noise_covariance >>} = << mean[0] >>.$$
