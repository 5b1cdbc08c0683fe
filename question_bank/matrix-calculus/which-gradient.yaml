title: The gradient of a penalised loss in matrix notation
difficulty: medium
minutes: 5
solver: matrix-gradient
given:
  variable: w
draw:
  form: choice(["matrix(norm(y - X*w)^2 + k*w^T*A*w)", "matrix(norm(y - X*w)^2 + k*norm(A*w)^2)", "matrix((y - X*w)^T*A*(y - X*w) + k*w^T*w)"])
  k: integer(2, 8)
steps:
  function: formula(form, k=k)
text: |
  Let $w$ and $y$ be column vectors. $X$ and $A$ are square matrices, which need not be symmetric. What is the gradient of

  $$J(w) = << expression >>$$

  with respect to $w$, as a column vector?
answer: derivative
