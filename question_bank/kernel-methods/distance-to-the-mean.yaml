title: The distance to a cluster's mean in feature space
difficulty: medium
minutes: 7
type: numeric
solver: kernel-matrix
given:
  kernel: rbf
draw:
  X: sorted(integer(0, 6, size=2, distinct=True))
  query: integer(0, 7)
  bandwidth: integer(2, 4)
require:
  - min(abs(X - query)) > 0 and squared_distance_to_mean > 0.15
text: |
  Kernel $k$-means uses $k(x, z) = \exp(-(x - z)^2 / (2\sigma^2))$ with $\sigma = << bandwidth >>$, whose feature map is $\phi$. One cluster holds the points
  $x_1 = << X[0] >>$ and $x_2 = << X[1] >>$, so its centre is $m = (\phi(x_1) + \phi(x_2)) / 2$.

  What is the squared distance $\lVert \phi(x) - m \rVert^2$ for $x = << query >>$?
answer: squared_distance_to_mean
