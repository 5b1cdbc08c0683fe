title: The variance of an average of correlated trees
difficulty: easy
minutes: 4
solver: ensemble-vote
draw:
  members: choice([4, 5, 8, 10, 20])
  variances: integer(6, 60, step=2)
  correlation: uniform(0.1, 0.6, step=0.05)
  target: choice(["the price of a house", "the yield of a field", "the demand for electricity"])
mistakes:
  floor-reported:
    why: This is $\rho \sigma^2$, which only infinitely many trees reach; add $(1 - \rho) \sigma^2 / M$.
    instead: {variance: correlation * variances}
text: |
  A random forest predicts << target >> as the mean of << members >> trees. At a fixed input, each tree's prediction has the variance
  << variances >>, and each two trees' predictions have the correlation << correlation >>. What is the variance of the forest's prediction?
answer: variance
