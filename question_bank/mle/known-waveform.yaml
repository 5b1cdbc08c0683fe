title: The strength of an echo with a known shape
difficulty: medium
minutes: 6
solver: signal-amplitude
draw:
  ratio: choice([0.6, 0.7, 0.8, 0.9])
  angle: uniform(0.3, 0.7, decimals=1)
  # Without a gain, the first sample would be nearly the answer.
  gain: choice([0.3, 0.4, 0.5, 0.6, 1.5, 2, 2.5, 3])
  samples: round(uniform(1.5, 12) * gain * ratio^array(range(4)) * cos(angle * array(range(4))) + normal(0, 0.3, size=4), 1)
steps:
  signal: formula("g * r^n * cos(theta * n)", g=gain, r=ratio, theta=angle)
text: |
  A sonar receives $x[n] = A \cdot << gain >> \cdot << ratio >>^n \cos(<< angle >> n) + w[n]$, with the angle in radians. The noise $w[n]$ is
  independent and Gaussian, with mean 0 and a constant variance. The samples for $n = 0, 1, 2, 3$ are << listed(samples) >>.
  What is the maximum likelihood estimate of $A$?
answer: amplitude
decimals: 2
