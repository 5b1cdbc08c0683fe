title: From a weighted sum to a probability
difficulty: easy
minutes: 5
draw:
  w: uniform(0.15, 0.45, step=0.05)
  b: uniform(-0.6, -0.1, decimals=1)
  x: integer(5, 12)
steps:
  score: w * x + b
require:
  - 1.2 < score < 3.5
type: open
lines: 7
text: |
  A student models the probability of passing a test after $x$ hours of revision as $f(x) = << w >>x + << b >>$.

  Evaluate $f(<< x >>)$ and say what is wrong with the model. Name two functions that can be applied to $f(x)$ to keep the output within
  0 and 1, and explain which of them suits gradient descent.
model_answer: |
  Put in the hours:

  $$f(<< x >>) = << w >> \cdot << x >> + << b >> = << score >>.$$

  A probability cannot exceed 1. Other weights would not cure this, since every sloping line leaves the interval from 0 to 1.

  Two functions keep the output within it: the step, which is 1 for $f(x) > 0$ and else 0, and the sigmoid $1 / (1 + e^{-f(x)})$.

  Gradient descent moves the weights by the slope. The step's slope is zero wherever it exists, so the weights would never move. The sigmoid suits it, since
  it is smooth and its slope is nowhere zero.
rubric:
  - {points: 1, text: 'The value is right, and is seen to be no probability.'}
  - {points: 1, text: 'Two squashing functions are named, such as the step and the sigmoid.'}
  - {points: 1, text: The choice is explained by the slope.}
