title: The sequential covariance estimate as a Robbins-Monro step
difficulty: hard
minutes: 30
solver: sequential-covariance
draw:
  known_mean: integer(1, 6, size=2)
  previous_count: integer(3, 9)
  previous_covariance: covariance_matrix(2, high=6)
  X: known_mean + integer(-4, 4, size=[1, 2], nonzero=True)
steps:
  gap: X[0] - known_mean
require:
  - abs(covariance[0][1]) > 0.4 and abs(covariance[0][1] - previous_covariance[0][1]) > 0.3
worked: false
text: |
  Vectors are Gaussian with the known mean $\mu$. After $N$ of them, the maximum likelihood covariance is
  $\Sigma_N = \frac{1}{N} \sum_{n=1}^N e_n e_n^\top$, where $e_n = x_n - \mu$.
parts:
  - type: open
    text: Derive an update that gives $\Sigma_N$ from $\Sigma_{N-1}$ and $x_N$.
    lines: 5
    solution: |
      Split off the last term of the sum. By the definition of $\Sigma_{N-1}$, the other terms add up to $(N - 1) \Sigma_{N-1}$:

      $$N \Sigma_N = \sum_{n=1}^{N-1} e_n e_n^\top + e_N e_N^\top = (N - 1) \Sigma_{N-1} + e_N e_N^\top.$$

      Divide by $N$, and write $(N - 1) / N$ as $1 - 1/N$.
    model_answer: |
      $\Sigma_N = \Sigma_{N-1} + \frac{1}{N} (e_N e_N^\top - \Sigma_{N-1})$.
    rubric:
      - {points: 1, text: The last term split off}
      - {points: 1, text: 'The update, with the step $1/N$'}
  - type: open
    text: |
      Find the gradient $G$ of $\ln p(x_N \mid \Sigma)$ by $\Sigma$ at $\Sigma_{N-1}$, and write the update as a Robbins-Monro step in $G$. For a
      symmetric $\Sigma$ you may use $\partial \ln \det \Sigma / \partial \Sigma = \Sigma^{-1}$ and
      $\partial (e^\top \Sigma^{-1} e) / \partial \Sigma = -\Sigma^{-1} e e^\top \Sigma^{-1}$.
    lines: 9
    solution: |
      The log density of the new vector is

      $$\ln p(x_N \mid \Sigma) = -\tfrac{1}{2} \ln \det \Sigma - \tfrac{1}{2} e_N^\top \Sigma^{-1} e_N + \text{const}.$$

      Differentiate by the given rules, at $C = \Sigma_{N-1}$. Then take out $C^{-1}$ on both sides, using $C^{-1} = C^{-1} C C^{-1}$:

      $$G = -\tfrac{1}{2} C^{-1} + \tfrac{1}{2} C^{-1} e_N e_N^\top C^{-1} = \tfrac{1}{2} C^{-1} (e_N e_N^\top - C) C^{-1}.$$

      The bracket is the one in the update. Multiplying by $C$ from both sides frees it: $e_N e_N^\top - C = 2 C G C$.
    model_answer: |
      With $C = \Sigma_{N-1}$, the gradient is $G = \frac{1}{2} C^{-1} (e_N e_N^\top - C) C^{-1}$, and $\Sigma_N = C + \frac{2}{N} C G C$. The
      coefficient is no scalar: it multiplies $G$ from both sides.
    rubric:
      - {points: 1, text: The gradient}
      - {points: 1, text: 'The step $\frac{2}{N} C G C$'}
  - type: open
    text: |
      Now the mean is unknown, and $\Sigma_N$ is taken about the average $\bar x_N$ of the first $N$ vectors. Give the exact update in
      terms of $d = x_N - \bar x_{N-1}$.
    lines: 9
    solution: |
      The new vector moves the average to $\bar x_N = \bar x_{N-1} + d / N$. So each old deviation $u_n = x_n - \bar x_{N-1}$ becomes $u_n - d / N$.
      The $u_n$ add up to 0, which removes the mixed terms from the old vectors' sum:

      $$\sum_{n=1}^{N-1} \left(u_n - \frac{d}{N}\right) \left(u_n - \frac{d}{N}\right)^\top = (N - 1) \Sigma_{N-1} + \frac{N - 1}{N^2} d d^\top.$$

      The new vector's deviation is $d - d / N = \frac{N - 1}{N} d$. Add its term:

      $$N \Sigma_N = (N - 1) \Sigma_{N-1} + \frac{(N - 1) + (N - 1)^2}{N^2} d d^\top.$$

      The numerator is $N (N - 1)$. It remains to divide by $N$.
    model_answer: |
      $\Sigma_N = \frac{N - 1}{N} \Sigma_{N-1} + \frac{N - 1}{N^2} d d^\top$.
    rubric:
      - {points: 1, text: The shift of the average is accounted for}
      - {points: 1, text: 'The update, with the factor $(N - 1) / N^2$'}
  - type: numeric
    text: |
      Let the mean be known again, with $\mu = << known_mean >>$, $\Sigma_<< previous_count >> = << previous_covariance >>$ and
      $x_<< previous_count + 1 >> = << X[0] >>$. What is the off-diagonal entry of $\Sigma_<< previous_count + 1 >>$?
    answer: covariance[0][1]
    solution: |
      The mean is known, so the first update applies, with $N = << previous_count + 1 >>$ and $e_N = x_N - \mu = << gap >>$. The off-diagonal entry of
      $e_N e_N^\top$ is the product of these two numbers, $<< gap[0] * gap[1] >>$. So that of $\Sigma_N$ is

      $$<< previous_covariance[0][1] >> + \frac{<< gap[0] * gap[1] >> - << previous_covariance[0][1] >>}{<< previous_count + 1 >>} = << covariance[0][1] >>.$$
