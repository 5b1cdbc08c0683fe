title: Deriving the BIC of two Gaussian models
difficulty: hard
minutes: 20
draw:
  dimension: integer(3, 9)
  size: 10 * integer(3, 30)
  log_determinant: uniform(-3, 6, decimals=2)
  gap: uniform(0.1, 1.5, decimals=2)
steps:
  log_variances: round(log_determinant + gap, 2)
  extra: dimension * (dimension - 1) / 2
  difference: size * gap / 2 - extra * log(size) / 2
require:
  - abs(difference) > 3
text: |
  $N$ independent points in $D$ dimensions have the sample covariance $S$, which divides by $N$. With the mean at its maximum
  likelihood value, a Gaussian with the covariance $\Sigma$ has the log likelihood

  $$\ell = -\frac{N}{2} \operatorname{tr}(\Sigma^{-1} S) - \frac{N}{2} \ln \det \Sigma,$$

  leaving out the term in $2\pi$. Let $\mathrm{BIC} = \max \ell - \frac{d}{2} \ln N$, so that higher is better. Here $d$ counts the free
  parameters, the means included.
parts:
  - type: open
    text: Derive the BIC of the model with a full covariance, in its simplest form. You may quote its maximum likelihood covariance.
    lines: 7
    solution: |
      The BIC needs the largest log likelihood and the number of parameters. The maximum is at $\Sigma = S$. There $\Sigma^{-1} S$ is the identity matrix, whose trace is $D$:

      $$\max \ell = -\frac{N}{2} (D + \ln \det S).$$

      There are $D$ means. The covariance is symmetric, so only the entries on and above its diagonal are free:

      $$d = D + \frac{D(D + 1)}{2} = \frac{D(D + 3)}{2}.$$
    model_answer: |
      $\mathrm{BIC} = -\frac{N}{2} (D + \ln \det S) - \frac{D(D + 3)}{4} \ln N$.
    rubric:
      - {points: 1, text: '$\Sigma = S$, and the trace is $D$'}
      - {points: 1, text: 'The count $D + D(D + 1)/2$'}
      - {points: 1, text: The BIC}
  - type: open
    text: Find the variances that maximise $\ell$ for a diagonal covariance, and derive the BIC of that model.
    lines: 7
    solution: |
      Call the variances $v_j$. The inverse of a diagonal matrix has the entries $1 / v_j$, and its determinant is the product of the $v_j$. So $\ell$ has one term for each variance:

      $$\ell = -\frac{N}{2} \sum_j \left(\frac{S_{jj}}{v_j} + \ln v_j\right), \qquad \frac{\partial \ell}{\partial v_j} = \frac{N}{2} \cdot \frac{S_{jj} - v_j}{v_j^2}.$$

      The derivative changes from positive to negative at $v_j = S_{jj}$, so that is the maximum. There each of the $D$ fractions in $\ell$ is 1:

      $$\max \ell = -\frac{N}{2} \left(D + \sum_j \ln S_{jj}\right).$$

      With $D$ means and $D$ variances, $d = 2D$.
    model_answer: |
      The variances are $S_{jj}$, and $\mathrm{BIC} = -\frac{N}{2} (D + \sum_j \ln S_{jj}) - D \ln N$.
    rubric:
      - {points: 1, text: 'The variances $S_{jj}$, and the trace is $D$'}
      - {points: 1, text: The count $2D$}
      - {points: 1, text: The BIC}
  - type: numeric
    text: |
      Let $N = << size >>$, $D = << dimension >>$, $\ln \det S = << log_determinant >>$ and $\sum_j \ln S_{jj} = << log_variances >>$. What is the
      full model's BIC minus the diagonal model's?
    answer: difference
    solution: |
      Subtract the two results. The terms $-ND/2$ cancel, and the full model has $D(D - 1)/2 = << extra >>$ more parameters:

      $$\frac{<< size >>}{2} (<< log_variances >> - << log_determinant >>) - \frac{<< extra >>}{2} \ln << size >> = << size * gap / 2 >> - << extra * log(size) / 2 >> = << difference >>.$$

      Higher is better, so the << "full" if difference > 0 else "diagonal" >> model is preferred.
