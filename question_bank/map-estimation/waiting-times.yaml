title: A MAP estimate under a prior that is not conjugate
difficulty: hard
minutes: 8
type: numeric
solver: map-estimate-symbolic
given:
  density: theta * exp(-theta * x)
draw:
  things: choice(["between trams", "between orders in a shop", "between requests to a server"])
  c: integer(2, 6)
  data: uniform(0.2, 1.6, size=4, decimals=1)
steps:
  prior: formula("exp(-c * theta^2)", c=c)
text: |
  Four independent waiting times << things >> are << listed(data) >>. Each has the density $p(x \mid \theta) = << formula(density) >>$ for $x > 0$. The prior density of the
  rate $\theta > 0$ is proportional to $<< prior >>$.

  What is the MAP estimate of $\theta$?
answer: estimate
