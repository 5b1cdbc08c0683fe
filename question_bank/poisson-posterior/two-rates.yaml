title: Posterior over two candidate Poisson means
difficulty: easy
minutes: 4
solver: poisson-discrete-prior
given:
  stories:
    - {events: misprints, place: on a page, one: page, source: A book was set either by a careful typesetter, other: by a hasty one, lows: [0.5, 1, 2]}
    - {events: raisins, place: in a bun, one: bun, source: A tray was baked either by a thrifty baker, other: by a generous one, lows: [3, 4, 5]}
    - {events: knots, place: in a plank, one: plank, source: A load of timber is either of the first grade, other: of the second, lows: [1, 2, 3]}
draw:
  story: choice(stories)
  low: choice(story["lows"])
  gap: choice([1, 1.5, 2])
  rates: "[low, low + gap]"
  share: choice([0.2, 0.25, 0.3, 0.35, 0.4, 0.6, 0.65, 0.7, 0.75, 0.8])
  prior_weights: "[share, round(1 - share, 2)]"
  counts: poisson(low + gap / 2, size=3)
  asked: integer(0, 1)
require:
  - 0.08 < posterior[asked] < 0.8
  - abs(posterior[asked] - priors[asked]) > 0.05
  - len(unique(counts)) > 1
text: |
  The number of << story.events >> << story.place >> is Poisson with mean $\lambda$, independently for each << story.one >>.
  << story.source >>, with $\lambda = << rates[0] >>$, or << story.other >>, with $\lambda = << rates[1] >>$. The prior
  probabilities are << prior_weights[0] >> and << prior_weights[1] >>, in that order. You check three << story.one >>s and find
  << listed(counts[:-1]) >> and << counts[-1] >> << story.events >>. What is the posterior probability that $\lambda = << rates[asked] >>$?
answer: posterior[asked]
decimals: 3
