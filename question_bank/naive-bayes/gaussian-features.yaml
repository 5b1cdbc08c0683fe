title: Gaussian naive Bayes with two features
difficulty: hard
minutes: 8
solver: gaussian-naive-bayes
given:
  deviations:
    - [[-1, 0, 1], [-2, 0, 2], [-2, 1, 1], [-1, -1, 2], [-3, 1, 2]]
    - [[-1, -1, 1, 1], [-2, -1, 1, 2], [-2, 0, 0, 2], [-3, -1, 1, 3], [-1, -1, -1, 3]]
draw:
  ddof: integer(0, 1)
  sizes: shuffle([3, 4])
  y: '["A"] * sizes[0] + ["B"] * sizes[1]'
  centres: integer(10, 14, size=[2, 2]) + array([8, 0])
  first: "[centres[0][j] + array(shuffle(choice(deviations[sizes[0] - 3]))) for j in range(2)]"
  second: "[centres[1][j] + array(shuffle(choice(deviations[sizes[1] - 3]))) for j in range(2)]"
  X: columns(concat(first[0], second[0]), concat(first[1], second[1]))
  query: integer(10, 14, size=2) + array([8, 0])
require:
  - len(unique(X)) == 7
  - 0.08 < posterior["A"] < 0.85
  - min(factors["A"]) > 0.01 and min(factors["B"]) > 0.01
  - abs(log(likelihood["A"] / likelihood["B"])) > 0.25
text: |
  A botanist measures the length $x_1$ and the width $x_2$, in millimetres, of seeds of two species.

  << table({"$x_{}$": X, "Species": y}, across=True) >>

  Fit Gaussian naive Bayes: each feature has its own mean and variance in each species. For a species with $n$ seeds,
  the variance divides by $n<% if ddof %> - 1<% endif %>$. The priors are the species' shares of the seeds. What is the
  posterior probability that a seed with $x = << query >>$ is of species A?
answer: posterior["A"]
decimals: 3
