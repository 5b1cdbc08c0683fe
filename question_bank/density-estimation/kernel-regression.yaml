title: Kernel regression with a triangular kernel
difficulty: medium
minutes: 5
solver: kernel-density
given:
  kernel: triangular
draw:
  bandwidth: choice([4, 5])
  query: integer(9, 14)
  near: sample([d for d in range(1 - bandwidth, bandwidth) if d != 0], 3)
  far: sample([d for d in range(-7, 8) if abs(d) >= bandwidth], 2)
  X: sorted(query + concat(near, far))
  noise: integer(-3, 3, size=5)
steps:
  y: 4 + 3 * X + noise
require:
  - X[0] < query < X[4] and min(diff(y)) > 0
mistakes:
  equal-weights:
    why: The trees within reach were averaged equally; a nearer one has a larger weight.
    instead: {prediction: 'mean(y[abs(X - query) < bandwidth])'}
  weights-reversed:
    why: The trees within reach were weighted by $|u|$; the weight is $1 - |u|$, so that nearer ones count more.
    instead: {prediction: 'dot(where(abs(X - query) < bandwidth, abs(X - query), 0), y) / sum(where(abs(X - query) < bandwidth, abs(X - query), 0))'}
  kernel-squared:
    why: The kernel $1 - u^2$ was used; this one is $1 - |u|$.
    instead: {kernel: '"epanechnikov"'}
  all-averaged:
    why: All five heights were averaged equally; each is weighted by its kernel.
    instead: {prediction: mean(y)}
text: |
  The table shows the age $x$ of five young trees in months, and their height $y$ in centimetres.

  << table({"$x$": X, "$y$": y}, across=True) >>

  The Nadaraya–Watson estimate at $q$ is the mean of the heights, weighted by $K((q - x) / h)$. Take $K(u) = \max(0, 1 - |u|)$ and
  $h = << bandwidth >>$. What is the estimate at $q = << query >>$?
answer: prediction
decimals: 2
