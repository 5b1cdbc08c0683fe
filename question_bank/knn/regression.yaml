title: Regression by the nearest neighbours
difficulty: easy
minutes: 5
solver: knn
given:
  y: [1, 2, 3, 4, 5, 6, 7]
  norm: l1
draw:
  X: integer(1, 12, size=[7, 2])
  query: integer(4, 9, size=2)
  k: integer(3, 4)
  centre: choice([1, 12], size=2)
  level: integer(15, 70)
  demand: round(level * (14 - 0.5 * sum(abs(X - centre), axis=1)) * uniform(0.8, 1.2, size=7))
steps:
  nearest_demand: "[demand[row] for row in neighbours]"
  prediction: mean(nearest_demand)
require:
  - not distance_tie and min(distances) > 0 and len(unique(X)) == 7
  - prediction % 1 != 0.5
  - len(unique(demand)) == 7
mistakes:
  median-for-mean:
    why: The median of the neighbours' values was taken instead of their mean.
    instead:
      prediction: median(nearest_demand)
  weighted-by-distance:
    why: The neighbours were weighted by 1 over their distance; here they count equally.
    instead:
      prediction: sum([demand[row] / distances[row] for row in neighbours]) / sum([1 / distances[row] for row in neighbours])
text: |
  A city has bicycle stations at seven street corners, with these rentals a week:

  << table({"$x_{}$": X, "Rentals": demand}, across=True) >>

  It predicts the rentals of a new station as the plain mean over its << k >> nearest stations, by the $L_1$ (Manhattan)
  distance. What does it predict for the corner $q = << query >>$, to the nearest whole number?
answer: prediction
decimals: 0
solution: The neighbours have << listed(nearest_demand) >> rentals, and the mean of these is $<< prediction >>$.
