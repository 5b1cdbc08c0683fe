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
draw:
  story: choice(stories)
  y: repeat(story["classes"], [2, 2, 2])
  centres: array(shuffle([[-1, -1], [1, choice([-1, 0])], [choice([0, 1]), 1]])) + story["typical"]
  X: repeat(centres, [2, 2, 2]) + integer(-1, 1, size=[6, 2])
  shares: probabilities(3, decimals=1)
  query: story["typical"] + integer(-1, 1, size=2)
  asked: choice(story["classes"])
steps:
  class_priors: dict(zip(story["classes"], shares))
require:
  - 0.08 < posterior[asked] < 0.8
  - abs(posterior[asked] - priors[asked]) > 0.05
  - 0.2 < min(list(distances.values())) and max(list(distances.values())) < 9
  - len(unique(list(distances.values()))) == 3
  - len(unique(X)) == 6
ignore_mistakes: [priors-dropped]
text: |
  << story.task >>. The labelled examples are:

  << table({"$x_{}$": X, "Class": y}, across=True) >>

  Each class is modelled as a Gaussian whose mean is the class average and whose covariance is the identity
  matrix. The priors come from a survey of << story.survey >>: << shares[0] >> for << story.classes[0] >>, << shares[1] >> for << story.classes[1] >> and
  << shares[2] >> for << story.classes[2] >>. What is the posterior probability of the class << asked >> at $x = << query >>$?
answer: posterior[asked]
decimals: 3
