title: Posterior mean of a Gaussian with known variance
difficulty: medium
minutes: 4
solver: gaussian-mean-posterior
draw:
  level: integer(8, 30)
  noise_covariance: round((level * uniform(0.25, 0.4))^2)
  prior_covariance: round((level * uniform(0.17, 0.3))^2)
  prior_mean: round(level * choice([0.5, 0.6, 1.5, 1.7]))
  X: normal(level, sqrt(noise_covariance), size=integer(3, 5), decimals=1)
require:
  - min(X) > 0 and prior_mean > 0
  - 0.2 < prior_precision[0][0] / precision[0][0] < 0.6
  - abs(prior_mean - sample_mean[0]) > 0.4 * mean[0]
text: |
  The nitrate levels of a region's wells, in mg/l, are independent and Gaussian, with the mean $\mu$ and the known variance
  $\sigma^2 = << noise_covariance >>$. The prior on $\mu$ is Gaussian with the mean $\mu_0 = << prior_mean >>$ and the variance $\sigma_0^2 = << prior_covariance >>$.
  The wells that you test have << listed(X) >>. What is the posterior mean of $\mu$?
answer: mean[0]
decimals: 2
