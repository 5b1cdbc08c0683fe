title: The variance of an average of correlated trees
difficulty: easy
minutes: 4
solver: ensemble-vote
draw:
  members: choice([4, 5, 8, 10, 20])
  variances: integer(6, 60, step=2)
  correlation: uniform(0.1, 0.6, step=0.05)
  target: choice(["the price of a house", "the yield of a field", "the demand for electricity"])
require:
  - correlation != 0.5
mistakes:
  floor-reported:
    why: This is $\rho \sigma^2$, which only infinitely many trees reach; add $(1 - \rho) \sigma^2 / M$.
    instead: {variance: correlation * variances}
  own-share-not-reduced:
    why: All of $\sigma^2 / M$ was added to $\rho \sigma^2$; only the share $1 - \rho$ of it is.
    instead: {variance: correlation * variances + variances / members}
  pairs-counted-once:
    why: Each pair's covariance was counted once; it enters the variance of a sum twice.
    instead: {correlation: correlation / 2}
  correlation-squared:
    why: The covariance was taken as $\rho^2 \sigma^2$; it is $\rho \sigma^2$.
    instead: {correlation: correlation^2}
  shares-swapped:
    why: The shares $\rho$ and $1 - \rho$ were swapped; it is the uncorrelated share that averaging shrinks.
    instead: {correlation: 1 - correlation}
  divided-by-root:
    why: The uncorrelated share was divided by $\sqrt{M}$, as a standard deviation is; a variance is divided by $M$.
    instead: {variance: correlation * variances + (1 - correlation) * variances / sqrt(members)}
text: |
  A random forest predicts << target >> as the mean of << members >> trees. At a fixed input, each tree's prediction has the variance
  << variances >>, and each two trees' predictions have the correlation << correlation >>. What is the variance of the forest's prediction?
answer: variance
