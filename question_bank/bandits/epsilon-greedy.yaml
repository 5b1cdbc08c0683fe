title: Sample means and an ε-greedy choice
difficulty: medium
minutes: 4
solver: bandit
given:
  arms: [A, B, C]
draw:
  pulled: shuffle(arms + arms + sample(arms, 2))
  quality: dict(zip(arms, shuffle([2, 4, 6])))
  paid: "[quality[arm] + integer(-2, 3) for arm in pulled]"
  epsilon: choice([0.06, 0.12, 0.15, 0.24, 0.3, 0.45])
steps:
  pulls: list(zip(pulled, paid))
ignore_mistakes: [initial-counted-as-pull]
text: |
  An agent has pulled the arms of a three-armed bandit eight times:

  << table({"Arm": pulled, "Reward": paid}, across=True) >>

  It estimates each arm's value by the mean of that arm's rewards, and chooses $\varepsilon$-greedily with $\varepsilon = << epsilon >>$.
  When it explores, all three arms are equally likely, the greedy one included.
parts:
  - text: What are the estimates of A, B and C?
    type: numeric
    answer: '[estimates["A"], estimates["B"], estimates["C"]]'
  - text: With what probabilities does it pull A, B and C next?
    type: numeric
    answer: "[probabilities[arm] for arm in arms]"
