title: The sample covariance maximises the likelihood
difficulty: hard
minutes: 25
solver: gaussian-mle
worked: false
draw:
  X: integer(1, 6, size=2) + integer(-3, 3, size=[4, 2])
require:
  - all(sum(X, axis=0) % 2 == 0) and abs(covariance[0][1]) > 0.4 and det(covariance) > 1
text: |
  The points $x_1, \ldots, x_N$ in $D$ dimensions are independent draws from $N(\mu, \Sigma)$. The maximum likelihood mean is their
  average $\bar x$.
parts:
  - type: open
    text: |
      Derive the maximum likelihood covariance. You may ignore that $\Sigma$ must be symmetric and positive definite, and use
      $\partial \ln \det P / \partial P = P^{-\top}$ and $\partial \operatorname{tr}(PB) / \partial P = B^\top$.
    lines: 12
    solution: |
      The draws are independent, so the log likelihood is the sum of their log densities. Write $e_n = x_n - \bar x$ and $P = \Sigma^{-1}$, so that
      $\ln \det \Sigma = -\ln \det P$:

      $$\ell = -\frac{ND}{2} \ln 2\pi + \frac{N}{2} \ln \det P - \frac{1}{2} \sum_n e_n^\top P e_n.$$

      To use the given derivatives, we need a trace. A number is its own trace, and a trace does not change when its first factor moves to the end:

      $$\sum_n e_n^\top P e_n = \sum_n \operatorname{tr}(P e_n e_n^\top) = N \operatorname{tr}(PC), \qquad \text{where } C = \frac{1}{N} \sum_n e_n e_n^\top.$$

      The first term of $\ell$ does not depend on $P$. The given rules differentiate the other two:

      $$\frac{\partial \ell}{\partial P} = \frac{N}{2} P^{-\top} - \frac{N}{2} C^\top.$$

      This is 0 when $P^{-1} = C$, and $P^{-1}$ is $\Sigma$. It is a maximum, because $\ln \det P$ is concave and the trace is linear in $P$.
    model_answer: |
      $\hat\Sigma = C = \frac{1}{N} \sum_n (x_n - \bar x)(x_n - \bar x)^\top$.
    rubric:
      - {points: 1, text: The log likelihood}
      - {points: 1, text: The quadratic forms as a trace}
      - {points: 1, text: 'The derivative, set to 0'}
      - {points: 1, text: 'The sample covariance, which divides by $N$'}
  - type: open
    text: Is the estimate symmetric? When is it positive definite? Justify both.
    lines: 6
    solution: |
      Transposing a product reverses its factors, so $(e_n e_n^\top)^\top = e_n e_n^\top$. A sum of symmetric matrices is symmetric.

      Positive definite means that $v^\top C v > 0$ for every $v \ne 0$. As $v^\top e_n$ and $e_n^\top v$ are the same number,

      $$v^\top C v = \frac{1}{N} \sum_n (v^\top e_n)(e_n^\top v) = \frac{1}{N} \sum_n (v^\top e_n)^2 \ge 0.$$

      A sum of squares is 0 only if every term is. That means $v^\top x_n = v^\top \bar x$ for all $n$: the points lie in one hyperplane, at right angles to $v$.
      Any $D$ or fewer points do.
    model_answer: |
      It is always symmetric and positive semidefinite. It is positive definite unless all points lie in one hyperplane, so it needs $N > D$.
    rubric:
      - {points: 1, text: 'Symmetric, with a reason'}
      - {points: 1, text: 'Positive semidefinite, and definite unless the points lie in a hyperplane'}
  - type: numeric
    text: The points are << listed(X) >>. What is the off-diagonal entry of the maximum likelihood covariance?
    answer: covariance[0][1]
    solution: |
      <% set centre = sum(X, axis=0) / len(X) %>
      <% set gaps = transpose(X - centre) %>
      The average is $\bar x = << centre >>$. Subtract it from each point:

      << table({"$n$": [1, 2, 3, 4], "First entry of $e_n$": gaps[0], "Second entry": gaps[1], "Product": gaps[0] * gaps[1]}, across=True) >>

      The off-diagonal entry of $C$ is the average of the products, with the divisor $N$ and not $N - 1$:

      $$C_{12} = \frac{<< sum_of(gaps[0] * gaps[1]) >>}{4} = << covariance[0][1] >>.$$
