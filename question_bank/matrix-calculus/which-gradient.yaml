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
  weight: k
  function: formula(form, k=weight)
mistakes:
  penalty-halved:
    why: The penalty's gradient is half of what it should be; $w$ occurs twice in the penalty, and each place gives a term.
    instead: {weight: k / 2}
text: |
  Let $w$ and $y$ be column vectors. $X$ and $A$ are square matrices, which need not be symmetric. What is the gradient of

  $$J(w) = << expression >>$$

  with respect to $w$, as a column vector?
answer: derivative
solution: |
  Two rules are enough to check this. The gradient of $u^\top M u$ by $u$ is $(M + M^\top) u$, which is $2u$ for a squared norm.
  If $u = y - Xw$, the gradient by $w$ is $-X^\top$ times that by $u$.
