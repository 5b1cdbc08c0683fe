title: The support of a sequential pattern
difficulty: easy
minutes: 4
solver: sequential-patterns
given:
  items: [a, b, c, d]
draw:
  sequences: "[[sorted(sample(items, size)) for size in shuffle([1, 1, 2, 2])] for customer in range(choice([6, 7, 8]))]"
  pattern: "[sorted(sample(items, size)) for size in shuffle([1, 2])]"
require:
  - 2 <= support_count < len(sequences)
text: |
  <% macro written(sequence) %>⟨<% for basket in sequence %>(<< basket | join(" ") >>)<% endfor %>⟩<% endmacro %>
  Each row lists a customer's purchases in order of time. Items in one pair of brackets were bought together.

  | Customer | Sequence |
  | :-: | :-- |
  <% for sequence in sequences %>
  | << loop.index >> | << written(sequence) >> |
  <% endfor %>

  Each element of a pattern must be part of one purchase, and other purchases may lie between them.
  What is the support of the pattern << written(pattern) >>, as a fraction of the customers?
type: numeric
answer: support
