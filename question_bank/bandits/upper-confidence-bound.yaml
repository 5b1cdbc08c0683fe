title: Upper confidence bounds
difficulty: medium
minutes: 4
solver: bandit
given:
  arms: [A, B, C]
draw:
  shown: shuffle([choice([4, 5]), choice([10, 20]), choice([25, 40, 50])])
  clicks: "[clip(round(n * uniform(0.2, 0.7)), 1, n) for n in shown]"
  c: choice([0.5, 1, 2])
steps:
  initial: dict(zip(arms, clicks / shown))
  initial_counts: dict(zip(arms, shown))
  bounds: "[ucb[arm] for arm in arms]"
require:
  - sorted(bounds)[2] - sorted(bounds)[1] > 0.03
text: |
  A news site treats three headlines as the arms of a bandit. A click is the reward 1, and no click is 0.

  << table({"Headline": arms, "Times shown": shown, "Clicks": clicks}) >>

  It next shows the headline with the highest bound $Q + c \sqrt{(\ln t) / N}$. Here $Q$ is the headline's mean reward, $N$ is how often it was shown,
  $t = << sum(shown) >>$ is the total so far, and $c = << c >>$. What are the bounds of A, B and C?
type: numeric
answer: bounds
