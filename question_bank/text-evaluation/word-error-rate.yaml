title: The word error rate of a transcript
difficulty: easy
minutes: 4
solver: edit-distance
given:
  sentences:
    - [[please, send, the, four, new, reports, to, my, office], [peas, sent, a, for, knew, resorts, two, by, offers]]
    - [[we, will, meet, at, eight, near, the, old, town, hall], [he, well, meat, it, ate, here, a, cold, down, haul]]
    - [[set, an, alarm, for, nine, in, the, morning], [sat, and, alum, four, mine, on, a, warning]]
    - [[i, would, like, to, buy, two, tickets, for, the, late, show], [eye, wood, light, too, by, do, crickets, four, a, lake, snow]]
draw:
  sentence: choice(sentences)
  source: sentence[0]
  places: shuffle(range(len(source)))
  misheard: places[2:2 + integer(1, 3)]
  dropped: places[:2]
  filler: integer(0, len(source) - 1)
steps:
  heard: "[[] if i in dropped else [sentence[1][i] if i in misheard else source[i]] for i in range(len(source))]"
  target: '[word for i in range(len(source)) for word in (["uh"] if i == filler else []) + list(heard[i])]'
require:
  - distance == len(misheard) + 3
text: |
  A speech recogniser writes down what it hears.

  | | Sentence |
  | :-- | :-- |
  | Said | << source | join(" ") >> |
  | Written | << target | join(" ") >> |

  Inserting, deleting or substituting a word each counts as one error, and every written word counts, fillers included.
  What is the word error rate of the best alignment, as a fraction of 1?
type: numeric
answer: error_rate
