title: MAP estimate of a failure rate from a prior with a scale
difficulty: medium
minutes: 4
solver: gamma-exponential
given:
  stories:
    - {parts: fans, owner: a server's, unit: years, longest: [3, 6]}
    - {parts: drill bits, owner: a workshop's, unit: hours, longest: [1.5, 3, 6]}
    - {parts: seals, owner: a slurry pump's, unit: years, longest: [0.8, 1.5]}
draw:
  story: choice(stories)
  prior_shape: integer(2, 8)
  prior_scale: choice([0.2, 0.25, 0.4, 0.5, 0.8, 1.25, 2])
  n: integer(4, 5)
  longest: choice(story["longest"])
  times: uniform(0.2, longest, size=n, decimals=1)
require:
  - not isclose(mode, round(mode, 1))
  - abs(exposure - n) > 0.3
  - abs(mle / mode - 1) > 0.05
  - 0.25 < prior_shape * prior_scale / mle < 4
text: |
  The lifetimes of << story.owner >> << story.parts >>, in << story.unit >>, are independent and exponential with rate $\lambda$. The prior on $\lambda$
  is gamma with shape $\alpha = << prior_shape >>$ and *scale* $s = << prior_scale >>$, so its density is proportional to
  $\lambda^{\alpha - 1} e^{-\lambda / s}$. In a test, all << n >> << story.parts >> ran until they failed, after
  << listed(times[:-1]) >> and << times[-1] >> << story.unit >>.
  What is the maximum a posteriori (MAP) estimate of $\lambda$?
answer: mode
decimals: 3
