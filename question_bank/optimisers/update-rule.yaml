title: A step of gradient descent in symbols
difficulty: medium
minutes: 5
solver: descent-convergence
given:
  variable: [w]
draw:
  a: integer(2, 6)
  b: integer(1, 7)
  c: integer(1, 9)
steps:
  function: formula("(a*w - b)^2 + c*w^2", a=a, b=b, c=c)
text: |
  A model has one weight $w$. Its squared error plus a penalty is

  $$L(w) = (<< a >>w - << b >>)^2 + << c >>w^2.$$

  It is trained by gradient descent with a constant learning rate $\eta > 0$.
parts:
  - text: Write the weight after one step as a formula in the present weight $w$ and in $\eta$.
    type: formula
    answer: update[0]
  - text: Which learning rate reaches the minimum in a single step, from every start?
    type: numeric
    answer: best_rate
