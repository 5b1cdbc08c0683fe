title: Posterior mean of an exponential rate
difficulty: easy
minutes: 3
solver: gamma-exponential
given:
  stories:
    - {waits: 'drips from a tap, in seconds', longest: [1.2, 3.5, 6]}
    - {waits: 'customers at a bakery, in minutes', longest: [1.2, 3.5, 6]}
    - {waits: 'calls to a fire station, in hours', longest: [3.5, 6]}
    - {waits: 'clicks of a Geiger counter, in seconds', longest: [0.8, 1.2]}
draw:
  story: choice(stories)
  n: integer(4, 5)
  longest: choice(story["longest"])
  times: uniform(0.1, longest, size=n, decimals=1)
  prior_shape: integer(2, 9)
  # The prior expects waits that differ from those observed, but not wildly.
  prior_rate: round(prior_shape * sum(times) / n * choice([0.3, 0.35, 0.4, 0.5, 0.6, 0.7, 1.5, 2]), 1)
require:
  - prior_rate != 1
  - abs(exposure - n) > 0.3
  - not isclose(mean, round(mean, 1))
  - abs(prior_shape / prior_rate / mean - 1) > 0.05
text: |
  The waits between << story.waits >>, are independent and exponential with rate $\lambda$. The prior on
  $\lambda$ is gamma with shape $\alpha = << prior_shape >>$ and rate $\beta = << prior_rate >>$. You observe the
  waits << listed(times[:-1]) >> and << times[-1] >>. What is the posterior mean of $\lambda$?
answer: mean
decimals: 3
