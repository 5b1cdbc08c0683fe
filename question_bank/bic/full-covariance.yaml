title: BIC of a Gaussian with a full covariance
difficulty: medium
minutes: 5
solver: gaussian-bic
draw:
  sample_size: integer(8, 30)
  sample_covariance: abs(covariance_matrix(2, high=9))
require:
  - det(sample_covariance) > 3
text: |
  A two-dimensional Gaussian is fitted to $N = << sample_size >>$ mussels' lengths and widths. The maximum likelihood covariance is

  $$\Sigma = << sample_covariance >>.$$

  What is $\mathrm{BIC} = \ln L - \frac{d}{2} \ln N$ for this model with a full covariance? Here $L$ is the maximised likelihood, with all
  its constants, and $d$ counts the free parameters, the means included.
answer: bic["full"]
decimals: 1
