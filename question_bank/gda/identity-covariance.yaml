title: Class posterior with identity covariance
difficulty: medium
minutes: 6
solver: gda
given:
  covariance: identity
  stories:
    - {task: 'A winery tells two grape varieties, A and B, apart by their sugar $x_1$ in percent and their acid $x_2$ in g/l.', class: variety, one: sample, typical: [20, 6]}
    - {task: 'A museum tells two beetle species, A and B, apart by their length $x_1$ and width $x_2$ in millimetres.', class: species, one: beetle, typical: [13, 5]}
    - {task: 'A mill tells two types of wheat, A and B, apart by their protein $x_1$ and moisture $x_2$ in percent.', class: type, one: batch, typical: [11, 12]}
  offsets: [[0, 0], [1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1], [2, 0], [0, 2]]
draw:
  story: choice(stories)
  sizes: choice([[2, 4], [4, 2], [2, 5], [5, 2]])
  y: '["A"] * sizes[0] + ["B"] * sizes[1]'
  first: story["typical"] + integer(0, 2, size=2)
  gap: choice([-1, 1], size=2) * array(choice([[2, 1], [1, 2], [2, 2], [3, 1], [1, 3]]))
  X: concat(first + array(sample(offsets, sizes[0])), first + gap + array(sample(offsets, sizes[1])))
  query: first + round(gap * uniform(0.2, 0.9, size=2))
require:
  - 0.08 < posterior["A"] < 0.8
  - 0.6 < abs(distances["A"] - distances["B"])
  - 0.2 < min(list(distances.values())) and max(list(distances.values())) < 9
  - len(unique(X)) == len(y)
text: |
  << markup(story.task) >> Its labelled examples are:

  << table({"$x_{}$": X, "Class": y}, across=True) >>

  It uses Gaussian discriminant analysis: each class is Gaussian with its own mean and the identity matrix as
  covariance. The means are the class averages, and the priors are the class frequencies.
  What is the posterior probability that a << story.one >> with $x = << query >>$ is of << story.class >> A?
answer: posterior["A"]
decimals: 3
