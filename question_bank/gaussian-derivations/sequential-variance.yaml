title: The sequential variance estimate as a Robbins-Monro step
difficulty: hard
minutes: 20
solver: sequential-covariance
draw:
  known_mean: integer(2, 9)
  previous_count: integer(3, 9)
  previous_covariance: uniform(1.2, 6, decimals=1)
  X: known_mean + integer(-5, 5, size=1, nonzero=True)
require:
  - abs(covariance[0][0] / previous_covariance - 1) > 0.08
worked: false
text: |
  Observations are Gaussian with the known mean $\mu$. After $N$ of them, the maximum likelihood variance is
  $\sigma_N^2 = \frac{1}{N} \sum_{n=1}^N (x_n - \mu)^2$.
parts:
  - type: open
    text: Derive an update that gives $\sigma_N^2$ from $\sigma_{N-1}^2$ and $x_N$.
    lines: 6
    solution: |
      Split off the last term of the sum. By the definition of $\sigma_{N-1}^2$, the other terms add up to $(N - 1) \sigma_{N-1}^2$:

      $$N \sigma_N^2 = \sum_{n=1}^{N-1} (x_n - \mu)^2 + (x_N - \mu)^2 = (N - 1) \sigma_{N-1}^2 + (x_N - \mu)^2.$$

      Divide by $N$, and write $(N - 1) / N$ as $1 - 1/N$.
    model_answer: |
      $\sigma_N^2 = \sigma_{N-1}^2 + \frac{1}{N} \left((x_N - \mu)^2 - \sigma_{N-1}^2\right)$.
    rubric:
      - {points: 1, text: The last term split off}
      - {points: 1, text: 'The update, with the step $1/N$'}
  - type: open
    text: |
      The Robbins-Monro step is $\sigma_N^2 = \sigma_{N-1}^2 + a_{N-1} \, \partial \ln p(x_N \mid \sigma^2) / \partial (\sigma^2)$, with the derivative taken at
      $\sigma_{N-1}^2$. Find the coefficient $a_{N-1}$ that gives the same update.
    lines: 8
    solution: |
      We differentiate by the variance and not by $\sigma$, so give it a letter of its own, $v = \sigma^2$:

      $$\begin{aligned}
      \ln p(x_N \mid v) &= -\frac{1}{2} \ln(2\pi v) - \frac{(x_N - \mu)^2}{2v}, \\
      \frac{\partial \ln p}{\partial v} &= -\frac{1}{2v} + \frac{(x_N - \mu)^2}{2v^2} = \frac{(x_N - \mu)^2 - v}{2v^2}.
      \end{aligned}$$

      At $v = \sigma_{N-1}^2$, the numerator is the bracket in the update. So the two steps agree if the factors before it do:

      $$\frac{a_{N-1}}{2\sigma_{N-1}^4} = \frac{1}{N}.$$
    model_answer: |
      $a_{N-1} = 2\sigma_{N-1}^4 / N$.
    rubric:
      - {points: 1, text: 'The derivative by $\sigma^2$, not by $\sigma$'}
      - {points: 1, text: 'The coefficient $2\sigma_{N-1}^4 / N$'}
  - type: numeric
    text: |
      Let $\mu = << known_mean >>$, $\sigma_<< previous_count >>^2 = << previous_covariance >>$ and $x_<< previous_count + 1 >> = << X[0] >>$. What is
      $\sigma_<< previous_count + 1 >>^2$?
    answer: covariance[0][0]
    solution: |
      Use the update with $N = << previous_count + 1 >>$, which counts the new observation:

      $$\sigma_<< previous_count + 1 >>^2 = << previous_covariance >> + \frac{(<< X[0] >> - << known_mean >>)^2 - << previous_covariance >>}{<< previous_count + 1 >>} = << covariance[0][0] >>.$$
