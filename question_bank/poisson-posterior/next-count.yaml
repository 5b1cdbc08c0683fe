title: Predictive probability under a discrete prior
difficulty: hard
minutes: 7
solver: poisson-discrete-prior
given:
  stories:
    - {events: fish that an angler catches, period: hour, periods: hours, low: the pond is poorly stocked}
    - {events: goals that a hockey team scores, period: match, periods: matches, low: the team is weak this season}
    - {events: bicycles that a shop sells, period: week, periods: weeks, low: its new site is a poor one}
draw:
  story: choice(stories)
  low: choice([0.5, 0.8, 1, 1.2, 1.5, 2])
  gap: choice([1.5, 2, 2.5])
  rates: "[low, round(low + gap, 1)]"
  share: choice([0.2, 0.25, 0.3, 0.35, 0.4, 0.6, 0.65, 0.7, 0.75, 0.8])
  prior_weights: "[share, round(1 - share, 2)]"
  # The counts differ, and their total moves the log odds of the higher rate by about `shift`, mostly against the prior.
  shift: sign(share - 0.5) * choice([-0.7, 0.7, 1, 1.5, 2])
  events: max(1, round((2 * gap + shift) / ln(1 + gap / low)))
  fewer: min(binomial(events, 0.4), (events - 1) // 2)
  counts: shuffle([fewer, events - fewer])
  next_count: choice([0, 0, 1, floor(low + gap) + 1, floor(low + gap) + 1])
require:
  - 0.1 < posterior[0] < 0.9
  - abs(posterior[0] - priors[0]) > 0.08
  - max(next_likelihoods) > 2 * min(next_likelihoods)
  - predictive > 0.03
text: |
  The numbers of << story.events >> in different << story.periods >> are independent and Poisson with mean $\lambda$. With prior
  probability << prior_weights[0] >> << story.low >> and $\lambda = << rates[0] >>$; otherwise
  $\lambda = << rates[1] >>$. The number is << counts[0] >> in the first << story.period >> and << counts[1] >> in the second. Given these,
  what is the probability that it is exactly << next_count >> in the third?
answer: predictive
significant: 3
range: [0, 1]
