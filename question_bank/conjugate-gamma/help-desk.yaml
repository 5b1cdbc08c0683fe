title: Posterior mean of a Poisson rate
difficulty: easy
minutes: 3
solver: gamma-poisson
given:
  stories:
    - {events: calls, place: that a help desk gets, periods: hours, levels: [3, 5, 8, 12]}
    - {events: goals, place: that a football team scores, periods: matches, levels: [0.7, 1.2, 2]}
    - {events: births, place: at a small hospital, periods: weeks, levels: [2, 3, 5]}
    - {events: meteors, place: that an observer sees, periods: hours, levels: [3, 5, 8]}
draw:
  story: choice(stories)
  prior_rate: uniform(0.5, 3.5, decimals=1)
  n: integer(4, 5)
  level: choice(story["levels"])
  prior_shape: 2 + poisson(level * prior_rate * uniform(0.3, 1.5))
  counts: poisson(level, size=n)
require:
  - not isclose(mean, round(mean, 1))
  - abs(prior_shape / prior_rate / mean - 1) > 0.05
  - prior_rate != 1
  - events > 2 and events != n
  - abs(mle / mean - 1) > 0.05
  # Otherwise the average of all printed numbers points to the key.
  - abs(mean(concat(counts, [prior_shape, prior_rate, n])) / mean - 1) > 0.08
text: |
  The numbers of << story.events >> << story.place >> in different << story.periods >> are independent and Poisson with mean $\lambda$. The prior
  on $\lambda$ is gamma with shape $\alpha = << prior_shape >>$ and rate $\beta = << prior_rate >>$. In << n >> << story.periods >> there are
  << listed(counts[:-1]) >> and << counts[-1] >> << story.events >>. What is the posterior mean of $\lambda$?
answer: mean
decimals: 3
