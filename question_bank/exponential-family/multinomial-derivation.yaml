title: The multinomial distribution as an exponential family
difficulty: hard
minutes: 18
solver: exponential-family
worked: false
given:
  density: >-
    factorial(n) / (factorial(m1) * factorial(m2) * factorial(n - m1 - m2))
    * mu1^m1 * mu2^m2 * (1 - mu1 - mu2)^(n - m1 - m2)
  variable: [m1, m2]
  parameter: [mu1, mu2]
draw:
  values: uniform(-1.5, 1.5, size=2, decimals=1, distinct=True, nonzero=True)
  asked: integer(1, 2)
steps:
  share: float(formula(expected_u[asked - 1], n=1, eta1=values[0], eta2=values[1]))
ignore_mistakes:
  [factor-in-exponent-lost, power-of-normaliser-lost, terms-of-exponent-added, sign-of-eta-lost, logarithm-forgotten,
  given-parameter-for-natural, divisor-for-factor, not-inverted, sign-lost-in-inverse, sign-of-log-partition,
  partition-without-logarithm,
  h-counted-in-g, term-of-exponent-missed]
mistakes:
  third-party-left-out:
    why: The third party has the natural parameter 0, so it adds $e^0 = 1$ to the denominator.
    instead:
      share: exp(values[asked - 1]) / sum(exp(values))
  sigmoid-for-softmax:
    why: This is the sigmoid of one natural parameter, which leaves out one of the three parties.
    instead:
      share: sigmoid(values[asked - 1])
text: |
  Each of $n$ voters picks one of three parties, with the probabilities $\mu_1$, $\mu_2$ and $\mu_3 = 1 - \mu_1 - \mu_2$. For a
  known $n$, the counts $m_1$, $m_2$ and $m_3 = n - m_1 - m_2$ have the probability

  $$p(m \mid \mu) = \frac{n!}{m_1! \, m_2! \, m_3!} \, \mu_1^{m_1} \mu_2^{m_2} \mu_3^{m_3}.$$
parts:
  - type: open
    text: |
      Write it as $h(m) \, g(\eta) \exp(\eta^\top u(m))$ with $u(m) = (m_1, m_2, m_3)$ and $g(\eta) = 1$. Why can these three
      natural parameters not vary freely?
    lines: 6
    solution: |
      Write each power as an exponential, by $t^c = \exp(c \ln t)$:

      $$p(m \mid \mu) = \frac{n!}{m_1! \, m_2! \, m_3!} \exp(m_1 \ln \mu_1 + m_2 \ln \mu_2 + m_3 \ln \mu_3).$$

      The factor in front has no parameter, so it is $h$. What multiplies $m_k$ is $\eta_k$. The probabilities $\mu_k = e^{\eta_k}$ add up to 1, so any two of the $\eta_k$ fix the third.
    model_answer: |
      $\eta_k = \ln \mu_k$ and $h = n! / (m_1! \, m_2! \, m_3!)$. The parameters are bound by $e^{\eta_1} + e^{\eta_2} + e^{\eta_3} = 1$.
    rubric:
      - {points: 1, text: '$\eta$ and $h$'}
      - {points: 1, text: The constraint}
  - type: open
    text: Now write it with $u(m) = (m_1, m_2)$. Give $\eta$ in terms of $\mu$, and $g$ in terms of $\eta$.
    lines: 9
    solution: |
      Put $m_3 = n - m_1 - m_2$ into the exponent, and collect the terms in $m_1$ and $m_2$:

      $$p(m \mid \mu) = h(m) \, \mu_3^n \exp\left(m_1 \ln \frac{\mu_1}{\mu_3} + m_2 \ln \frac{\mu_2}{\mu_3}\right).$$

      So $\eta_k = \ln(\mu_k / \mu_3)$ and $g = \mu_3^n$. To write $\mu_3$ in terms of $\eta$, use that $\mu_k = \mu_3 e^{\eta_k}$ and that the probabilities add up to 1:

      $$\mu_3 e^{\eta_1} + \mu_3 e^{\eta_2} + \mu_3 = 1 \quad \Rightarrow \quad \mu_3 = \frac{1}{1 + e^{\eta_1} + e^{\eta_2}}.$$
    model_answer: |
      $\eta_k = \ln(\mu_k / \mu_3)$ for $k = 1, 2$, and $g(\eta) = (1 + e^{\eta_1} + e^{\eta_2})^{-n}$, with the same $h$.
    rubric:
      - {points: 1, text: '$m_3$ eliminated, and the terms collected'}
      - {points: 1, text: Both natural parameters}
      - {points: 1, text: '$g$ written in $\eta$'}
  - type: numeric
    text: In the form with two natural parameters, let $\eta = << values >>$. What is $\mu_<< asked >>$?
    answer: share
    solution: |
      Put that $\mu_3$ into $\mu_k = \mu_3 e^{\eta_k}$:

      $$\mu_<< asked >> = \frac{e^{\eta_<< asked >>}}{1 + e^{\eta_1} + e^{\eta_2}} = \frac{<< exp(values[asked - 1]) >>}{1 + << sum_of(exp(values)) >>} = << share >>.$$
