title: Posterior mean when the rate depends on a setting
difficulty: medium
minutes: 5
solver: gamma-exponential
given:
  stories:
    - {setting: 'When a current of $x$ amperes runs through an emitter', event: 'in seconds until it releases a particle', name: Current, owner: device}
    - {setting: 'When a cable carries a load of $x$ tonnes', event: 'in years until a strand breaks', name: Load, owner: make of cable}
    - {setting: 'When a trap holds $x$ grams of bait', event: 'in hours until it catches a moth', name: Bait, owner: site}
draw:
  story: choice(stories)
  prior_shape: integer(2, 12)
  n: integer(4, 5)
  multipliers: sorted(sample([0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4], n))
  longest: choice([1, 2, 4, 6])
  times: round(uniform(0.15, 1, size=n) * longest / multipliers + 0.05, 1)
  # The prior expects times that differ from those observed, but not wildly.
  prior_rate: max(2, round(prior_shape * dot(multipliers, times) / n * choice([0.3, 0.35, 0.4, 0.5, 0.6, 1.5, 2])))
require:
  - abs(exposure - sum(times)) > 0.5
  - not isclose(mean, round(mean, 1))
  - abs(prior_shape / prior_rate / mean - 1) > 0.05
text: |
  << markup(story.setting) >>, the time $t$ << story.event >> is exponential with
  rate $\lambda x$, where $\lambda$ is a constant of the << story.owner >>. Independent trials give:

  << table({story.name ~ " $x$": multipliers, "Time $t$": times}, across=True) >>

  The prior on $\lambda$ is gamma with shape $\alpha = << prior_shape >>$ and rate $\beta = << prior_rate >>$.
  What is the posterior mean of $\lambda$?
answer: mean
decimals: 3
