title: Share of the variance that one component misses
difficulty: easy
minutes: 4
solver: pca
draw:
  variances: integer(2, 15, size=2, distinct=True)
  cross: integer(2, 7)
  sample_covariance: "[[variances[0], cross], [cross, variances[1]]]"
steps:
  lost: variance_ratio[1]
require:
  - 0.06 < lost < 0.3
mistakes:
  divided-by-first-eigenvalue:
    why: A share is taken of the total variance, the sum of both eigenvalues.
    instead: {lost: 'eigenvalues[1] / eigenvalues[0]'}
text: |
  The marks of a class in two tests have the covariance matrix

  $$\Sigma = << sample_covariance >>.$$

  A teacher keeps only the first principal component of the centred, unscaled marks. What share of the total variance is lost?
answer: lost
decimals: 3
solution: The rest, $<< lost >>$, is lost.
