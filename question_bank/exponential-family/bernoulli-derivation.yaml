title: The Bernoulli distribution as an exponential family
difficulty: easy
minutes: 10
solver: exponential-family
worked: false
given:
  density: mu^x * (1 - mu)^(1 - x)
  natural: eta
draw:
  value: uniform(-2.5, 2.5, decimals=1, nonzero=True)
steps:
  probability: float(formula(expected_u[0], eta=value))
ignore_mistakes:
  [factor-in-exponent-lost, power-of-normaliser-lost, terms-of-exponent-added, sign-of-eta-lost, logarithm-forgotten,
  given-parameter-for-natural, divisor-for-factor, not-inverted, sign-lost-in-inverse, sign-of-log-partition,
  partition-without-logarithm,
  h-counted-in-g, term-of-exponent-missed]
mistakes:
  odds-for-probability:
    why: This is $e^\eta$, the odds $\mu / (1 - \mu)$, which still have to be solved for $\mu$.
    instead:
      probability: exp(value)
  other-outcome:
    why: This is $g(\eta)$, the probability of $x = 0$.
    instead:
      probability: 1 - probability
text: |
  A bit $x \in \{0, 1\}$ has the distribution $p(x \mid \mu) = \mu^x (1 - \mu)^{1 - x}$, with $0 < \mu < 1$.
parts:
  - type: open
    text: Write it as $h(x) \, g(\eta) \exp(\eta x)$ with $h(x) = 1$. Give $\eta$ in terms of $\mu$, and $g$ in terms of $\eta$.
    lines: 8
    solution: |
      Any positive number is the exponential of its logarithm. Write $p$ that way, and collect the terms in $x$:

      $$p(x \mid \mu) = \exp(x \ln \mu + (1 - x) \ln(1 - \mu)) = (1 - \mu) \exp\left(x \ln \frac{\mu}{1 - \mu}\right).$$

      What multiplies $x$ is $\eta$, and the factor in front is $g$. To write $g$ in terms of $\eta$, solve for $\mu$:

      $$e^\eta = \frac{\mu}{1 - \mu} \quad \Rightarrow \quad \mu = \frac{e^\eta}{1 + e^\eta} \quad \Rightarrow \quad 1 - \mu = \frac{1}{1 + e^\eta}.$$
    model_answer: |
      $\eta = \ln \frac{\mu}{1 - \mu}$ and $g(\eta) = 1 / (1 + e^\eta)$.
    rubric:
      - {points: 1, text: 'The density as an exponential, with the terms in $x$ collected'}
      - {points: 1, text: '$\eta$ is the log odds'}
      - {points: 1, text: '$g$ written in $\eta$'}
  - type: numeric
    text: What is $P(x = 1)$ if $\eta = << value >>$?
    answer: probability
    solution: |
      The probability of $x = 1$ is $\mu$, which we have just written in terms of $\eta$:

      $$\mu = \frac{e^\eta}{1 + e^\eta} = \frac{<< exp(value) >>}{<< 1 + exp(value) >>} = << probability >>.$$
