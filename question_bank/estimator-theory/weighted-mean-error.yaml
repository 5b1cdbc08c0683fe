title: The mean squared error of a weighted sum
difficulty: medium
minutes: 6
type: formula
solver: estimator-bias-symbolic
given:
  observation_mean: mu
  observation_variance: sigma^2
  target: mu
  size: 3
draw:
  w: sorted(integer(1, 5, size=3, distinct=True))
  extra: choice([-2, -1, 1, 2, 3])
steps:
  estimator: formula("(a*x[1] + b*x[2] + c*x[3]) / d", a=w[0], b=w[1], c=w[2], d=sum(w) + extra)
ignore_mistakes: [target-not-subtracted]
text: |
  Three independent measurements $x_1$, $x_2$ and $x_3$ each have the mean $\mu$ and the variance $\sigma^2$. The mean is estimated by

  $$\hat\mu = << estimator >>.$$

  What is the mean squared error $E[(\hat\mu - \mu)^2]$, as a formula in $\mu$ and $\sigma$?
answer: mse
worked: false
solution: |
  <% set d = sum(w) + extra %>
  The mean squared error is the square of the bias plus the variance. Each measurement has the mean $\mu$, so the bias is

  $$E[\hat\mu] - \mu = \frac{<< sum_of(w) >>}{<< d >>} \mu - \mu = << bias >>.$$

  The variances of independent measurements add, each times the square of its weight:

  $$\operatorname{Var}[\hat\mu] = \frac{<< w[0] >>^2 + << w[1] >>^2 + << w[2] >>^2}{<< d >>^2} \sigma^2 = << variance >>.$$

  Together,

  $$E[(\hat\mu - \mu)^2] = \left(<< bias >>\right)^2 + << variance >> = << mse >>.$$
