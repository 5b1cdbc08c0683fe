title: Posterior mean of a Gaussian in two dimensions
difficulty: hard
minutes: 8
solver: gaussian-mean-posterior
draw:
  X: integer(1, 9, size=2) + integer(-2, 2, size=[3, 2])
  noise_covariance: covariance_matrix(2, high=5)
  prior_mean: round(sum(X, axis=0) / 3) + choice([-3, -2, 2, 3], size=2)
  prior_covariance: diag(choice([1, 2, 3], size=2))
require:
  - min(abs(sample_mean - prior_mean)) > 1.5 and min(mean) > 1
text: |
  A buoy's fixes are independent and Gaussian around its true position $\mu$, with the known covariance $\Sigma$. The prior on
  $\mu$ is $N(\mu_0, \Sigma_0)$, where

  $$\Sigma = << noise_covariance >>, \qquad \mu_0 = << column(prior_mean) >>, \qquad \Sigma_0 = << prior_covariance >>.$$

  The fixes are << listed(X) >>. What is the posterior mean of $\mu$?
answer: mean
decimals: 2
