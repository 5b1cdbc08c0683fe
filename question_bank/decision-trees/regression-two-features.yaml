title: A regression tree chooses between two features
difficulty: medium
minutes: 6
type: numeric
solver: regression-tree
given:
  max_depth: 1
  features: [weekend, rain]
draw:
  X: shuffle([[0, 0], [0, 1], [1, 0], [1, 1]] + choice([[[0, 0], [1, 1]], [[0, 1], [1, 0]]]))
  weekend_gain: integer(3, 12)
  rain_loss: integer(3, 12)
  noise: integer(-2, 2, size=6)
  usual: integer(16, 30)
  query: integer(0, 1, size=2)
steps:
  y: usual + X @ [weekend_gain, -rain_loss] + noise
require:
  - abs(weekend_gain - rain_loss) >= 3
text: |
  A shop predicts how many bicycles it rents out in a day. In the features, 1 means yes and 0 means no.

  << table({"Weekend": X.T[0], "Rain": X.T[1], "Rentals": y}, across=True) >>

  A regression tree makes one split, on the feature that leaves the lower sum of squared errors, and each leaf predicts the mean of its days.
  What does it predict for a << "rainy" if query[1] else "dry" >> << "day at the weekend" if query[0] else "weekday" >>?
answer: prediction
decimals: 2
tolerance: 0.01
