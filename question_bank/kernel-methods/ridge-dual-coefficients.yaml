title: The dual coefficients of kernel ridge regression
difficulty: easy
minutes: 4
type: numeric
solver: kernel-ridge
draw:
  matrix: covariance_matrix(2, high=6)
  y: integer(-6, 9, size=2, distinct=True, nonzero=True)
  penalty: integer(1, 4)
require:
  - matrix[0][1] != 0 and min(abs(coefficients)) > 0.1
text: |
  Two training examples have the kernel matrix $K = << matrix >>$ and the targets $y = << y >>$. Kernel ridge regression minimises
  $\sum_i (y_i - f(x_i))^2 + \lambda \lVert f \rVert^2$ with $\lambda = << penalty >>$, and its solution is $f(x) = \alpha_1 k(x_1, x) + \alpha_2 k(x_2, x)$.

  What are $\alpha_1$ and $\alpha_2$?
answer: coefficients
