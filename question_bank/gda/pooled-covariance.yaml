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
  # Each class's deviations sum to zero, so that its mean is whole: they are u and -u, or a triangle's corners.
  triangles:
    - [[1, 0], [0, 1], [-1, -1]]
    - [[1, 1], [-1, 1], [0, -2]]
    - [[1, 1], [1, -1], [-2, 0]]
    - [[2, 0], [0, 2], [-2, -2]]
    - [[2, -1], [-1, 2], [-1, -1]]
    - [[2, 1], [-2, 1], [0, -2]]
    - [[1, 2], [1, -2], [-2, 0]]
    - [[2, 0], [0, 1], [-2, -1]]
    - [[1, 0], [0, 2], [-1, -2]]
    - [[2, 2], [-1, 1], [-1, -3]]
    - [[2, 2], [1, -1], [-3, -1]]
  spots: [[0, -1], [0, 1], [1, -1], [1, 0], [1, 1], [2, -1], [2, 0], [2, 1], [1, -2], [1, 2]]
draw:
  story: choice(stories)
  sizes: choice([[2, 3], [3, 2]])
  y: repeat(story["classes"], sizes)
  u: integer(-2, 2, size=2, nonzero=True)
  triangle: choice([-1, 1], size=2) * array(shuffle(choice(triangles)))
  deviations: concat([u, -u], triangle) if sizes[0] == 2 else concat(triangle, [u, -u])
  gap: "[integer(1, 3), integer(-3, 3, nonzero=True)]"
  # The query is a spot without an example, clearly nearer to one mean, where the posterior is not extreme.
  is_free: all(any(spots[:, None] != (repeat([[0, 0], gap], sizes) + deviations), axis=2), axis=1)
  lead: (spots - gap / 2) @ solve(deviations.T @ deviations / 5, gap)
  spot: choice(spots[is_free & (abs(lead) > 0.2) & (-2.4 < lead + ln(sizes[1] / sizes[0]) < 1.38)])
  first: story["typical"] + integer(0, 2, size=2)
  X: repeat([first, first + gap], sizes) + deviations
  query: first + spot
steps:
  usual: story["classes"][0]
  asked: story["classes"][1]
require:
  - len(unique(X)) == 5
  - scatter[0][1] != 0 and cond(scatter) < 12
  - 0.1 < distances[usual] < 9 and 0.1 < distances[asked] < 9
text: |
  << story.task >>:

  << table({"$x_{}$": X, "Class": y}, across=True) >>

  It fits Gaussian discriminant analysis by maximum likelihood. The priors are the class frequencies, each class has its
  own mean $\mu_c$, and both share the pooled covariance: the sum of $(x - \mu_c)(x - \mu_c)^\top$ over all examples, each
  about its own class's mean, divided by 5.
  What is the posterior probability that a << story.one >> with $x = << query >>$ is << asked >>?
answer: posterior[asked]
decimals: 3
