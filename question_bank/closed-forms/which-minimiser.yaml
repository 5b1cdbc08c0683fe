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
  function: formula(form, k=k)
text: |
  Capital letters are matrices, and small letters are column vectors. Which $w$ minimises

  $$J(w) = << expression >>?$$

  Assume that all the inverses exist.
answer: minimiser
