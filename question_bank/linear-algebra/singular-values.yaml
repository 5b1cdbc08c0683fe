title: Singular values and the best approximation of rank 1
difficulty: medium
minutes: 7
solver: matrix-spectrum
given:
  keep: 1
draw:
  matrix: integer(-3, 4, size=[3, 2])
steps:
  products: matrix.T @ matrix
require:
  - sqrt((products[0][0] - products[1][1])^2 + 4 * products[0][1]^2) in range(3, 40)
  - products[0][1] != 0 and count(flatten(matrix), 0) <= 1 and det(products) > 1
text: |
  This data matrix is used as it is, without centring:

  $$A = << matrix >>.$$
parts:
  - type: numeric
    text: What are its two singular values? Give the greater one first.
    answer: singular_values
    points: 2
  - type: numeric
    text: Let $A_1$ be the matrix of rank 1 that is nearest to $A$ in the Frobenius norm. What is $\|A_1\|_F^2 / \|A\|_F^2$?
    answer: energy
