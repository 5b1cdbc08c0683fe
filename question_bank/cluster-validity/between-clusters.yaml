title: The sums of squares within and between clusters
difficulty: medium
minutes: 6
solver: silhouette
given:
  assignments: [A, A, B, B, B, C, C, C]
draw:
  within: integer(1, 4, size=8)
  between: integer(3, 9, size=2)
steps:
  X: cumsum(within + [0, 0, between[0], 0, 0, between[1], 0, 0])
require:
  - sum(X[2:5]) % 3 == 0 and sum(X[5:]) % 3 == 0 and sum(X[:2]) % 2 == 0 and sum(X) % 2 == 0
text: |
  Eight parcels are clustered by their weight in kilograms:

  << table({"Weight": X, "Cluster": assignments}, across=True) >>
parts:
  - type: numeric
    text: What is the within-cluster sum of squares, which adds up each parcel's squared distance from the mean of its cluster?
    answer: within_ss
  - type: numeric
    text: What share of the total sum of squares lies between the clusters? Give a number between 0 and 1.
    answer: between_ss / total_ss
    decimals: 3
    tolerance: 0.001
    solution: The share is $<< between_ss >> / << total_ss >> = << between_ss / total_ss >>$.
