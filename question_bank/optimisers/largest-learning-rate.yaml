title: The learning rates at which gradient descent converges
difficulty: medium
minutes: 5
solver: descent-convergence
draw:
  a: integer(1, 12)
  b: integer(1, 12)
  c: integer(-9, 9, nonzero=True)
  d: integer(-9, 9, nonzero=True)
steps:
  function: formula("a*x^2 + b*y^2 + c*x + d*y", a=a, b=b, c=c, d=d)
require:
  - max(a, b) >= 1.5 * min(a, b)
text: |
  Gradient descent with a constant learning rate $\eta$ minimises

  $$f(x, y) = << function >>.$$
parts:
  - text: The descent converges from every start exactly if $0 < \eta < \eta_{\max}$. What is $\eta_{\max}$?
    type: numeric
    answer: largest_rate
  - text: Which constant learning rate converges fastest from the worst start?
    type: numeric
    answer: best_rate
    solution: |
      A larger rate helps along the flat direction, but overshoots more along the steep one. The slower of the two sets the speed, so the best rate makes both factors equally large:

      $$1 - << curvatures[0] >> \eta = << curvatures[1] >> \eta - 1, \qquad \eta = \frac{2}{<< curvatures[0] + curvatures[1] >>} = << best_rate >>.$$
