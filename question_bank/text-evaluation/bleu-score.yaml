title: The BLEU score of a translation
difficulty: medium
minutes: 6
solver: bleu
given:
  order: 2
draw:
  who: sample(["girl", "farmer", "guard", "cook"], 2)
  did: sample(["carried", "took", "brought"], 2)
  what: sample(["box", "bag", "basket"], 2)
  place: sample(["house", "kitchen", "barn"], 2)
  adjective: choice(["heavy", "small", "red"])
  slips: bernoulli(0.4, size=4)
  ending: choice([[], ["yesterday"], ["last", "night"]])
  opening: choice([["the"], ["then", "the"]])
  link: choice([["into"], ["to"], []])
steps:
  reference: '["the", who[0], did[0], "a", adjective, what[0], "into", "the", place[0]] + ending'
  references: "[reference]"
  candidate: 'opening + [who[slips[0]], did[slips[1]], "the", what[slips[2]]] + link + ["the", place[slips[3]]]'
require:
  - matches[1] >= 2
  - len(candidate) < len(reference)
text: |
  A translation system is scored against one reference.

  | | Sentence |
  | :-- | :-- |
  | Reference | << reference | join(" ") >> |
  | Candidate | << candidate | join(" ") >> |

  Use BLEU with n-grams up to the length << order >> at equal weights, clipped counts and no smoothing.
  A candidate of $c$ words that is shorter than the reference of $r$ words has the brevity penalty $e^{1 - r/c}$.
parts:
  - text: What are the clipped unigram precision and the clipped bigram precision?
    type: numeric
    answer: precisions
  - text: What is the BLEU score, on the scale from 0 to 1?
    type: numeric
    answer: bleu
