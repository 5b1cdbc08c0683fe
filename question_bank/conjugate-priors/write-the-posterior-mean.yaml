title: Name a posterior, and write down its mean
difficulty: medium
minutes: 8
solver: conjugate-posterior
given:
  parameter: theta
  models:
    - story: The gaps $x_1, \ldots, x_n$ between requests to a server
      density: theta * exp(-theta * x)
      values: x > 0
      prior: theta^(a - 1) * exp(-b * theta)
      range: \theta > 0
    - story: The numbers $x_1, \ldots, x_n$ of typing errors on the pages of a book
      density: theta^x * exp(-theta) / factorial(x)
      values: x = 0, 1, 2, \ldots
      prior: theta^(a - 1) * exp(-b * theta)
      range: \theta > 0
    - story: The numbers $x_1, \ldots, x_n$ of failed attempts before a login succeeds
      density: theta * (1 - theta)^x
      values: x = 0, 1, 2, \ldots
      prior: theta^(a - 1) * (1 - theta)^(b - 1)
      range: 0 < \theta < 1
draw:
  kind: integer(0, 2)
  a: integer(2, 7)
  b: integer(2, 7)
steps:
  density: formula(models[kind]["density"])
  prior: formula(models[kind]["prior"], a=a, b=b)
  support: "[0, inf]"
  discrete: kind > 0
text: |
  << markup(models[kind]["story"]) >> are independent, with

  $$p(x \mid \theta) = << density >> \quad \text{for } << markup(models[kind]["values"]) >>.$$

  The prior is $p(\theta) \propto << prior >>$ for $<< markup(models[kind]["range"]) >>$.
parts:
  - type: text
    text: To which family of distributions does the posterior of $\theta$ belong? Give only its name.
    answer: family
    accept:
      - << family >> distribution
      - << family >> distributions
      - << family >> family
      - << family >> density
      - a << family >>
      - a << family >> distribution
      - a << family >> density
      - the << family >> distribution
      - the << family >> distributions
      - the << family >> family
  - type: formula
    text: What is the posterior mean of $\theta$?
    points: 2
    answer: mean
    symbols: {x: positive}
