title: Posterior standard deviation of a rate, with exposures
difficulty: medium
minutes: 4
solver: gamma-poisson
given:
  stories:
    - {events: flaws, place: 'in $t$ kilometres of cable', one: cable, size: Length, levels: [0.3, 0.6, 1, 2]}
    - {events: potholes, place: 'on $t$ kilometres of country road', one: road, size: Length, levels: [1, 2, 4, 7]}
    - {events: nests, place: 'in $t$ hectares of woodland', one: wood, size: Area, levels: [0.6, 1, 2, 4]}
draw:
  story: choice(stories)
  prior_rate: choice([0.5, 1.5, 2, 3, 4])
  n: integer(3, 4)
  longest: choice([1.2, 2, 4, 8, 12])
  exposures: uniform(0.4, longest, size=n, decimals=1, distinct=True)
  level: choice(story["levels"])
  prior_shape: 2 + poisson(level * prior_rate)
  counts: poisson(level * exposures)
require:
  - 2 < events < 90
  - abs(exposure - n) > 0.4
  - abs(variance - 1) > 0.1
text: |
  The number of << story.events >> << markup(story.place) >> is Poisson with mean $\lambda t$, independently for each << story.one >>.
  A survey finds:

  << table({story.size ~ " $t$": exposures, "Count $k$": counts}, across=True) >>

  The prior on $\lambda$ is gamma with shape $\alpha = << prior_shape >>$ and rate $\beta = << prior_rate >>$.
  What is the posterior standard deviation of $\lambda$?
answer: sd
decimals: 3
range: [0, null]
