title: How much BIC gains from a covariance
difficulty: hard
minutes: 6
solver: gaussian-bic
draw:
  sample_size: integer(12, 60)
  variances: integer(3, 12, size=2)
  cross: integer(1, 7)
  sample_covariance: "[[variances[0], cross], [cross, variances[1]]]"
require:
  - 2.5 < bic_difference < 15 and cross^2 < 0.7 * prod(variances)
text: |
  The wing and tail lengths, in millimetres, of $N = << sample_size >>$ finches have this covariance, with the divisor $N$:

  $$\Sigma = << sample_covariance >>.$$

  Two Gaussians are fitted by maximum likelihood, one with a full covariance and one with a diagonal one. Each is scored by
  $\mathrm{BIC} = \ln L - \frac{d}{2} \ln N$, where $L$ is its maximised likelihood and $d$ its number of free parameters.
  What is the full model's BIC minus the diagonal model's? Cancel the terms that they share before you round.
answer: bic_difference
decimals: 2
