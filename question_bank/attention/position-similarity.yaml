title: The dot product of two positional encodings
difficulty: medium
minutes: 5
solver: positional-encoding
given:
  width: 4
draw:
  first: integer(1, 9)
  gap: integer(1, 12)
  base: choice([16, 25, 100])
  positions: "[first, first + gap]"
steps:
  similarity: dot(encodings[0], encodings[1])
require:
  - abs(similarity) > 0.3
ignore_mistakes: [sine-and-cosine-swapped]
text: |
  A small transformer has the model dimension $d = << width >>$. It encodes the position $p$ by a vector with the entries

  $$e_{2i} = \sin\frac{p}{<< base >>^{2i/d}}, \qquad e_{2i+1} = \cos\frac{p}{<< base >>^{2i/d}}, \qquad i = 0, 1.$$

  Angles are in radians. What is the dot product of the encodings of the positions << positions[0] >> and << positions[1] >>?
type: numeric
answer: similarity
solution: |
  Multiply the two encodings entry by entry, and add:

  $$<< dot_of(encodings[0], encodings[1]) >> = << similarity >>.$$

  There is a shorter way. Since $\sin a \sin b + \cos a \cos b = \cos(b - a)$, each pair of entries gives one cosine:

  $$\cos << gap >> + \cos\frac{<< gap >>}{<< sqrt(base) >>} = << similarity >>.$$

  So the dot product depends only on the distance between the two positions.
