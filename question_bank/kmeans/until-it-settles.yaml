title: Running k-means on a line until it settles
difficulty: medium
minutes: 6
solver: kmeans
draw:
  near: integer(8, 25) + integer(0, 14, size=integer(3, 5), distinct=True)
  far: max(near) + integer(10, 45) + integer(0, 16, size=7 - len(near), distinct=True)
  X: sorted(concat(near, far))
  initial_centers: sorted(sample(X[:4], 2))
steps:
  gap: centers[1][0] - centers[0][0]
require:
  - not tie and len(rounds) == 3 and min(rounds[-1]["sizes"]) >= 2
mistakes:
  upper-centre-reported:
    why: This is the position of the upper centre, not its distance from the lower one.
    instead: {gap: 'centers[1][0]'}
text: |
  Seven deliveries took << listed(X) >> minutes. They are clustered by k-means, with the centres starting at
  $c_1 = << initial_centers[0] >>$ and $c_2 = << initial_centers[1] >>$. How far apart are the two centres once no delivery changes its cluster any more?
answer: gap
decimals: 2
solution: The centres are $<< centers[1][0] >> - << centers[0][0] >> = << gap >>$ apart.
