title: The eigenvalues of a 2 × 2 matrix
difficulty: medium
minutes: 5
type: numeric
solver: matrix-spectrum
given:
  factors: [-6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 8, 9]
draw:
  a: integer(-6, 9, nonzero=True)
  b: integer(-6, 9, nonzero=True)
  c: integer(-6, 9, nonzero=True)
  # If p q = b c and d = a + p - q, the eigenvalues are the whole numbers a + p and a - q.
  p: choice(factors[(b * c % factors == 0) & (-6 <= a + factors - b * c / factors <= 9)])
  matrix: "[[a, b], [c, a + p - b * c // p]]"
require:
  - matrix[1][1] != 0 and 0 < abs(p + b * c / p) < 16 and trace != 0
text: |
  What are the two eigenvalues of this matrix? Give the greater one first.

  $$A = << matrix >>$$
answer: eigenvalues
ordered: true
