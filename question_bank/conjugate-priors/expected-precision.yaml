title: The posterior mean of a precision under a vague prior
difficulty: hard
minutes: 10
type: numeric
solver: normal-gamma-posterior
given:
  density: sqrt(tau / (2*pi)) * exp(-tau * (x - mu)^2 / 2)
draw:
  things: choice(["readings of a thermometer", "weighings of a sample", "timings of a program"])
  c: choice([2, 4, 6])
  data: integer(17, 25, size=5)
steps:
  prior: formula("tau * exp(-c * tau)", c=c)
require:
  - sum(data) % 5 == 0 and len(unique(data)) >= 3
text: |
  Five << things >> are << listed(data) >>. They are independent draws from a Gaussian with the unknown mean $\mu$ and the unknown precision $\tau$. The prior is flat in $\mu$:
  $p(\mu, \tau) \propto << prior >>$.

  Once $\mu$ is integrated out, the posterior of $\tau$ is a gamma density, proportional to $\tau^{a - 1} e^{-b \tau}$. What is its mean $a / b$?
answer: hyperparameters["shape"] / hyperparameters["rate"]
solution: |
  Integrating the Gaussian in $\mu$ gives a factor $\tau^{-1/2}$, which leaves $\tau^{a' - 1} e^{-b' \tau}$. So the mean is
  $a' / b' = << hyperparameters["shape"] >> / << hyperparameters["rate"] >> = << hyperparameters["shape"] / hyperparameters["rate"] >>$.
