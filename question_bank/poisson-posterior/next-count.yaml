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
  low: choice([0.5, 1, 1.5, 2])
  gap: choice([1.5, 2, 2.5])
  rates: "[low, low + gap]"
  share: choice([0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.8])
  prior_weights: "[share, round(1 - share, 2)]"
  counts: poisson(low + gap / 2, size=2)
  next_count: choice([0, 0, 1, 3, 4, 5])
require:
  - 0.1 < posterior[0] < 0.9
  - abs(posterior[0] - priors[0]) > 0.08
  - counts[0] != counts[1]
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
