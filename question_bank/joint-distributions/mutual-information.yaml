title: Entropies and mutual information of two variables
difficulty: medium
minutes: 7
solver: joint-table
given:
  base: 2
draw:
  flipped: integer(1, 6, size=2)
  zeros_kept: integer(12, 28)
  table: array([[zeros_kept, flipped[0]], [flipped[1], 50 - zeros_kept - sum(flipped)]]) / 50
require:
  - mutual_information > 0.12
  - abs(side_entropies[0] - side_entropies[1]) > 0.03
text: |
  A bit $X$ is sent over a noisy line, and $Y$ is received. Their joint distribution is:

  | | $Y = 0$ | $Y = 1$ |
  | :-- | :-: | :-: |
  | $X = 0$ | << table[0][0] >> | << table[0][1] >> |
  | $X = 1$ | << table[1][0] >> | << table[1][1] >> |
parts:
  - text: What is the joint entropy $H(X, Y)$, in bits?
    type: numeric
    answer: joint_entropy
  - text: What is the mutual information $I(X; Y)$, in bits?
    type: numeric
    answer: mutual_information
