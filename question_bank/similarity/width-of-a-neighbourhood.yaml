title: How wide a neighbourhood is in many dimensions
difficulty: easy
minutes: 3
type: numeric
solver: neighbourhood-size
draw:
  dimensions: integer(4, 16)
  examples: choice([1000, 2000, 5000, 10000])
  neighbours: choice([5, 10, 20, 25, 50])
text: |
  A data set has << examples >> points, spread uniformly over the cube $[0, 1]^{<< dimensions >>}$. A smaller cube inside it is to hold
  << neighbours >> of the points on average. How long must its side be?
answer: side
