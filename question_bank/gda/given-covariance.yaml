title: Class posterior with correlated features
difficulty: hard
minutes: 8
solver: gda
given:
  stories:
    - {task: A vet measures two blood markers in six calves, one: a calf, classes: [healthy, ill], typical: [5, 6]}
    - {task: 'An engineer measures two vibrations, in mm/s, of six bearings', one: a bearing, classes: [sound, worn], typical: [4, 4]}
    - {task: A grower measures the sugar in percent and a colour score of six pears, one: a pear, classes: [unripe, ripe], typical: [10, 4]}
  # No offset reaches halfway across the gap, so no point lies in both classes.
  offsets: [[0, 0], [1, 0], [0, 1], [-1, 0], [0, -1], [1, -1], [-1, 1], [-1, -1], [-2, 0], [0, -2], [-2, 1], [1, -2]]
  spots: [[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [1, 2], [2, 0], [2, 1], [2, 2], [-1, 1], [1, -1]]
draw:
  story: choice(stories)
  sizes: choice([[2, 4], [4, 2]])
  y: repeat(story["classes"], sizes)
  variances: integer(2, 5, size=2)
  cross: choice([-1, 1] if prod(variances) < 7 else [-2, -1, 1, 2])
  covariance: "[[variances[0], cross], [cross, variances[1]]]"
  gap: choice([[2, 1], [1, 2], [2, 2], [3, 1], [1, 3]])
  lower: sample(offsets, sizes[0])
  upper: gap - array(sample(offsets, sizes[1]))
  centres: "[mean(lower, axis=0), mean(upper, axis=0)]"
  # The query is a spot without an example, clearly nearer to one mean, where the posterior is not extreme.
  is_free: all(any(spots[:, None] != concat(lower, upper), axis=2), axis=1)
  lead: (spots - mean(centres, axis=0)) @ solve(covariance, centres[1] - centres[0])
  spot: choice(spots[is_free & (abs(lead) > 0.3) & (-2.4 < lead + ln(sizes[1] / sizes[0]) < 1.38)])
  first: story["typical"] + integer(0, 2, size=2)
  X: first + concat(lower, upper)
  query: first + spot
steps:
  usual: story["classes"][0]
  asked: story["classes"][1]
require:
  - min(centres[1] - centres[0]) >= 1
  - 0.2 < distances[usual] < 9 and 0.2 < distances[asked] < 9
text: |
  << story.task >>:

  << table({"$x_{}$": X, "State": y}, across=True) >>

  She models each state as a Gaussian with its own mean, the class average, and the shared covariance

  $$\Sigma = << covariance >>.$$

  The priors are the class frequencies. What is the posterior probability that << story.one >> with $x = << query >>$ is << asked >>?
answer: posterior[asked]
decimals: 3
