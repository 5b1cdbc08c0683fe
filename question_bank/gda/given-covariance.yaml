title: Class posterior with correlated features
difficulty: hard
minutes: 8
solver: gda
given:
  stories:
    - {task: A vet measures two blood markers in six calves, one: a calf, classes: [healthy, ill], typical: [5, 6]}
    - {task: 'An engineer measures two vibrations, in mm/s, of six bearings', one: a bearing, classes: [sound, worn], typical: [4, 4]}
    - {task: A grower measures the sugar in percent and a colour score of six pears, one: a pear, classes: [unripe, ripe], typical: [10, 4]}
draw:
  story: choice(stories)
  sizes: choice([[2, 4], [4, 2]])
  y: repeat(story["classes"], sizes)
  first: story["typical"] + integer(0, 2, size=2)
  gap: integer(1, 3, size=2)
  X: repeat([first, first + gap], sizes) + integer(-2, 2, size=[6, 2])
  variances: integer(2, 5, size=2)
  cross: choice([-2, -1, 1, 2])
  query: first + integer(0, 2, size=2)
steps:
  covariance: "[[variances[0], cross], [cross, variances[1]]]"
  usual: story["classes"][0]
  asked: story["classes"][1]
require:
  - det(covariance) >= 3
  - 0.08 < posterior[asked] < 0.8
  - 0.6 < abs(distances[asked] - distances[usual])
  - 0.2 < min(list(distances.values())) and max(list(distances.values())) < 9
  - len(unique(X)) == 6 and min(means[asked] - means[usual]) >= 1
text: |
  << story.task >>:

  << table({"$x_{}$": X, "State": y}, across=True) >>

  She models each state as a Gaussian with its own mean, the class average, and the shared covariance

  $$\Sigma = << covariance >>.$$

  The priors are the class frequencies. What is the posterior probability that << story.one >> with $x = << query >>$ is << asked >>?
answer: posterior[asked]
decimals: 3
