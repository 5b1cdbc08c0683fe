title: The local outlier factor of a reading
difficulty: hard
minutes: 10
solver: outlier-density
given:
  k: 2
  row: E
  names: [A, B, C, D, E]
draw:
  gaps: integer(1, 6, size=3)
  jump: integer(7, 20)
  lowest: integer(40, 60)
steps:
  X: cumsum(concat([lowest], gaps, [jump]))
require:
  - not tie and len(unique(gaps)) == 3
  - gaps[0] != gaps[1] + gaps[2] and gaps[0] + gaps[1] != gaps[2]
text: |
  Five sensors report these temperatures. The distance $d$ between two sensors is the difference of their temperatures.

  << table({"Sensor": names, "Temperature": X}, across=True) >>

  A sensor's neighbours are the $k = << k >>$ nearest other sensors, and $d_k(o)$ is the distance from $o$ to the farther of its neighbours.
  The local reachability density of $p$ is 1 divided by the mean of $\max(d_k(o), d(p, o))$ over the neighbours $o$ of $p$.
parts:
  - type: numeric
    text: What is the local reachability density of E?
    answer: lrd
  - type: numeric
    text: What is the local outlier factor of E, which is the mean local reachability density of its neighbours divided by its own?
    answer: lof
    points: 2
