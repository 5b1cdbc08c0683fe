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
  # No offset reaches halfway across the gap, so no point lies in both classes.
  offsets: [[0, 0], [1, 0], [0, 1], [-1, 0], [0, -1], [1, -1], [-1, 1], [-1, -1], [2, -1], [-1, 2]]
  spots: [[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [1, 2], [2, 0], [2, 1], [2, 2]]
draw:
  story: choice(stories)
  sizes: choice([[2, 4], [4, 2], [2, 5], [5, 2]])
  y: '["A"] * sizes[0] + ["B"] * sizes[1]'
  gap: choice([[2, 1], [1, 2], [2, 2], [3, 1], [1, 3]])
  class_a: sample(offsets, sizes[0])
  class_b: gap - array(sample(offsets, sizes[1]))
  # The query is a spot without an example, clearly nearer to one mean, where the posterior is not extreme.
  is_free: all(any(spots[:, None] != concat(class_a, class_b), axis=2), axis=1)
  lead: sum((spots - mean(class_b, axis=0))^2 - (spots - mean(class_a, axis=0))^2, axis=1) / 2
  spot: choice(spots[is_free & (abs(lead) > 0.3) & (-2.4 < lead + ln(sizes[0] / sizes[1]) < 1.38)])
  first: story["typical"] + integer(0, 2, size=2)
  mirror: choice([-1, 1], size=2)
  X: first + mirror * concat(class_a, class_b)
  query: first + mirror * spot
require:
  - 0.2 < distances["A"] < 9 and 0.2 < distances["B"] < 9
text: |
  << markup(story.task) >> Its labelled examples are:

  << table({"$x_{}$": X, "Class": y}, across=True) >>

  It uses Gaussian discriminant analysis: each class is Gaussian with its own mean and the identity matrix as
  covariance. The means are the class averages, and the priors are the class frequencies.
  What is the posterior probability that a << story.one >> with $x = << query >>$ is of << story.class >> A?
answer: posterior["A"]
decimals: 3
