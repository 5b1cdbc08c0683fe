title: The lasso with one feature
difficulty: medium
minutes: 6
solver: lasso
given:
  fit_intercept: false
  reduction: sum
draw:
  X: sorted(integer(-3, 4, size=4, distinct=True, nonzero=True))
  trend: choice([-3, -2, -1, 1, 2, 3])
  noise: integer(-2, 2, size=4)
  penalty: integer(4, 40, step=2)
steps:
  y: trend * X + noise
require:
  - 0.2 * zeroing_penalty < penalty < 0.8 * zeroing_penalty
ignore_mistakes: [end-points-only, correlation-for-slope, x-regressed-on-y]
text: |
  The lasso fits $\hat y = w x$, without an intercept, by minimising $\sum_i (y_i - w x_i)^2 + \lambda |w|$.

  << table({"$x$": X, "$y$": y}, across=True) >>
worked: false
solution: |
  <% set sxx, sxy = dot(X, X), dot(X, y) %>
  The data enter through two sums:

  $$S_{xy} = << dot_of(X, y) >> = << sxy >>, \qquad S_{xx} = << sum_of(X**2) >> = << sxx >>.$$

  The squared errors have the derivative $2 S_{xx} w - 2 S_{xy}$. The penalty has the slope $\lambda$ for $w > 0$, and $-\lambda$ for $w < 0$.
parts:
  - text: What is the smallest $\lambda$ for which the solution is $w = 0$?
    type: numeric
    answer: zeroing_penalty
    solution: |
      Moving $w$ away from 0 lowers the squared errors at the rate $2 |S_{xy}|$ at best, and raises the penalty at the rate $\lambda$. So $w$ stays at 0
      from $\lambda = 2 \cdot << abs(dot(X, y)) >> = << zeroing_penalty >>$ on.
  - text: What is $w$ for $\lambda = << penalty >>$?
    type: numeric
    answer: slope
    solution: |
      This $\lambda$ is smaller, so $w$ is not 0, and has the sign of $S_{xy}$. Setting the derivative $2 S_{xx} w - 2 S_{xy} + \lambda \operatorname{sign}(w)$ to 0 gives

      $$w = \frac{S_{xy} - \operatorname{sign}(w) \lambda / 2}{S_{xx}} = \frac{<< dot(X, y) >> - << sign(slope) * penalty / 2 >>}{<< dot(X, X) >>} = << slope >>.$$
