title: The posterior mean of a Gaussian process
difficulty: medium
minutes: 8
type: numeric
solver: gaussian-process
given:
  kernel: rbf
  stories:
    - [the temperature's departure from normal, day]
    - [a river's level above its average, kilometre]
    - [a sensor's drift, hour]
draw:
  story: choice(stories)
  X: sorted(integer(1, 6, size=2, distinct=True))
  query: integer(1, 7)
  y: uniform(0.5, 3, size=2, step=0.5, distinct=True)
  bandwidth: integer(2, 3)
  noise_variance: choice([0.2, 0.25, 0.4, 0.5])
require:
  - 0 < min(abs(X - query)) <= 2 and X[1] - X[0] >= 2
  - prediction > 0.3
text: |
  A Gaussian process models << story[0] >>, $f(x)$, at << story[1] >> $x$. Its prior has the mean 0 and the covariance
  $k(x, z) = \exp(-(x - z)^2 / (2\ell^2))$ with $\ell = << bandwidth >>$. Two measurements have independent Gaussian noise of variance << noise_variance >>.

  << table({"$x$": X, "Measurement $y$": y}, across=True) >>

  What is the posterior mean of $f(<< query >>)$?
answer: prediction
