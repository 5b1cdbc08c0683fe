title: The Gram matrix of a polynomial kernel
difficulty: easy
minutes: 4
type: numeric
solver: kernel-matrix
given:
  kernel: polynomial
  degree: 2
draw:
  X: integer(-2, 3, size=[3, 2])
  offset: integer(1, 3)
require:
  - len(unique([10 * row[0] + row[1] for row in X])) == 3 and count(flatten(X), 0) <= 1
text: |
  What is the Gram matrix of the points $x_1 = << X[0] >>$, $x_2 = << X[1] >>$ and $x_3 = << X[2] >>$ under the kernel
  $k(x, z) = (x^\top z + << offset >>)^2$?
answer: gram
