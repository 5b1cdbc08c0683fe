title: Conditioning a Gaussian with a third block marginalised
difficulty: hard
minutes: 20
solver: gaussian-conditional
given:
  variables: [a, b, c]
  query: [a]
draw:
  joint_mean: integer(-4, 8, size=3)
  joint_covariance: covariance_matrix(3, high=6)
  observed: '{"b": joint_mean[1] + integer(-4, 4, nonzero=True)}'
require:
  - joint_covariance[0][1] != 0 and joint_covariance[0][2] != 0 and abs(mean[0]) > 0.5
worked: false
text: |
  The vector $x = (x_a, x_b, x_c)$ is jointly Gaussian. Its mean has the blocks $\mu_a, \mu_b, \mu_c$, and its positive definite
  covariance the blocks $\Sigma_{aa}, \Sigma_{ab}, \ldots, \Sigma_{cc}$.
parts:
  - type: open
    text: |
      Derive $p(x_a \mid x_b)$, with $x_c$ marginalised out. Do not quote the conditioning formulas, and state each
      property of Gaussians that you use.
    lines: 14
    solution: |
      We use two properties. First, a linear map of a Gaussian vector is Gaussian. Second, jointly Gaussian vectors that are uncorrelated are independent.

      Dropping $x_c$ is a linear map. So $(x_a, x_b)$ is Gaussian, and keeps the blocks that have no $c$.

      Now split $x_a$ into a part $K x_b$ that $x_b$ explains and a remainder $r = x_a - K x_b$. Choose the matrix $K$ so that the remainder is uncorrelated with $x_b$:

      $$\operatorname{cov}(r, x_b) = \Sigma_{ab} - K \Sigma_{bb} = 0 \quad \text{for} \quad K = \Sigma_{ab} \Sigma_{bb}^{-1}.$$

      By the first property $(r, x_b)$ is Gaussian, and by the second $r$ is independent of $x_b$. So seeing $x_b$ does not change the mean or the covariance of $r$:

      $$\begin{aligned}
      E[r] &= \mu_a - K \mu_b, \\
      \operatorname{cov}(r) &= \Sigma_{aa} - K \Sigma_{ba} - \Sigma_{ab} K^\top + K \Sigma_{bb} K^\top = \Sigma_{aa} - K \Sigma_{ba}.
      \end{aligned}$$

      The last two terms cancel because $K \Sigma_{bb} = \Sigma_{ab}$. Given $x_b$, the vector $x_a = r + K x_b$ is $r$ plus a constant, which moves the mean and leaves the covariance.
    model_answer: |
      $p(x_a \mid x_b)$ is Gaussian, with

      $$\mu_{a \mid b} = \mu_a + \Sigma_{ab} \Sigma_{bb}^{-1} (x_b - \mu_b), \qquad \Sigma_{a \mid b} = \Sigma_{aa} - \Sigma_{ab} \Sigma_{bb}^{-1} \Sigma_{ba}.$$
    rubric:
      - {points: 1, text: Marginalising drops the blocks with $c$}
      - {points: 1, text: 'A sound method, such as an independent residual or completing the square'}
      - {points: 1, text: The conditional mean}
      - {points: 1, text: The conditional covariance}
  - type: numeric
    text: |
      Let each block be one number, with $\mu = << joint_mean >>$ and

      $$\Sigma = << joint_covariance >>.$$

      What is the mean of $x_a$ given $x_b = << observed["b"] >>$?
    answer: mean[0]
    solution: |
      The third row and column belong to $x_c$, and play no part. Put $\Sigma_{ab} = << joint_covariance[0][1] >>$ and $\Sigma_{bb} = << joint_covariance[1][1] >>$ into the conditional mean:

      $$\mu_{a \mid b} = << joint_mean[0] >> + \frac{<< joint_covariance[0][1] >>}{<< joint_covariance[1][1] >>} (<< observed["b"] >> - << joint_mean[1] >>) = << mean[0] >>.$$
