title: One deterministic denoising step
difficulty: medium
minutes: 5
solver: diffusion
given:
  sampler: ddim
draw:
  alpha_bars: '[uniform(0.75, 0.9, step=0.05), uniform(0.3, 0.6, step=0.05)]'
  xt: uniform(-2, 2, decimals=1, nonzero=True)
  predicted_noise: uniform(-1.2, 1.2, decimals=1, nonzero=True)
require:
  - abs(predicted_noise) > 0.3 and 0.4 < abs(x0_estimate[0]) < 2.5 and abs(previous[0]) > 0.3 and abs(previous[0] - xt) > 0.1
text: |
  In a diffusion model of a single number, the sample at step $t$ is $x_t = \sqrt{\bar\alpha_t} \, x_0 + \sqrt{1 - \bar\alpha_t} \, \varepsilon$,
  with $\bar\alpha_1 = << alpha_bars[0] >>$ and $\bar\alpha_2 = << alpha_bars[1] >>$.
  For $x_2 = << xt >>$, the network predicts the noise $\hat\varepsilon = << predicted_noise >>$.
parts:
  - text: Which estimate $\hat x_0$ of the clean sample does this prediction imply? Do not clip it.
    type: numeric
    answer: x0_estimate[0]
  - text: A deterministic DDIM step keeps both estimates and adds no fresh noise. What is $x_1$?
    type: numeric
    answer: previous[0]
