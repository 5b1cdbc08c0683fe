title: MAP estimate of a failure rate from a prior with a scale
difficulty: medium
minutes: 4
solver: gamma-exponential
given:
  stories:
    - {parts: fans, owner: a server's, unit: years, longest: [3.5, 6]}
    - {parts: drill bits, owner: a workshop's, unit: hours, longest: [1.2, 3.5, 6]}
    - {parts: seals, owner: a slurry pump's, unit: years, longest: [0.8, 1.2]}
  scales: [0.1, 0.2, 0.25, 0.4, 0.5, 0.8, 1.25, 2]
draw:
  story: choice(stories)
  prior_shape: integer(2, 8)
  n: integer(4, 5)
  longest: choice(story["longest"])
  times: uniform(0.2, longest, size=n, decimals=1)
  # The prior's mean is within a factor of 4 of the rate that the data suggest.
  prior_scale: choice(scales[0.25 < scales * (prior_shape * sum(times) / n) < 4])
require:
  - abs(exposure - n) > 0.3
  - not isclose(mode, round(mode, 1))
  - abs(mle / mode - 1) > 0.05
text: |
  The lifetimes of << story.owner >> << story.parts >>, in << story.unit >>, are independent and exponential with rate $\lambda$. The prior on $\lambda$
  is gamma with shape $\alpha = << prior_shape >>$ and *scale* $s = << prior_scale >>$, so its density is proportional to
  $\lambda^{\alpha - 1} e^{-\lambda / s}$. In a test, all << n >> << story.parts >> ran until they failed, after
  << listed(times[:-1]) >> and << times[-1] >> << story.unit >>.
  What is the maximum a posteriori (MAP) estimate of $\lambda$?
answer: mode
decimals: 3
