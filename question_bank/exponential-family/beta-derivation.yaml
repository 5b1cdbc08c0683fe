title: The beta distribution as an exponential family
difficulty: medium
minutes: 12
solver: exponential-family
worked: false
given:
  density: gamma(a + b) / (gamma(a) * gamma(b)) * x^(a - 1) * (1 - x)^(b - 1)
draw:
  first: integer(1, 6)
  second: integer(1, 6)
steps:
  normaliser: int(formula(g, eta1=first, eta2=second))
ignore_mistakes:
  [factor-in-exponent-lost, power-of-normaliser-lost, terms-of-exponent-added, sign-of-eta-lost, logarithm-forgotten,
  given-parameter-for-natural, divisor-for-factor, not-inverted, sign-lost-in-inverse, sign-of-log-partition,
  partition-without-logarithm,
  h-counted-in-g]
text: |
  The beta density on $0 < x < 1$, with the unknown parameters $a > 0$ and $b > 0$, is

  $$p(x \mid a, b) = \frac{\Gamma(a + b)}{\Gamma(a) \, \Gamma(b)} \, x^{a - 1} (1 - x)^{b - 1}.$$
parts:
  - type: open
    text: |
      Write it as $h(x) \, g(\eta) \exp(\eta^\top u(x))$ with $h(x) = 1$ and $u(x) = (\ln x, \ln(1 - x))$. Give $\eta$ in terms of
      $a$ and $b$, and $g$ in terms of $\eta$.
    lines: 9
    solution: |
      Write each power as an exponential, by $t^c = \exp(c \ln t)$:

      $$p(x \mid a, b) = \frac{\Gamma(a + b)}{\Gamma(a) \, \Gamma(b)} \exp((a - 1) \ln x + (b - 1) \ln(1 - x)).$$

      What multiplies $\ln x$ is $\eta_1$, and what multiplies $\ln(1 - x)$ is $\eta_2$. The factor in front has no $x$, so it is $g$. To write it in terms of
      $\eta$, put in $a = \eta_1 + 1$ and $b = \eta_2 + 1$.
    model_answer: |
      $\eta = (a - 1, b - 1)$, and

      $$g(\eta) = \frac{\Gamma(\eta_1 + \eta_2 + 2)}{\Gamma(\eta_1 + 1) \, \Gamma(\eta_2 + 1)}.$$
    rubric:
      - {points: 1, text: The powers written as an exponential}
      - {points: 1, text: Both natural parameters}
      - {points: 1, text: '$g$ written in $\eta$'}
  - type: numeric
    text: What is $g(\eta)$ for $\eta = (<< first >>, << second >>)$? Recall that $\Gamma(k)$ is $(k - 1)!$ for a whole $k \ge 1$.
    answer: normaliser
    solution: |
      Put $\eta$ into $g$, and write each $\Gamma(k)$ as $(k - 1)!$:

      $$g(\eta) = \frac{\Gamma(<< first + second + 2 >>)}{\Gamma(<< first + 1 >>) \, \Gamma(<< second + 1 >>)} = \frac{<< first + second + 1 >>!}{<< first >>! \cdot << second >>!} = << normaliser >>.$$
