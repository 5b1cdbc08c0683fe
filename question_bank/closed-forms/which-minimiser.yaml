title: The minimiser of a penalised loss in matrix notation
difficulty: medium
minutes: 6
solver: matrix-minimiser
given:
  variable: w
draw:
  form: >-
    choice(["matrix(norm(X*w - y)^2 + k*norm(D*w)^2)", "matrix(norm(X*w - y)^2 + k*norm(w - v)^2)", "matrix(norm(D*(X*w - y))^2 + k*norm(w)^2)"])
  k: integer(2, 8)
steps:
  weight: k
  function: formula(form, k=weight)
ignore_mistakes: [not-inverted]
mistakes:
  errors-halved:
    why: The gradient of the squared errors lost its factor 2, which makes the penalty count twice as much.
    instead: {weight: 2 * k}
  penalty-halved:
    why: The gradient of the penalty lost its factor 2, which makes it count half as much.
    instead: {weight: k / 2}
text: |
  Capital letters are matrices, and small letters are column vectors. Which $w$ minimises

  $$J(w) = << expression >>?$$

  Assume that all the inverses exist.
answer: minimiser
