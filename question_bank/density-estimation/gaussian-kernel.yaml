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
text: |
  Four bus journeys took << listed(X) >> minutes. Their density is estimated with a Gaussian kernel whose standard deviation is
  $h = << bandwidth >>$ minutes. What is the estimated density at << query >> minutes?
answer: density
