title: TD(0) along an episode
difficulty: medium
minutes: 5
solver: td-learning
given:
  method: td0
draw:
  V: integer(1, 8, size=2, distinct=True)
  paid: concat(integer(-3, 3, size=2), [integer(4, 12)])
  learning_rate: choice([0.1, 0.2, 0.5])
  discount: choice([0.5, 0.8, 0.9])
steps:
  initial: '{"A": V[0], "B": V[1]}'
  experience: '[["A", paid[0], "B"], ["B", paid[1], "A"], ["A", paid[2], "end"]]'
require:
  - min(abs(errors)) > 1 and min(abs(updated)) > 0.5
text: |
  An agent evaluates its policy by TD(0), with the learning rate $\alpha = << learning_rate >>$ and the discount $\gamma = << discount >>$.
  Its estimates are $V(A) = << V[0] >>$ and $V(B) = << V[1] >>$, and the end of an episode is worth 0. Then it sees this episode:

  << table({"State": ["A", "B", "A"], "Reward": paid, "Next state": ["B", "A", "end"]}) >>

  It updates after every transition, and each update uses the newest estimates. What are $V(A)$ and $V(B)$ after the episode?
type: numeric
answer: '[table["A"], table["B"]]'
points: 2
