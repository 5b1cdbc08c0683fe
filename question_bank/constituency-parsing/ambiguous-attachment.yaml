title: The probabilities of an ambiguous sentence
difficulty: medium
minutes: 7
solver: cky
draw:
  sentence: choice([["children", "watch", "birds", "with", "cameras"], ["chefs", "serve", "fish", "on", "plates"], ["people", "read", "books", "in", "parks"]])
  verb_attachment: uniform(0.1, 0.6, decimals=1)
  noun_rules: probabilities(4)
steps:
  left: '["S", "VP", "VP", "PP", "NP", "NP", "NP", "NP", "V", "P"]'
  right: '["NP VP", "V NP", "VP PP", "P NP", "NP PP", sentence[0], sentence[2], sentence[4], sentence[1], sentence[3]]'
  chances: concat([1, 1 - verb_attachment, verb_attachment, 1], noun_rules, [1, 1])
  grammar: '[left[i] + " -> " + right[i] + " [" + str(chances[i]) + "]" for i in range(10)]'
require:
  - verb_attachment != noun_rules[0]
text: |
  A probabilistic context-free grammar has the start symbol S and these rules:

  | Rule | Probability | Rule | Probability |
  | :-- | :-: | :-- | :-: |
  <% for i in range(5) %>
  | << left[i] >> → << right[i] >> | << chances[i] >> | << left[i + 5] >> → << right[i + 5] >> | << chances[i + 5] >> |
  <% endfor %>

  Parse the sentence “<< sentence | join(" ") >>”.
parts:
  - text: What is the probability of its most probable parse tree?
    type: numeric
    answer: best_probability
    points: 2
  - text: What is the probability of the sentence?
    type: numeric
    answer: sentence_probability
