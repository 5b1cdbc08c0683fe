title: The KL divergence of a Gaussian from its prior
difficulty: medium
minutes: 6
type: formula
solver: divergence-symbolic
given:
  density: exp(-(x - mu)^2 / (2 * sigma^2)) / (sqrt(2 * pi) * sigma)
draw:
  centre: choice([-2, -1, 1, 2, 3])
  sd: integer(2, 5)
steps:
  other: formula("exp(-(x - m)^2 / (2 * s^2)) / (sqrt(2 * pi) * s)", m=centre, s=sd)
text: |
  An encoder gives a latent number $x$ the Gaussian density $p$ with the mean $\mu$ and the standard deviation $\sigma > 0$. The prior $q$ is Gaussian with the mean $<< centre >>$ and the
  standard deviation << sd >>.

  What is the divergence $\mathrm{KL}(p \,\|\, q) = E_p[\ln p(x) - \ln q(x)]$, with natural logarithms?
answer: kl
worked: false
solution: |
  Write $m = << centre >>$ and $s = << sd >>$ for the prior. In the difference of the two log densities, the factors $\sqrt{2\pi}$ cancel:

  $$\ln p(x) - \ln q(x) = \ln \frac{s}{\sigma} - \frac{(x - \mu)^2}{2 \sigma^2} + \frac{(x - m)^2}{2 s^2}.$$

  Under $p$, the mean of $(x - \mu)^2$ is $\sigma^2$. Writing $x - m = (x - \mu) + (\mu - m)$ shows that the mean of $(x - m)^2$ is $\sigma^2 + (\mu - m)^2$. So

  $$\mathrm{KL}(p \,\|\, q) = \ln \frac{<< sd >>}{\sigma} - \frac{1}{2} + \frac{\sigma^2 + (\mu - << centre >>)^2}{<< 2 * sd**2 >>}.$$

  Multiplied out, that is $<< kl >>$.
