title: Write down the derivative of an activation
difficulty: medium
minutes: 5
type: formula
solver: gradient
draw:
  form: choice(["a / (1 + exp(-k * z))", "a * log(1 + exp(k * z))", "a * z * exp(-k * z^2)", "a * z / (k + z^2)"])
  height: integer(1, 5)
  steepness: integer(2, 7)
steps:
  function: formula(form, a=height, k=steepness)
text: |
  A unit turns its input $z$ into

  $$f(z) = << function >>.$$

  Backpropagation needs its derivative. What is $f'(z)$?
answer: derivative
