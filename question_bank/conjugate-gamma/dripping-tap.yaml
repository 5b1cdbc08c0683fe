title: Posterior mean of an exponential rate
difficulty: easy
minutes: 3
solver: gamma-exponential
given:
  stories:
    - {waits: 'drips from a tap, in seconds', longest: [1.5, 3, 6]}
    - {waits: 'customers at a bakery, in minutes', longest: [1.5, 3, 6]}
    - {waits: 'calls to a fire station, in hours', longest: [3, 6]}
    - {waits: 'clicks of a Geiger counter, in seconds', longest: [0.7, 1.5]}
draw:
  story: choice(stories)
  prior_shape: integer(2, 9)
  prior_rate: uniform(0.5, 6, decimals=1)
  n: integer(4, 5)
  longest: choice(story["longest"])
  times: uniform(0.1, longest, size=n, decimals=1)
require:
  - not isclose(mean, round(mean, 1))
  - prior_rate != 1
  - abs(prior_shape / prior_rate / mean - 1) > 0.05
  - abs(exposure - n) > 0.3
  - 0.25 < prior_shape / prior_rate / mle < 4
text: |
  The waits between << story.waits >>, are independent and exponential with rate $\lambda$. The prior on
  $\lambda$ is gamma with shape $\alpha = << prior_shape >>$ and rate $\beta = << prior_rate >>$. You observe the
  waits << listed(times[:-1]) >> and << times[-1] >>. What is the posterior mean of $\lambda$?
answer: mean
decimals: 3
