title: The M-step of a Gaussian mixture
difficulty: medium
minutes: 7
solver: mixture-em
draw:
  X: sorted(integer(1, 14, size=4, distinct=True))
  shares: sorted(uniform(0.1, 0.9, size=4, decimals=1, distinct=True), reverse=True)
steps:
  given_responsibilities: columns(shares, 1 - shares)
require:
  - shares[0] >= 0.8 and shares[3] <= 0.2 and sum(shares) != 2
ignore_mistakes: [old-means-used]
text: |
  EM fits a mixture of two Gaussians to four waiting times $x$, in minutes. The E-step has given these responsibilities $r_1$ of component 1:

  << table({"$x$": X, "$r_1$": shares}, across=True) >>

  Carry out the M-step, which maximises the expected log-likelihood, for component 1.
parts:
  - type: numeric
    text: What is its new mixing weight?
    answer: next_weights[0]
  - type: numeric
    text: What is its new mean?
    answer: next_means[0]
  - type: numeric
    text: What is its new variance?
    answer: next_variances[0]
