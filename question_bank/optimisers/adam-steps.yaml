title: Two steps of Adam
difficulty: hard
minutes: 7
solver: optimizer-steps
given:
  method: adam
  steps: 2
  epsilon: 0
draw:
  start: uniform(-0.5, 0.5, decimals=1, nonzero=True)
  g: integer(-6, 6, size=2, nonzero=True)
  learning_rate: choice([0.2, 0.3, 0.5])
  beta1: choice([0.8, 0.9])
  beta2: choice([0.9, 0.95, 0.99])
steps:
  given_gradients: "[[g[0]], [g[1]]]"
require:
  - max(abs(g)) >= 2 * min(abs(g))
  - min(abs(flatten(path))) > 0.05
text: |
  Adam trains a weight $\theta$. In step $t = 1, 2, \dots$ it gets the gradient $g_t$ and computes

  $$m_t = \beta_1 m_{t-1} + (1 - \beta_1) g_t, \qquad s_t = \beta_2 s_{t-1} + (1 - \beta_2) g_t^2,$$

  $$\theta_t = \theta_{t-1} - \eta \frac{\hat m_t}{\sqrt{\hat s_t}}, \qquad \hat m_t = \frac{m_t}{1 - \beta_1^t}, \qquad \hat s_t = \frac{s_t}{1 - \beta_2^t}.$$

  The usual small $\varepsilon$ is left out. Take $\eta = << learning_rate >>$, $\beta_1 = << beta1 >>$, $\beta_2 = << beta2 >>$, $m_0 = s_0 = 0$ and $\theta_0 = << start >>$.
  The first two mini-batches give $g_1 = << g[0] >>$ and $g_2 = << g[1] >>$.
parts:
  - text: What is $\theta_1$?
    type: numeric
    answer: path[0][0]
  - text: What is $\theta_2$?
    type: numeric
    answer: path[1][0]
    points: 2
