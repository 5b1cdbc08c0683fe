title: The return of rewards that repeat for ever
difficulty: medium
minutes: 4
solver: discounted-return
draw:
  rewards: "[integer(-9, -1)]"
  repeat: "[integer(-3, -1), integer(5, 15)]"
  discount: choice([0.5, 0.6, 0.75, 0.8, 0.9])
require:
  - abs(total) > 1
ignore_mistakes: [not-discounted]
text: |
  A delivery robot first drives to its depot, for the reward $R_1 = << rewards[0] >>$. From then on it loads and delivers in turn, for ever:
  $R_2 = << repeat[0] >>$, $R_3 = << repeat[1] >>$, $R_4 = << repeat[0] >>$, $R_5 = << repeat[1] >>$, and so on.
  The return from time $t$ is $G_t = R_{t+1} + \gamma R_{t+2} + \gamma^2 R_{t+3} + \dots$, with $\gamma = << discount >>$.
parts:
  - text: What is $G_1$?
    type: numeric
    answer: returns[1]
  - text: What is $G_0$?
    type: numeric
    answer: total
