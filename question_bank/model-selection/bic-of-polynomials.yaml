title: BIC from residual sums of squares
difficulty: medium
minutes: 5
solver: information-criteria
given:
  models: [linear, quadratic, cubic]
draw:
  examples: integer(30, 80, step=5)
  largest: integer(200, 700, step=10)
  degree: integer(1, 3)
  # The fit improves clearly up to the true degree, and hardly beyond it.
  shares: '[uniform(0.7, 0.88) if degree > k else uniform(0.96, 0.99) for k in [1, 2]]'
steps:
  parameters: '[k + 1 for k in [1, 2, 3]]'
  rss: round(largest * array([1, shares[0], shares[0] * shares[1]]))
require:
  - min(diff(sorted(bic))) > 0.5
text: |
  Three polynomials in one variable, each with a constant term, are fitted to $n = << examples >>$ points by least squares.

  << table({"Polynomial": models, "Residual sum of squares": rss}, across=True) >>

  Use $\mathrm{BIC} = n \ln(\mathrm{RSS} / n) + k \ln n$, where $k$ is the number of the polynomial's coefficients.
parts:
  - text: What is the BIC of the linear, the quadratic and the cubic model, in this order?
    type: numeric
    answer: bic
    tolerance: 0.2
    decimals: 1
  - text: Which model does BIC select?
    answer: selected
    choices: models
    options: 3
