title: Class posterior with a pooled covariance matrix
difficulty: hard
minutes: 8
solver: gda
given:
  covariance: pooled
  stories:
    - {task: 'A bank measures the lower and upper margins, in millimetres, of five banknotes', one: note, classes: [genuine, forged], typical: [8, 9]}
    - {task: 'A fishery measures the fat and the protein, in percent, of five salmon', one: salmon, classes: [wild, farmed], typical: [7, 18]}
    - {task: 'A foundry measures the tin and the lead, in percent, of five bronze castings', one: casting, classes: [sound, brittle], typical: [10, 5]}
draw:
  story: choice(stories)
  sizes: choice([[2, 3], [3, 2]])
  y: repeat(story["classes"], sizes)
  first: story["typical"] + integer(0, 2, size=2)
  second: first + [integer(1, 3), integer(-2, 2, nonzero=True)]
  u: integer(-2, 2, size=2, nonzero=True)
  v: integer(-2, 2, size=2)
  w: integer(-2, 2, size=2)
steps:
  # Each class's deviations sum to zero, so that its mean is whole.
  deviations: "[u, -u, v, w, -v - w] if sizes[0] == 2 else [v, w, -v - w, u, -u]"
  X: array([first] * sizes[0] + [second] * sizes[1]) + deviations
  query: first + [sign(second[0] - first[0]), -sign(u[1])]
  usual: story["classes"][0]
  asked: story["classes"][1]
require:
  - 0.08 < posterior[asked] < 0.8
  - 0.4 < abs(distances[asked] - distances[usual])
  - 0.1 < min(list(distances.values())) and max(list(distances.values())) < 9
  - scatter[0][1] != 0 and cond(scatter) < 12
  - len(unique(X)) == 5
text: |
  << story.task >>:

  << table({"$x_{}$": X, "Class": y}, across=True) >>

  It fits Gaussian discriminant analysis by maximum likelihood. The priors are the class frequencies, each class has its
  own mean $\mu_c$, and both share the pooled covariance: the sum of $(x - \mu_c)(x - \mu_c)^\top$ over all examples, each
  about its own class's mean, divided by 5.
  What is the posterior probability that a << story.one >> with $x = << query >>$ is << asked >>?
answer: posterior[asked]
decimals: 3
