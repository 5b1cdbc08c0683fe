title: Hierarchisches Clustering
minutes: 10
draw:
  x: sorted(integer(0, 30, size=5, distinct=True))
steps:
  D: abs(x[:, None] - x[None, :])
  link: 'lambda a, b: max([D[i][j] for i in a for j in b])'
  start: '[[i] for i in range(5)]'
  best: 'lambda cs: min([(i, j) for i in range(len(cs)) for j in range(i)], key=lambda ij: link(cs[ij[0]], cs[ij[1]]))'
  merge: 'lambda cs: [c for k, c in enumerate(cs) if k not in best(cs)] + [cs[best(cs)[0]] + cs[best(cs)[1]]]'
  zwei: iterate(merge, start, 3)
  h: max([link(c, c) for c in zwei])
text: |
  Die Punkte $<< x >>$ werden mit Complete Linkage geclustert. Auf welcher Höhe erfolgt die dritte Fusion?
answer: h
