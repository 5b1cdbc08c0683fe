title: The sinusoidal encoding of a position
difficulty: easy
minutes: 3
solver: positional-encoding
given:
  width: 4
draw:
  positions: integer(2, 30)
  base: choice([25, 100, 400])
require:
  - min(abs(flatten(encodings))) > 0.08
text: |
  A small transformer has the model dimension $d = << width >>$. It encodes the position $p$ by a vector with the entries

  $$e_{2i} = \sin\frac{p}{<< base >>^{2i/d}}, \qquad e_{2i+1} = \cos\frac{p}{<< base >>^{2i/d}}, \qquad i = 0, 1.$$

  Angles are in radians. What is the encoding $(e_0, e_1, e_2, e_3)$ of the position $p = << positions >>$?
type: numeric
answer: flatten(encodings)
