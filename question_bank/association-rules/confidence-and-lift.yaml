title: Confidence and lift of a rule
difficulty: easy
minutes: 5
solver: association-rules
draw:
  items: choice([["bread", "butter", "eggs", "jam", "milk"], ["basil", "cheese", "olives", "pasta", "wine"], ["glue", "ink", "paper", "pens", "tape"]])
  X: bernoulli(0.6, size=[8, 5])
  picked: sample(range(5), 3)
steps:
  antecedent: '[items[i] for i in sorted(picked[:2])]'
  consequent: '[items[picked[2]]]'
require:
  - min(sum(X, axis=1)) >= 2 and max(sum(X, axis=0)) < 8
  - 2 <= support_count < min(side_counts) and side_counts[0] != side_counts[1] and lift != 1
text: |
  A shop records eight baskets:

  | Basket | Items |
  | --- | --- |
  <% for basket in X %>
  | << loop.index >> | <% for i in range(5) if basket[i] %><< items[i] >><< "" if loop.last else ", " >><% endfor %> |
  <% endfor %>

  Consider the rule {<< listed(antecedent) >>} → {<< listed(consequent) >>}.
parts:
  - type: numeric
    text: What is its confidence, as a number between 0 and 1?
    answer: confidence
  - type: numeric
    text: What is its lift?
    answer: lift
