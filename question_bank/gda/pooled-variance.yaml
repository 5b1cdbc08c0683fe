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
  # No offset reaches halfway across the gap, so no value lies in both classes.
  offsets: [-5, -4, -3, -2, -1, 0, 1, 1]
  spots: [-1, 0, 1, 2, 3, 4, 5]
draw:
  story: choice(stories)
  sizes: choice([[2, 4], [4, 2], [2, 5], [5, 2]])
  y: repeat(story["classes"], sizes)
  gap: integer(3, 4)
  near: sample(offsets, sizes[0])
  far: gap - array(sample(offsets, sizes[1]))
  spread: (sizes[0] * var(near) + sizes[1] * var(far)) / len(y)
  # The query is a spot that is clearly nearer to one mean, and where the posterior is not extreme.
  lead: ((spots - mean(far))^2 - (spots - mean(near))^2) / (2 * spread)
  spot: choice(spots[(abs(lead) > 0.2) & (-2.7 < lead + ln(sizes[0] / sizes[1]) < 1.38)])
  first: story["typical"] + integer(-4, 4)
  mirror: choice([-1, 1])
  X: first + mirror * concat(near, far)
  query: first + mirror * spot
steps:
  asked: story["classes"][0]
  other: story["classes"][1]
require:
  - spread > 1.2
  - 0.05 < distances[asked] < 9 and 0.05 < distances[other] < 9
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
