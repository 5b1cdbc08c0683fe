title: The MAP estimate of a mean under a Laplace prior
difficulty: medium
minutes: 6
type: numeric
solver: map-estimate
given:
  prior: laplace
draw:
  quantity: choice(["a drug's effect on the pulse", "a gene's effect on height", "an advert's effect on daily sales"])
  sample_mean: uniform(-4, 4, decimals=1, nonzero=True)
  sample_size: choice([4, 5, 8, 10, 20])
  noise_variance: choice([4, 6, 9, 12, 16])
  prior_scale: choice([0.5, 2, 2.5])
require:
  - 0.2 < estimate / sample_mean < 0.85
  - abs(estimate) < 3 * prior_scale
text: |
  A study has << sample_size >> independent measurements of << quantity >>, $\theta$. Each is Gaussian with the mean $\theta$ and the variance << noise_variance >>, and their
  average is $<< sample_mean >>$. The prior is the Laplace density $p(\theta) = e^{-|\theta| / b} / (2b)$ with $b = << prior_scale >>$.

  What is the MAP estimate of $\theta$?
answer: estimate
