title: The average relative density of a point
difficulty: medium
minutes: 7
solver: outlier-density
given:
  names: [A, B, C, D, E]
  k: 2
draw:
  crowd: integer(0, 8, size=[4, 2])
  stray: integer(7, 16, size=2)
  order: shuffle(range(5))
steps:
  places: '[(list(crowd) + [stray])[i] for i in order]'
  distances: '[[sum(abs(a - b)) for b in places] for a in places]'
  row: names[index(order, 4)]
require:
  - len(unique(places)) == 5 and not tie and relative_density < 0.6 and density == min(densities)
text: |
  The table shows the distances between five logins to a server.

  << table({"": names, "A": distances[0], "B": distances[1], "C": distances[2], "D": distances[3], "E": distances[4]}) >>

  The density of a login is 1 divided by the mean distance to its $k = << k >>$ nearest other logins. Its average relative density is its
  density divided by the mean density of those neighbours.
parts:
  - type: numeric
    text: What is the density of << row >>?
    answer: density
  - type: numeric
    text: What is the average relative density of << row >>?
    answer: relative_density
    points: 2
