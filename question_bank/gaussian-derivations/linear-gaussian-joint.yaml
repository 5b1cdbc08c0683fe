title: Recovering the marginal and the conditional from a linear-Gaussian joint
difficulty: hard
minutes: 25
draw:
  centre: integer(1, 6)
  spread: integer(1, 5)
  slope: choice([-3, -2, 2, 3, 4])
  offset: integer(-5, 5)
  noise: integer(2, 9)
  seen: centre + integer(-3, 3, nonzero=True)
steps:
  joint_mean: "[centre, slope * centre + offset]"
  joint: "[[spread, slope * spread], [slope * spread, noise + slope^2 * spread]]"
  conditional_mean: joint_mean[1] + joint[1][0] / joint[0][0] * (seen - centre)
  conditional_variance: joint[1][1] - joint[1][0]^2 / joint[0][0]
require:
  - abs(conditional_mean) > 1
text: |
  The vectors $x$ and $y$ are jointly Gaussian, with

  $$E\begin{bmatrix} x \\ y \end{bmatrix} = \begin{bmatrix} \mu \\ A\mu + b \end{bmatrix}, \qquad
  \operatorname{cov}\begin{bmatrix} x \\ y \end{bmatrix} = \begin{bmatrix} \Lambda^{-1} & \Lambda^{-1} A^\top \\ A \Lambda^{-1} & L^{-1} + A \Lambda^{-1} A^\top \end{bmatrix}.$$

  Here $\Lambda$ and $L$ are two different precision matrices. You may use the formulas for the marginal and the conditional of a
  partitioned Gaussian.
parts:
  - type: open
    text: Find the marginal distribution $p(x)$.
    lines: 4
    solution: |
      A marginal of a Gaussian is Gaussian, and keeps its own blocks. Those of $x$ are the upper block of the mean and the upper left block of the covariance.
    model_answer: |
      $p(x) = N(x \mid \mu, \Lambda^{-1})$.
    rubric:
      - {points: 1, text: 'Gaussian, with the blocks that belong to $x$'}
      - {points: 1, text: 'The covariance is $\Lambda^{-1}$, not $\Lambda$'}
  - type: open
    text: Derive the conditional distribution $p(y \mid x)$, in its simplest form.
    lines: 10
    solution: |
      A conditional of a Gaussian is Gaussian, with

      $$\mu_{y \mid x} = \mu_y + \Sigma_{yx} \Sigma_{xx}^{-1} (x - \mu_x), \qquad \Sigma_{y \mid x} = \Sigma_{yy} - \Sigma_{yx} \Sigma_{xx}^{-1} \Sigma_{xy}.$$

      Both formulas contain the same product, so work it out first. The block $\Sigma_{yx}$ is the lower left one, and the inverse of $\Lambda^{-1}$ is $\Lambda$:

      $$\Sigma_{yx} \Sigma_{xx}^{-1} = A \Lambda^{-1} \Lambda = A.$$

      Put in this and the other blocks. In each line, two terms cancel:

      $$\begin{aligned}
      \mu_{y \mid x} &= A\mu + b + A (x - \mu) = Ax + b, \\
      \Sigma_{y \mid x} &= L^{-1} + A \Lambda^{-1} A^\top - A \Lambda^{-1} A^\top = L^{-1}.
      \end{aligned}$$
    model_answer: |
      $p(y \mid x) = N(y \mid Ax + b, L^{-1})$.
    rubric:
      - {points: 1, text: 'The conditioning formulas, with the right blocks'}
      - {points: 1, text: The mean $Ax + b$}
      - {points: 1, text: 'The covariance $L^{-1}$'}
  - type: numeric
    text: |
      Let $x$ and $y$ be numbers, with the joint mean $<< joint_mean >>$ and the covariance $<< joint >>$. What is the mean of $y$ given
      $x = << seen >>$?
    answer: conditional_mean
    solution: |
      Compare the numbers with the blocks. From $\Lambda^{-1} = << spread >>$ and $A \Lambda^{-1} = << joint[1][0] >>$ follows $A = << slope >>$. From
      $\mu = << centre >>$ and $A\mu + b = << joint_mean[1] >>$ follows $b = << offset >>$. So the mean is

      $$Ax + b = << slope >> \cdot << seen >> + << offset >> = << conditional_mean >>.$$
  - type: numeric
    text: What is the variance of $y$ given that $x$?
    answer: conditional_variance
    solution: |
      The variance is $L^{-1}$, whatever $x$ is. The lower right entry is $L^{-1} + A^2 \Lambda^{-1}$, so

      $$L^{-1} = << joint[1][1] >> - << slope >>^2 \cdot << spread >> = << conditional_variance >>.$$
