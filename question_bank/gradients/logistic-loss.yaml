title: The gradient of the log loss
difficulty: medium
minutes: 12
solver: gradient
given:
  function: -y * log(sigmoid(b + w * x)) - (1 - y) * log(1 - sigmoid(b + w * x))
  variable: w
draw:
  at: '{"w": uniform(-1, 1, decimals=1, nonzero=True), "b": uniform(-1, 1, decimals=1), "x": integer(2, 5), "y": integer(0, 1)}'
steps:
  logit: at["b"] + at["w"] * at["x"]
require:
  - 0.2 < abs(logit) < 2.5
worked: false
text: |
  Logistic regression predicts $p = \sigma(b + wx)$, where $\sigma(z) = 1 / (1 + e^{-z})$. For the label $y \in \{0, 1\}$ its loss is
  $E = -y \ln p - (1 - y) \ln(1 - p)$.
parts:
  - type: open
    text: Express $\sigma'(z)$ through $\sigma(z)$, and use this to derive $\partial E / \partial w$ in its simplest form.
    lines: 10
    solution: |
      Differentiate $\sigma(z) = (1 + e^{-z})^{-1}$ by the chain rule, and split the result into two factors that add up to 1:

      $$\sigma'(z) = \frac{e^{-z}}{(1 + e^{-z})^2} = \frac{1}{1 + e^{-z}} \cdot \frac{e^{-z}}{1 + e^{-z}} = \sigma(z) (1 - \sigma(z)).$$

      The weight acts on $z = b + wx$, which acts on $p$, which acts on $E$. The chain rule has one factor for each link:

      $$\frac{\partial E}{\partial w} = \frac{\partial E}{\partial p} \cdot \frac{\partial p}{\partial z} \cdot \frac{\partial z}{\partial w} = \left(-\frac{y}{p} + \frac{1 - y}{1 - p}\right) \cdot p (1 - p) \cdot x.$$

      Multiplying $p (1 - p)$ into the bracket clears both fractions, and leaves $-y (1 - p) + (1 - y) p = p - y$.
    model_answer: |
      $\sigma'(z) = \sigma(z) (1 - \sigma(z))$, and $\partial E / \partial w = (p - y) \, x$.
    rubric:
      - {points: 1, text: "$\\sigma' = \\sigma (1 - \\sigma)$"}
      - {points: 1, text: The three factors of the chain rule}
      - {points: 1, text: 'The result $(p - y) \, x$'}
  - type: numeric
    text: What is $\partial E / \partial w$ at $w = << at["w"] >>$ and $b = << at["b"] >>$, for $x = << at["x"] >>$ and $y = << at["y"] >>$?
    answer: value
    solution: |
      First find the prediction, $p = \sigma(<< at["b"] >> + << at["w"] >> \cdot << at["x"] >>) = << sigmoid(logit) >>$. Then

      $$\frac{\partial E}{\partial w} = (p - y) \, x = (<< sigmoid(logit) >> - << at["y"] >>) \cdot << at["x"] >> = << value >>.$$
