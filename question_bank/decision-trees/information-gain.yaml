title: Information gain of a split
difficulty: medium
minutes: 6
solver: split-gain
draw:
  children: '[[integer(4, 16), integer(1, 4)], [integer(1, 5), integer(4, 16)]]'
  splits: '{"contract": children}'
require:
  - information_gain["contract"] > 0.1
  - abs(sum(children[0]) - sum(children[1])) >= 3
text: |
  A telephone company grows a decision tree to predict who leaves. At one node it considers a split on the kind of contract:

  << table({"Contract": ["monthly", "yearly"], "Left": children.T[0], "Stayed": children.T[1]}) >>

  What is the information gain of this split, in bits?
answer: information_gain["contract"]
decimals: 3
