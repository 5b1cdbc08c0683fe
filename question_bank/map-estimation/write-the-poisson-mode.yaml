title: Write down the MAP estimator of a Poisson rate
difficulty: medium
minutes: 6
type: formula
solver: map-estimate-symbolic
given:
  density: theta^x * exp(-theta) / factorial(x)
draw:
  things: choice(["calls to a help desk", "goals in a league's matches", "faults in rolls of cloth"])
  a: integer(2, 6)
  b: integer(2, 5)
steps:
  prior: formula("theta^a * exp(-b * theta)", a=a, b=b)
text: |
  The counts $x_1, \ldots, x_n$ of << things >> are independent, each with the probability $p(x \mid \theta) = << formula(density) >>$. The prior density of the
  rate $\theta > 0$ is proportional to $<< prior >>$.

  What is the MAP estimator of $\theta$?
answer: estimator
symbols: {x: count}
