title: Three forward steps of a diffusion model at once
difficulty: medium
minutes: 5
solver: diffusion
draw:
  betas: sorted(uniform(0.05, 0.4, step=0.05, size=3, distinct=True))
  x0: uniform(-2, 2, step=0.5, size=2, nonzero=True, distinct=True)
  noise: uniform(-1.5, 1.5, decimals=1, size=2, nonzero=True)
require:
  - min(abs(noisy)) > 0.3 and min(abs(noise)) > 0.3
text: |
  Step $t$ of a diffusion model's forward process draws $x_t$ from $\mathcal{N}(\sqrt{1 - \beta_t} \, x_{t-1}, \beta_t I)$.
  The schedule is $(\beta_1, \beta_2, \beta_3) = << betas >>$, and the clean sample is $x_0 = << x0 >>$.
parts:
  - text: The three steps can be taken at once, as $x_3 = a x_0 + b \varepsilon$ with standard normal noise $\varepsilon$ and $b > 0$. What are $a$ and $b$?
    type: numeric
    answer: '[signal_scale, noise_scale]'
  - text: What is $x_3$ for the noise $\varepsilon = << noise >>$?
    type: numeric
    answer: noisy
