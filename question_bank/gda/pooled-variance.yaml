title: Class posterior with a pooled variance
difficulty: medium
minutes: 6
solver: gda
given:
  covariance: pooled
  stories:
    - {task: 'A biologist records the length $x$, in centimetres, of trout from a lake and from a river', one: a trout, unit: cm, classes: [lake, river], typical: 26}
    - {task: 'An ornithologist records the weight $x$, in grams, of sparrows from a town and from a farm', one: a sparrow, unit: g, classes: [town, farm], typical: 29}
    - {task: 'A botanist records the height $x$, in centimetres, of orchids from a meadow and from a wood', one: an orchid, unit: cm, classes: [meadow, wood], typical: 35}
draw:
  story: choice(stories)
  sizes: choice([[2, 4], [4, 2], [2, 5], [5, 2]])
  y: repeat(story["classes"], sizes)
  first: story["typical"] + integer(-4, 4)
  second: first + choice([-5, -4, -3, 3, 4, 5])
  X: normal(repeat([first, second], sizes), 2.2, decimals=0)
  query: integer(min(first, second) + 1, max(first, second) - 1)
steps:
  asked: story["classes"][0]
  other: story["classes"][1]
require:
  - 0.06 < posterior[asked] < 0.8
  - 0.4 < abs(distances[asked] - distances[other])
  - 0.05 < min(list(distances.values())) and max(list(distances.values())) < 9
  - shared_covariance[0][0] > 1.2
  - not any([value in list(X[sizes[0]:]) for value in X[:sizes[0]]])
ignore_mistakes: [covariance-not-inverted]
mistakes:
  times-variance:
    why: The squared difference was multiplied by the variance; it is divided by it.
    instead:
      precision: shared_covariance
text: |
  << markup(story.task) >>:

  << table({"$x$": X, "Origin": y}, across=True) >>

  She fits Gaussian discriminant analysis by maximum likelihood. The priors are the class frequencies, each class has its
  own mean, and both share one pooled variance, whose estimate divides by the number of examples, $n = << len(y) >>$.
  What is the posterior probability that << story.one >> of << query >> << story.unit >> comes from the << asked >>?
answer: posterior[asked]
decimals: 3
