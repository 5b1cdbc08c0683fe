title: Score of a point after two passes of the perceptron rule
difficulty: medium
minutes: 7
solver: perceptron
given:
  epochs: 2
draw:
  y: shuffle([1, -1, choice([1, -1])])
  # The classes lie on opposite sides of the origin.
  middle: integer(-2, 2, size=2, nonzero=True)
  X: outer(y, middle) + integer(-2, 2, size=[3, 2])
  # The weights start by pointing the wrong way, so that several updates are needed.
  initial_w: -sign(middle) * integer(1, 3, size=2)
  initial_b: integer(-3, 3)
  learning_rate: choice([0.5, 1])
  query: integer(-4, 5, size=2, nonzero=True)
require:
  - all(y * (X @ middle) > 0)
  - 3 <= update_count <= 4 and len(unique(X)) == 3
  - abs(score) >= 5 and b != 0
text: |
  A thermostat learns when to heat ($y = 1$) with a perceptron. It starts from $w = << initial_w >>$ and $b = << initial_b >>$, and makes two
  passes over these examples, each from left to right:

  << table({"$x_{}$": X, "$y$": y}, across=True) >>

  Whenever $y (w \cdot x + b) \le 0$, it adds $\eta y x$ to $w$ and $\eta y$ to $b$, with $\eta = << learning_rate >>$. What is the score
  $w \cdot x + b$ of $x = << query >>$ afterwards?
answer: score
decimals: 1
