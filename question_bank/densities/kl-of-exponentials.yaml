title: The KL divergence of two exponential densities
difficulty: medium
minutes: 6
type: formula
solver: divergence-symbolic
given:
  other: theta * exp(-theta * x)
draw:
  story: choice(["waiting times at a desk", "lifetimes of components", "gaps between messages"])
  k: integer(2, 8)
steps:
  density: formula("k * exp(-k * x)", k=k)
text: |
  The true density of the << story >> is $p(x) = << density >>$ for $x > 0$. A model has the density $q(x) = << formula(other) >>$ with $\theta > 0$.

  What is the divergence $\mathrm{KL}(p \,\|\, q) = E_p[\ln p(x) - \ln q(x)]$, with natural logarithms?
answer: kl
symbols: {theta: positive}
