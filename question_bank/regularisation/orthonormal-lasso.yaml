title: The lasso with orthonormal features
difficulty: easy
minutes: 3
type: numeric
solver: soft-threshold
draw:
  weights: uniform(-5, 5, size=4, decimals=1, distinct=True, nonzero=True)
  penalty: uniform(0.6, 2, step=0.2)
require:
  - count(lasso, 0) == 1 and min(lasso) < 0 < max(lasso)
  - min(abs(abs(weights) - penalty)) > 0.15
text: |
  The columns of $X$ are orthonormal, so $X^\top X = I$. Least squares gives the coefficients $<< weights >>$.

  Which coefficients minimise $\frac{1}{2} \lVert y - Xw \rVert^2 + \lambda \lVert w \rVert_1$ for $\lambda = << penalty >>$?
answer: lasso
