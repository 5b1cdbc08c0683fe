title: One sweep of coordinate descent for the lasso
difficulty: hard
minutes: 8
type: numeric
solver: lasso
given:
  fit_intercept: false
  reduction: half-sum
  sweeps: 1
draw:
  X: integer(-2, 3, size=[3, 2])
  trend: integer(-3, 3, size=2, nonzero=True)
  noise: integer(-1, 1, size=3)
  penalty: integer(1, 5)
steps:
  y: X @ trend + noise
require:
  - count(flatten(X), 0) <= 1 and dot(X.T[0], X.T[1]) != 0
  - min(abs(coefficients)) > 0.2
text: |
  The lasso minimises $\frac{1}{2} \sum_i (y_i - w_1 x_{i1} - w_2 x_{i2})^2 + \lambda (|w_1| + |w_2|)$ with $\lambda = << penalty >>$ on these data.

  << table({"$x_{}$": X, "$y$": y}) >>

  Coordinate descent starts at $w_1 = w_2 = 0$. It minimises exactly over $w_1$, and then over $w_2$ with the new $w_1$. What are $w_1$ and $w_2$ after these two updates?
answer: coefficients
worked: false
solution: |
  <% set first, second = X.T[0], X.T[1] %>
  <% set residuals = y - coefficients[0] * first %>
  With the other weight fixed, let $r$ be the residuals that it leaves, and $\rho = \sum_i x_{ij} r_i$. Without the penalty, the best $w_j$ would be $\rho / \sum_i x_{ij}^2$.
  The penalty first moves $\rho$ towards 0 by $\lambda$:

  $$w_j = \frac{\operatorname{sign}(\rho) \max(|\rho| - \lambda, 0)}{\sum_i x_{ij}^2}.$$

  For $w_1$, the residuals are $y$ itself, since $w_2 = 0$. So $\rho = << dot_of(first, y) >> = << dot(first, y) >>$, and

  $$w_1 = \frac{<< dot(first, y) >> - << sign(coefficients[0]) * penalty >>}{<< dot(first, first) >>} = << coefficients[0] >>.$$

  For $w_2$, the residuals are $y_i - w_1 x_{i1}$, that is, $<< residuals >>$. So $\rho = << dot(second, residuals) >>$, and

  $$w_2 = \frac{<< dot(second, residuals) >> - << sign(coefficients[1]) * penalty >>}{<< dot(second, second) >>} = << coefficients[1] >>.$$
