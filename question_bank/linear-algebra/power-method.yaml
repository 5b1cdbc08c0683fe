title: Two rounds of the power method
difficulty: medium
minutes: 6
solver: power-iteration
given:
  iterations: 2
  scaling: max
draw:
  matrix: covariance_matrix(2, high=9)
  start: choice([[1, 0], [0, 1]])
require:
  - matrix[0, 1] != 0 and matrix[0, 0] != matrix[1, 1] and 0.2 < min(abs(vector)) < 0.95
text: |
  The power method looks for the first principal component of data with the covariance matrix $A = << matrix >>$. It starts from $u = << start >>^\top$.
  Each round replaces $u$ by $Au$, divided by the largest absolute value of an entry of $Au$.
parts:
  - text: What are the entries of $u$ after two rounds?
    type: numeric
    answer: vector
  - text: Which estimate of the largest eigenvalue does the Rayleigh quotient of this $u$ give?
    type: numeric
    answer: estimate
