title: Gini impurity after a three-way split
difficulty: easy
minutes: 5
solver: split-gain
draw:
  children: >-
    [[integer(1, 6), integer(1, 6)], [integer(6, 25), integer(0, 2)], [integer(1, 3), integer(5, 20)]]
  splits: '{"soil": children}'
text: |
  A tree that predicts whether seedlings survive splits a node three ways, by soil:

  << table({"Soil": ["clay", "loam", "sand"], "Survived": children.T[0], "Died": children.T[1]}) >>

  What Gini impurity remains after the split, as the mean over the children weighted by their sizes?
answer: weighted_gini["soil"]
decimals: 3
