- id: ridge-gradient
  solver: matrix-gradient
  given:
    function: (X*w - y)^T*(X*w - y)/2 + lam*w^T*w/2
    variable: w
    at:
      X:
      - [2, 1]
      - [1, 2]
      - [0, 1]
      w: [1, -1]
      y: [7, 5, 1]
      lam: 2
  expect:
    value: [-16.0, -22.0]
- id: softmax-loss
  solver: matrix-gradient
  given:
    function: logsumexp(z) - y^T*z
    variable: z
    at:
      z: [1, 2, 0.5]
      y: [0, 1, 0]
  expect:
    value: [0.231223897622, -0.371468280788, 0.140244383166]
- id: quadratic-form
  solver: matrix-gradient
  given:
    function: x^T*A*x
    variable: x
    at:
      x: [1, 2]
      A:
      - [1, 3]
      - [0, 2]
  expect:
    value: [8.0, 11.0]
