title: Posterior among three classes with given priors
difficulty: medium
minutes: 6
solver: gda
given:
  covariance: identity
  stories:
    - {task: 'An app identifies a tree from the length and width of a leaf, in centimetres', survey: the forest, classes: [beech, elm, alder], typical: [9, 5]}
    - {task: 'A warden identifies a bird from the length and width of its egg, in millimetres', survey: the nests, classes: [robin, dunnock, sparrow], typical: [20, 15]}
    - {task: 'A sorter identifies a bean from its length and width, in millimetres', survey: the harvest, classes: [pinto, borlotti, kidney], typical: [13, 7]}
  # Each class has a region of its own: near the query, farther off, and farthest. No point lies in two classes.
  regions:
    - [[-1, 0], [0, -1], [-1, -1], [-1, 1], [-2, 0]]
    - [[1, 0], [1, -1], [2, 0], [2, -1], [1, -2], [2, 1]]
    - [[0, 2], [1, 2], [-1, 2], [1, 1], [2, 2], [-2, 2]]
draw:
  story: choice(stories)
  y: repeat(story["classes"], [2, 2, 2])
  offsets: '[sample(region, 2) for region in shuffle(regions)]'
  shares: probabilities(3, decimals=1)
  query: story["typical"] + integer(-1, 1, size=2)
  X: query + choice([-1, 1], size=2) * reshape(offsets, [6, 2])
  # A class is asked whose posterior is neither extreme nor near its prior.
  chances: softmax(ln(shares) - sum(mean(offsets, axis=1)^2, axis=1) / 2)
  asked: story["classes"][choice(flatnonzero((0.08 < chances < 0.8) & (abs(chances - shares) > 0.05)))]
steps:
  class_priors: dict(zip(story["classes"], shares))
require:
  - len(unique(list(distances.values()))) == 3
ignore_mistakes: [priors-dropped]
text: |
  << story.task >>. The labelled examples are:

  << table({"$x_{}$": X, "Class": y}, across=True) >>

  Each class is modelled as a Gaussian whose mean is the class average and whose covariance is the identity
  matrix. The priors come from a survey of << story.survey >>: << shares[0] >> for << story.classes[0] >>, << shares[1] >> for << story.classes[1] >> and
  << shares[2] >> for << story.classes[2] >>. What is the posterior probability of the class << asked >> at $x = << query >>$?
answer: posterior[asked]
decimals: 3
