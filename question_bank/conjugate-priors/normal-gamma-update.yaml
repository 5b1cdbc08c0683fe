title: The posterior of a Gaussian's mean and precision
difficulty: hard
minutes: 10
type: numeric
solver: normal-gamma-posterior
given:
  density: sqrt(tau / (2*pi)) * exp(-tau * (x - mu)^2 / 2)
draw:
  things: choice(["weights of four parcels", "lengths of four leaves", "durations of four calls"])
  belief: choice([[8, 2, 3, 4], [10, 1, 2, 6], [12, 4, 4, 5], [9, 6, 3, 8]])
  data: integer(6, 16, size=4)
steps:
  prior: >-
    formula("tau^(a - 1/2) * exp(-b*tau - k*tau*(mu - m)^2 / 2)", m=belief[0], k=belief[1], a=belief[2], b=belief[3])
require:
  - sum(data) % 2 == 0 and 1 < abs(mean(data) - belief[0]) <= 4 and len(unique(data)) >= 3
ignore_mistakes: [normaliser-counted-once]
text: |
  The << things >> are << listed(data) >>. They are independent draws from a Gaussian with the unknown mean $\mu$ and the unknown precision $\tau$. The prior is

  $$p(\mu, \tau) = \mathcal{N}(\mu \mid m, 1 / (\kappa \tau)) \, \mathrm{Gamma}(\tau \mid a, b)$$

  with $m = << belief[0] >>$, $\kappa = << belief[1] >>$, the shape $a = << belief[2] >>$ and the rate $b = << belief[3] >>$. The posterior has the same form.
  What are its $m$, $\kappa$, $a$ and $b$, in this order?
answer: '[hyperparameters[name] for name in ["mean", "count", "shape", "rate"]]'
