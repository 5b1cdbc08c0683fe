title: The variance of a new observation under a Gaussian process
difficulty: medium
minutes: 6
type: numeric
solver: gaussian-process
draw:
  own: integer(4, 9)
  shared: integer(1, 6, size=3)
  y: integer(-3, 3, size=2)
  noise_variance: choice([0.5, 1, 2])
steps:
  matrix: '[[own, shared[0], shared[1]], [shared[0], own, shared[2]], [shared[1], shared[2], own]]'
require:
  - min(eigenvalues(matrix)) > 0.5 and explained_variance > 1
text: |
  Under a Gaussian process prior with the mean 0, the values $f(x_1)$, $f(x_2)$ and $f(x_3)$ have the covariance matrix

  $$<< matrix >>.$$

  Each observation $y_i$ is $f(x_i)$ plus independent Gaussian noise of variance << noise_variance >>. You observe $y_1 = << y[0] >>$ and $y_2 = << y[1] >>$.
  What is the variance of the observation $y_3$, given these two?
answer: predictive_variance
