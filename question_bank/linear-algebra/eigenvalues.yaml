title: The eigenvalues of a 2 × 2 matrix
difficulty: medium
minutes: 5
type: numeric
solver: matrix-spectrum
draw:
  matrix: integer(-6, 9, size=[2, 2], nonzero=True)
steps:
  discriminant: (matrix[0][0] - matrix[1][1])^2 + 4 * matrix[0][1] * matrix[1][0]
require:
  - discriminant in [n^2 for n in range(1, 16)] and trace != 0
text: What are the two eigenvalues of $A = << matrix >>$? Give the greater one first.
answer: eigenvalues
