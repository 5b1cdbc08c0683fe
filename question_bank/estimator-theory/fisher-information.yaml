title: The Fisher information of one observation
difficulty: medium
minutes: 6
type: formula
solver: fisher-information
given:
  parameter: theta
draw:
  story: choice(["The time to finish a job", "The size of an insurance claim", "The lifetime of a pump"])
  k: integer(2, 8)
steps:
  density: formula("x^(k - 1) * exp(-x / theta) / (gamma(k) * theta^k)", k=k)
text: |
  << story >> has the density $p(x \mid \theta) = << density >>$ for $x > 0$, where $\theta > 0$. Its mean is $<< k >> \theta$.

  What is the Fisher information $I(\theta)$ of one observation?
answer: information
symbols: {theta: positive}
