title: Bias and variance of a shrunken mean
difficulty: medium
minutes: 6
solver: estimator-bias-symbolic
given:
  observation_mean: mu
  observation_variance: sigma^2
  target: mu
draw:
  k: integer(2, 6)
  guess: integer(2, 5)
steps:
  estimator: formula("(Sum(x[i], (i, 1, n)) + c) / (n + k)", k=k, c=k * guess)
text: |
  The observations $x_1, \ldots, x_n$ are independent, each with the mean $\mu$ and the variance $\sigma^2$. To pull the average towards the guess << guess >>, an analyst estimates $\mu$ by

  $$\hat\mu = << estimator >>.$$
worked: false
parts:
  - text: What is the bias $E[\hat\mu] - \mu$?
    type: formula
    answer: bias
    symbols: [mu, sigma, n]
    solution: |
      The mean of a sum is the sum of the means, so $E[\sum_i x_i] = n \mu$. The bias is the estimator's mean less $\mu$:

      $$E[\hat\mu] - \mu = \frac{n \mu + << k * guess >>}{n + << k >>} - \frac{(n + << k >>) \mu}{n + << k >>} = << bias >>.$$
  - text: What is the variance of $\hat\mu$?
    type: formula
    answer: variance
    symbols: [mu, sigma, n]
    solution: |
      The variances of independent observations add, so $\sum_i x_i$ has the variance $n \sigma^2$. Adding a constant leaves a variance as it is.
      Dividing by $n + << k >>$ divides it by the square of that:

      $$\operatorname{Var}[\hat\mu] = << variance >>.$$
