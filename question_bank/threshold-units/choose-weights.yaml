title: Weights for a truth table
difficulty: medium
minutes: 6
solver: threshold-network
draw:
  signs: choice([-1, 1], size=3)
  sizes: shuffle([1, 1, choice([1, 2])])
  offset: integer(-3, 3)
  y: '[1 if dot(signs * sizes, [a, b, c]) + offset > 0 else 0 for a in [0, 1] for b in [0, 1] for c in [0, 1]]'
require:
  - 1 <= sum(y) <= 7
  - min(abs(flatten(units))) > 0
text: |
  A threshold unit gives $y = 1$ if $w_1 x_1 + w_2 x_2 + w_3 x_3 + b > 0$, and otherwise $y = 0$. It is to compute this truth table:

  << table({"$x_1$": points[:, 0], "$x_2$": points[:, 1], "$x_3$": points[:, 2], "$y$": y}, across=True) >>

  Give weights and a bias with which it does, and check them on all eight inputs.
type: open
answer: units
lines: 8
model_answer: One solution is $(w_1, w_2, w_3, b) = << flatten(units) >>$. Any weights that give the table are right.
rubric:
  - {points: 2, text: The weights and the bias give the right output on all eight inputs.}
  - {points: 1, text: The weighted sum of each input is worked out and compared with 0.}
