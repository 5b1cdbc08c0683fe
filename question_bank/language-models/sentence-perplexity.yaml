title: Probability and perplexity of a sentence
difficulty: medium
minutes: 6
solver: ngram
draw:
  subjects: choice(["cats", "dogs", "foxes"], size=5)
  verbs: choice(["chase", "like"], size=5)
  objects: choice(["mice", "birds", "cats"], size=5)
  sentence: "[choice(subjects), choice(verbs), choice(objects)]"
steps:
  documents: "[[subjects[i], verbs[i], objects[i]] for i in range(5)]"
require:
  - sentence_probability > 0
  - count(factors, 1) <= 1
  - all([subjects[i] != objects[i] for i in range(5)]) and sentence[0] != sentence[2]
text: |
  A bigram model is estimated by relative frequencies, without smoothing, from these five sentences:

  <% for words in documents %>
  - `<s>` << words | join(" ") >> `</s>`
  <% endfor %>

  The test sentence is “`<s>` << sentence | join(" ") >> `</s>`”. The model predicts its three words and the end mark, but not the start mark.
parts:
  - text: What is the probability of the test sentence?
    type: numeric
    answer: sentence_probability
  - text: What is its perplexity, per predicted token?
    type: numeric
    answer: perplexity
