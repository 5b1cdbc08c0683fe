title: A Gaussian kernel density estimate
difficulty: medium
minutes: 5
solver: kernel-density
draw:
  X: sorted(integer(8, 24, size=4, distinct=True))
  bandwidth: choice([2, 4, 5])
  query: integer(10, 22)
require:
  - X[0] < query < X[3] and query not in X and max(abs(X - query)) <= 3 * bandwidth
mistakes:
  half-left-out:
    why: The exponent was taken as $-u^2$; that of a Gaussian kernel is $-u^2 / 2$.
    instead: {density: 'mean(exp(-((X - query) / bandwidth)^2)) / (bandwidth * sqrt(2 * pi))'}
  divided-by-one-less:
    why: The sum of the kernels was divided by $n - 1$; all $n$ journeys count.
    instead: {density: density * 4 / 3}
  one-gaussian:
    why: One Gaussian was centred on the mean of the journeys; the estimate has one on each journey.
    instead: {density: 'normal_pdf(query, mean(X), bandwidth)'}
text: |
  Four bus journeys took << listed(X) >> minutes. Their density is estimated with a Gaussian kernel whose standard deviation is
  $h = << bandwidth >>$ minutes. What is the estimated density at << query >> minutes?
answer: density
