title: The sums of squares within and between clusters
difficulty: medium
minutes: 6
solver: silhouette
given:
  assignments: [A, A, B, B, B, C, C, C]
draw:
  # These gaps give each cluster a whole mean.
  within: choice([[1, 1], [2, 2], [3, 3], [4, 4], [1, 4], [4, 1]], size=2)
  between: integer(5, 12, size=2)
  X: cumsum(concat([integer(1, 4), choice([2, 4]), between[0]], within[0], [between[1]], within[1]))
require:
  - sum(X) % 2 == 0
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
