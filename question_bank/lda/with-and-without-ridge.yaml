title: A discriminant by hand, plain and regularised
difficulty: medium
minutes: 8
solver: lda
worked: false
draw:
  mean0: integer(0, 4, size=2)
  mean1: mean0 + integer(-4, 4, size=2, nonzero=True)
  covariance0: covariance_matrix(2, high=3)
  covariance1: covariance_matrix(2, high=4)
  lam: choice([10, 20, 50, 100])
steps:
  regularised: within + lam * eye(2)
  w_ridge: solve(regularised, difference)
require:
  - within[0][1] != 0 and min(abs(w)) > 0.1
  - min(abs(w_ridge)) * lam > 0.5
text: |
  Two classes of radar echo have the means and covariances

  $$\mu_0 = << column(mean0) >>, \quad \Sigma_0 = << covariance0 >>, \qquad \mu_1 = << column(mean1) >>, \quad \Sigma_1 = << covariance1 >>.$$

  Let $S = \Sigma_0 + \Sigma_1$, and do not rescale your vectors.
parts:
  - text: Compute the discriminant $w = S^{-1} (\mu_1 - \mu_0)$.
    type: open
    answer: w
    rubric:
      - {points: 1, text: $S$ and the difference of the means are right.}
      - {points: 1, text: 'The inverse is right, with its determinant and signs.'}
      - {points: 1, text: $w$ follows from them.}
    solution: |
      Add the covariances, and subtract the means:

      $$S = << within >>, \qquad \mu_1 - \mu_0 = << column(difference) >>.$$

      To invert a $2 \times 2$ matrix, swap its diagonal entries, change the signs of the other two, and divide by the determinant. Here that is
      $<< within[0][0] >> \cdot << within[1][1] >> - << within[0][1] >>^2 = << det(within) >>$, so

      $$w = \frac{1}{<< det(within) >>} << array([[within[1][1], -within[0][1]], [-within[0][1], within[0][0]]]) >> << column(difference) >> = << column(w) >>.$$
  - text: Compute $w$ again with $S + \lambda I$ in place of $S$, for $\lambda = << lam >>$. Which direction does it approach as $\lambda$ grows?
    type: open
    answer: w_ridge
    model_answer: $w = << sig(w_ridge, 3) >>$; it turns towards $\mu_1 - \mu_0$.
    rubric:
      - {points: 1, text: '$\lambda$ is added once, to the diagonal only.'}
      - {points: 1, text: $w$ is right.}
      - {points: 1, text: The limit is the direction of $\mu_1 - \mu_0$.}
    solution: |
      Adding $\lambda I$ raises only the diagonal entries. Invert in the same way:

      $$S + \lambda I = << regularised >>, \qquad w = \frac{1}{<< det(regularised) >>} << array([[regularised[1][1], -within[0][1]], [-within[0][1], regularised[0][0]]]) >> << column(difference) >> = << column(w_ridge) >>.$$

      For large $\lambda$ the matrix is nearly $\lambda I$, so $w$ is nearly $(\mu_1 - \mu_0) / \lambda$.
