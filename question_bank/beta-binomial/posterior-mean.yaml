title: Posterior mean of a germination rate
difficulty: easy
minutes: 3
solver: beta-binomial
draw:
  prior_a: integer(2, 12)
  prior_b: integer(2, 9)
  trials: integer(6, 16, size=2)
  successes: binomial(trials, uniform(0.2, 0.9))
require:
  - prior_a != prior_b
  - 0.1 < abs(prior_mean - mle) < 0.35
  - min(successes) > 1
text: |
  Each seed from a supplier germinates independently with probability $\theta$. A gardener's prior is
  $\text{Beta}(a, b)$ with $a = << prior_a >>$ and $b = << prior_b >>$, whose density is proportional to
  $\theta^{a - 1} (1 - \theta)^{b - 1}$. In one tray << successes[0] >> of << trials[0] >> seeds germinate, and in another
  << successes[1] >> of << trials[1] >>. What is the posterior mean of $\theta$ after both trays?
answer: mean
decimals: 3
