title: ROUGE recalls of a summary
difficulty: medium
minutes: 5
solver: bleu
given:
  order: 2
draw:
  who: sample(["council", "city", "mayor"], 2)
  did: sample(["approved", "backed", "announced"], 2)
  what: sample(["bridge", "school", "library"], 2)
  adjective: sample(["new", "second", "larger"], 2)
  slips: bernoulli(0.35, size=4)
  ending: choice([["on", "monday"], ["despite", "some", "protests"], ["after", "months", "of", "debate"]])
  kept: choice([[], ["today"], ending])
steps:
  reference: '["the", who[0], did[0], "plans", "for", "a", adjective[0], what[0]] + ending'
  references: "[reference]"
  candidate: '["the", who[slips[0]], did[slips[1]], "a", adjective[slips[2]], what[slips[3]]] + kept'
require:
  - matches[1] >= 2
mistakes:
  precision-for-recall:
    why: The matches were divided by the number of n-grams in the summary; a recall divides by the number in the reference.
    instead: {recalls: precisions}
text: |
  A system's summary is scored against one reference.

  | | Sentence |
  | :-- | :-- |
  | Reference | << reference | join(" ") >> |
  | Summary | << candidate | join(" ") >> |

  What are the ROUGE-1 recall and the ROUGE-2 recall? Each n-gram of the summary can match only one n-gram of the reference. There are no start or end marks.
type: numeric
answer: recalls
worked: false
solution: |
  ROUGE-$n$ recall is the share of the reference's n-grams that the summary has too. The reference has << len(reference) >> words, and so << len(reference) - 1 >> bigrams.

  The shared words are <% for word in candidate if word in reference %>“<< word >>”<< "." if loop.last else ", " >><% endfor %>

  $$\text{ROUGE-1} = \frac{<< matches[0] >>}{<< len(reference) >>} = << recalls[0] >>$$

  The shared bigrams are <% for i in range(len(candidate) - 1) if candidate[i] in reference[:-1] and reference[index(reference, candidate[i]) + 1] == candidate[i + 1] %>“<< candidate[i] >> << candidate[i + 1] >>”<< "." if loop.last else ", " >><% endfor %>

  $$\text{ROUGE-2} = \frac{<< matches[1] >>}{<< len(reference) - 1 >>} = << recalls[1] >>$$
