title: Macro F1 over three classes
difficulty: medium
minutes: 6
solver: confusion-matrix
given:
  labels: [gull, tern, skua]
draw:
  noise: choice([3, 5, 8, 12])
  confused: integer(0, noise, size=[3, 3])
  right: shuffle([integer(3, 8), integer(6, 18), integer(20, 45)])
steps:
  counts: confused + diag(right)
require:
  - 0.2 < f1_macro < 0.85
  - abs(f1_macro - accuracy) > 0.02
  - all(diag(counts) == max(counts, axis=1))
text: |
  An app tells three seabirds apart. Rows are the true species and columns the predicted ones.

  << table({"Species": labels, "gull": counts.T[0], "tern": counts.T[1], "skua": counts.T[2]}) >>

  What is the macro $F_1$ score, the plain mean of the three species' $F_1$ scores?
answer: f1_macro
decimals: 3
