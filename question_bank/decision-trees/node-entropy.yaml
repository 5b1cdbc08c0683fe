title: Entropy of a node
difficulty: easy
minutes: 3
solver: impurity
draw:
  class_counts: "[shuffle(concat(integer(6, 45), integer(1, 9, size=3)))]"
steps:
  counts: class_counts[0]
require:
  - max(counts) > 0.45 * sum(counts)
text: |
  A node of a decision tree that routes support tickets holds these training examples:

  << table({"Team": ["billing", "delivery", "returns", "repairs"], "Tickets": counts}, across=True) >>

  What is the entropy of the node's class distribution, in bits?
answer: entropy[0]
decimals: 3
