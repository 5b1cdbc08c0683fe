title: Posterior variance of a Gaussian's mean
difficulty: easy
minutes: 3
solver: gaussian-mean-posterior
draw:
  noise_covariance: uniform(1.5, 9, step=0.5)
  prior_covariance: uniform(0.4, 4, step=0.2)
  prior_mean: integer(68, 74)
  X: normal(prior_mean + uniform(-2, 2), sqrt(noise_covariance), size=integer(3, 7), decimals=0)
require:
  - prior_covariance != 1 and 0.15 < prior_precision[0][0] / precision[0][0] < 0.6
text: |
  A runner's lap times, in seconds, are independent and Gaussian with an unknown mean $\mu$ and the known variance
  $\sigma^2 = << noise_covariance >>$. Her coach's prior on $\mu$ is Gaussian with the mean $\mu_0 = << prior_mean >>$ and the variance
  $\sigma_0^2 = << prior_covariance >>$. She runs laps of << listed(X) >> seconds. What is the posterior variance of $\mu$?
answer: covariance[0][0]
decimals: 3
