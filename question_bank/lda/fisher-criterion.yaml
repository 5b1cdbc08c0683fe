title: Fisher's criterion of a given direction
difficulty: easy
minutes: 5
draw:
  mean0: '[integer(16, 22), integer(8, 10)]'
  mean1: mean0 + integer(-5, 5, size=2, nonzero=True)
  covariance0: covariance_matrix(2, high=5)
  covariance1: covariance_matrix(2, high=5)
  w: "[integer(1, 3), integer(-3, 3, nonzero=True)]"
steps:
  separation: w @ (mean1 - mean0)
  S: covariance0 + covariance1
  cross_term: 2 * w[0] * w[1] * S[0][1]
  square_terms: w^2 @ diag(S)
  spread: square_terms + cross_term
  criterion: separation^2 / spread
require:
  - cross_term != 0 and abs(separation) > 2 and max(abs(w)) > 1
mistakes:
  cross-term-dropped:
    why: The off-diagonal entries of $S$ also count in $w^\top S w$.
    instead: {cross_term: 0}
  cross-term-once:
    why: The off-diagonal entry of $S$ occurs twice in $w^\top S w$.
    instead: {cross_term: cross_term / 2}
  cross-term-sign:
    why: The cross term $2 w_1 w_2 S_{12}$ got the wrong sign.
    instead: {cross_term: -cross_term}
  weights-not-squared:
    why: Each variance in $S$ is multiplied by the square of its weight.
    instead: {square_terms: abs(w) @ diag(S)}
  covariances-averaged:
    why: The projected variances were averaged; the criterion has their sum.
    instead: {S: S / 2}
  one-class-only:
    why: Only the variance of class 0 was used; the criterion has the sum of both.
    instead: {S: covariance0}
  separation-not-squared:
    why: The distance between the projected means must be squared.
    instead: {criterion: abs(separation) / spread}
text: |
  Two species of beetle have body measurements with

  $$\mu_0 = << column(mean0) >>, \quad \Sigma_0 = << covariance0 >>, \qquad \mu_1 = << column(mean1) >>, \quad \Sigma_1 = << covariance1 >>.$$

  Fisher's criterion is the squared distance between the projected means, over the sum of the two projected variances.
  What is its value for the projection $w^\top x$ with $w = << w >>$?
answer: criterion
solution: |
  The projected means differ by $w^\top (\mu_1 - \mu_0) = << dot_of(w, mean1 - mean0) >> = << separation >>$. The projected variances
  sum to $w^\top S w$, where

  $$S = \Sigma_0 + \Sigma_1 = << S >>, \qquad w^\top S w = << dot_of(w ** 2, diag(S)) >> + << cross_term >> = << spread >>.$$

  The last term is $2 w_1 w_2 S_{12}$. So $J(w) = << separation >>^2 / << spread >> = << criterion >>$.
