title: Attention weights and output for one query
difficulty: medium
minutes: 6
solver: attention
draw:
  Q: integer(-2, 2, size=4)
  K: integer(-1, 2, size=[3, 4])
  V: integer(1, 9, size=[3, 2])
require:
  - len(unique(raw_scores)) == 3
  - min(attention_weights) > 0.05
  - len(unique(V[:, 0])) > 1 and len(unique(V[:, 1])) > 1
text: |
  One head of scaled dot-product attention divides each score by $\sqrt{d_k}$, where $d_k$ is the length of a key.
  The query $q = << Q >>$ attends to three tokens, with no mask:

  | Token | Key | Value |
  | :-: | :-: | :-: |
  <% for i in range(3) %>
  | << i + 1 >> | $<< K[i] >>$ | $<< V[i] >>$ |
  <% endfor %>
parts:
  - text: What are the attention weights of the tokens 1, 2 and 3?
    type: numeric
    answer: attention_weights
  - text: What is the head's output vector for this query?
    type: numeric
    answer: output
