title: The amplitude of a damped sinusoid in noise
difficulty: hard
minutes: 18
solver: signal-amplitude
worked: false
draw:
  decay: choice([0.2, 0.3, 0.4, 0.5, 1])
  angle: uniform(0.6, 1.4, decimals=1)
  samples: round(uniform(2, 9) * exp(-decay * array(range(4))) * sin(angle * array(range(4))) + normal(0, 0.15, size=4), 2)
steps:
  signal: formula("exp(-c * n) * sin(theta * n)", c=decay, theta=angle)
require:
  - amplitude > 1.5
text: |
  A plucked string is sampled as

  $$x[n] = A \, e^{-c n} \sin(\theta n) + w[n], \qquad n = 0, 1, \ldots, N - 1.$$

  The constants $c$ and $\theta$ are known, and angles are in radians. The $w[n]$ are independent and Gaussian, with mean 0
  and variance $\sigma^2$.
parts:
  - type: open
    text: Derive the maximum likelihood estimator of $A$.
    lines: 12
    solution: |
      Write $s[n] = e^{-cn} \sin(\theta n)$ for the known shape. Then $x[n]$ is Gaussian with the mean $A s[n]$. The samples are independent, so their densities multiply:

      $$L(A) = \prod_n \frac{1}{\sqrt{2\pi\sigma^2}} \exp\left(-\frac{(x[n] - A s[n])^2}{2\sigma^2}\right).$$

      The logarithm has its maximum at the same $A$, and turns the product into a sum:

      $$\ell(A) = -\frac{N}{2} \ln(2\pi\sigma^2) - \frac{1}{2\sigma^2} \sum_n (x[n] - A s[n])^2.$$

      Differentiate. By the chain rule, each square brings the inner factor $-s[n]$:

      $$\ell'(A) = \frac{1}{\sigma^2} \sum_n s[n] (x[n] - A s[n]) = \frac{1}{\sigma^2} \left(\sum_n x[n] s[n] - A \sum_n s[n]^2\right).$$

      This falls as $A$ grows, so its zero is the maximum. Set the bracket to 0 and solve for $A$.
    model_answer: |
      $\hat A = \sum_n x[n] s[n] / \sum_n s[n]^2$, where $s[n] = e^{-cn} \sin(\theta n)$.
    rubric:
      - {points: 1, text: The likelihood as a product of Gaussian densities}
      - {points: 1, text: Its logarithm}
      - {points: 1, text: 'The derivative by $A$, with the inner factor $s[n]$'}
      - {points: 1, text: 'The estimator, with the squared signal below'}
  - type: numeric
    text: |
      Let $c = << decay >>$ and $\theta = << angle >>$. The samples $x[0], \ldots, x[3]$ are << listed(samples) >>. What is the estimate of $A$?
    answer: amplitude
    points: 2
    solution: |
      <% set times = array([0, 1, 2, 3]) %>
      <% set shape = exp(-decay * times) * sin(angle * times) %>
      Work out the shape at each sample, with the calculator set to radians:

      << table({"$n$": times, "$x[n]$": samples, "$s[n]$": shape, "$x[n] s[n]$": samples * shape, "$s[n]^2$": shape * shape}) >>

      The estimate is the quotient of the sums of the last two columns:

      $$\hat A = \frac{<< dot(samples, shape) >>}{<< dot(shape, shape) >>} = << amplitude >>.$$
