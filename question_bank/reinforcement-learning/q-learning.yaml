title: Two updates of Q-learning
difficulty: medium
minutes: 5
solver: td-learning
given:
  method: q-learning
  moves: [left, right]
draw:
  Q: reshape(integer(1, 9, size=4, distinct=True), [2, 2])
  first: choice(moves)
  paid: integer(-3, 6, size=2, nonzero=True)
  learning_rate: choice([0.2, 0.4, 0.5])
  discount: choice([0.5, 0.8, 0.9])
steps:
  second: moves[argmin(Q[1])]
  initial: '{"A": dict(zip(moves, Q[0])), "B": dict(zip(moves, Q[1]))}'
  experience: '[["A", first, paid[0], "B"], ["B", second, paid[1], "A"]]'
require:
  - min(abs(errors)) > 1 and min(abs(updated)) > 0.5
  - updated[0] > Q[0][1 - index(moves, first)]
text: |
  An agent has these action values:

  << table({"State": ["A", "B"], "left": Q[:, 0], "right": Q[:, 1]}) >>

  In state A it goes << first >>, gets the reward $<< paid[0] >>$ and reaches B. There it goes << second >>, gets the reward $<< paid[1] >>$ and is back in A.
  It applies the Q-learning update after each move, with the learning rate $\alpha = << learning_rate >>$ and the discount $\gamma = << discount >>$.
parts:
  - text: What is $Q(A, \text{<< first >>})$ after the first update?
    type: numeric
    answer: updated[0]
  - text: What is $Q(B, \text{<< second >>})$ after the second update?
    type: numeric
    answer: updated[1]
