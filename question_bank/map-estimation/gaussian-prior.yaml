title: The MAP estimate of a mean under a Gaussian prior
difficulty: medium
minutes: 4
solver: map-estimate
draw:
  quantity: choice(["the offset of a thermometer", "the error of a scale", "the drift of a clock"])
  truth: choice([-4, -3, -2, 2, 3, 4])
  noise_variance: choice([2, 4, 5, 9])
  prior_variance: choice([2, 3, 4, 6])
  data: normal(truth, sqrt(noise_variance), size=4, decimals=1)
require:
  - 1 < abs(mean(data)) < 2.5 * sqrt(prior_variance) and noise_variance != prior_variance
text: |
  Four independent measurements of << quantity >>, $\theta$, are << listed(data) >>. Each is Gaussian with the mean $\theta$ and the variance << noise_variance >>.
  The prior on $\theta$ is Gaussian with the mean 0 and the variance << prior_variance >>.
parts:
  - text: The MAP estimate minimises $\sum_i (x_i - \theta)^2 + \lambda \theta^2$. What is $\lambda$?
    type: numeric
    answer: penalty
  - text: What is the MAP estimate of $\theta$?
    type: numeric
    answer: estimate
