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
  prior_rate: uniform(2.5, 5.5, decimals=1)
  n: integer(4, 5)
  level: choice(story["levels"])
  counts: poisson(level, size=n)
  # The prior expects clearly fewer or more events than were observed.
  prior_shape: max(2, round(prior_rate * sum(counts) / n * choice([0.3, 0.4, 0.5, 0.6, 0.7, 1.4, 1.7])))
require:
  - events > 2 and events != n
  - not isclose(mean, round(mean, 1))
  - abs(prior_shape / prior_rate / mean - 1) > 0.05 and abs(mle / mean - 1) > 0.05
  # Otherwise the average of all printed numbers points to the key.
  - abs((events + prior_shape + prior_rate + n) / (n + 3) / mean - 1) > 0.08
text: |
  The numbers of << story.events >> << story.place >> in different << story.periods >> are independent and Poisson with mean $\lambda$. The prior
  on $\lambda$ is gamma with shape $\alpha = << prior_shape >>$ and rate $\beta = << prior_rate >>$. In << n >> << story.periods >> there are
  << listed(counts[:-1]) >> and << counts[-1] >> << story.events >>. What is the posterior mean of $\lambda$?
answer: mean
decimals: 3
