title: MAP estimate of a click rate
difficulty: easy
minutes: 3
solver: beta-binomial
draw:
  prior_a: integer(2, 7)
  prior_b: integer(3, 14)
  trials: integer(6, 18, size=2)
  successes: binomial(trials, uniform(0.08, 0.55))
require:
  - prior_a != prior_b
  - abs(mode - mle) > 0.03 and abs(prior_mean - mle) < 0.35
  - abs(mode - mean) > 0.006
  - min(successes) > 0
text: |
  Each reader of a club's newsletter clicks its link independently with probability $\theta$. The prior is $\text{Beta}(a, b)$
  with $a = << prior_a >>$ and $b = << prior_b >>$, whose density is proportional to $\theta^{a - 1} (1 - \theta)^{b - 1}$.
  On Monday << successes[0] >> of << trials[0] >> readers clicked, and on Tuesday << successes[1] >> of << trials[1] >>. What is the
  maximum a posteriori (MAP) estimate of $\theta$ after both days?
answer: mode
decimals: 3
