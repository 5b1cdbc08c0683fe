title: The share of points near the edge
difficulty: easy
minutes: 3
type: numeric
solver: neighbourhood-size
draw:
  dimensions: integer(5, 30)
  margin: choice([0.01, 0.02, 0.03, 0.04, 0.05])
steps:
  width: 1 - 2 * margin
require:
  - outside < 0.9
mistakes:
  one-end-only:
    why: Only one end of each feature's range was counted; there is a margin at both.
    instead: {width: 1 - margin}
  inner-share:
    why: This is the share of the points with no extreme feature; subtract it from 1.
    instead: {outside: volume}
text: |
  Each point of a data set has << dimensions >> independent features, all uniform on $[0, 1]$. A feature is called extreme if it is below
  << margin >> or above << 1 - margin >>. What is the probability that a point has at least one extreme feature?
answer: outside
solution: The points with no extreme feature fill a cube of side $1 - 2 \cdot << margin >> = << width >>$. All those outside it have at least one.
