title: Weights after one pass of the perceptron rule
difficulty: easy
minutes: 5
solver: perceptron
given:
  epochs: 1
draw:
  y: shuffle([1, 1, -1, -1])
  # The classes lie on opposite sides of the origin.
  side: choice([-1, 1], size=2)
  X: outer(y, side) * integer(1, 4, size=[4, 2])
  initial_w: integer(-9, 9, size=2, nonzero=True)
  initial_b: integer(-2, 2)
  learning_rate: choice([0.2, 0.4, 0.5])
require:
  - 2 <= update_count <= 3 and min(abs(w)) >= 0.5 and len(unique(X)) == 4
text: |
  A perceptron that filters comments starts from $w = << initial_w >>$ and $b = << initial_b >>$, and visits these examples once, from left to right:

  << table({"$x_{}$": X, "$y$": y}, across=True) >>

  Whenever $y (w \cdot x + b) \le 0$, it adds $\eta y x$ to $w$ and $\eta y$ to $b$, with $\eta = << learning_rate >>$. What is $w$ afterwards?
answer: w
decimals: 1
