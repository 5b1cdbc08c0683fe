title: Values in a model that was estimated from episodes
difficulty: medium
minutes: 6
solver: model-based-learning
draw:
  through: shuffle(["B"] * 3 + ["C"] * 2)
  direct: choice(["B", "C"], size=2)
  first: integer(-3, -1)
  last: '[integer(6, 12) if state == "B" else integer(0, 4) for state in through + direct]'
  discount: choice([0.5, 0.8, 0.9])
steps:
  episodes: >-
    [[["A", "go", first, through[i]], [through[i], "go", last[i], "end"]] for i in range(5)]
    + [[[direct[i], "go", last[5 + i], "end"]] for i in range(2)]
require:
  - abs(state_values["A"]) > 0.5
text: |
  An agent has only one action. It has seen seven episodes, written as state, reward, state, and so on:

  <% for i in range(5) %>
  1. A, $<< first >>$, << through[i] >>, $<< last[i] >>$, end
  <% endfor %>
  <% for i in range(2) %>
  1. << direct[i] >>, $<< last[5 + i] >>$, end
  <% endfor %>

  From all of them it estimates the transition probabilities by relative frequencies, and the rewards by their means.
  Then it computes the exact values of that model, with $\gamma = << discount >>$. The immediate reward is not discounted, and the end is worth 0.
parts:
  - text: What are $V(B)$ and $V(C)$?
    type: numeric
    answer: '[state_values["B"], state_values["C"]]'
  - text: What is $V(A)$?
    type: numeric
    answer: q_values["A"]["go"]
