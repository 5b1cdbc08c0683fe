title: Self-attention with a causal mask
difficulty: medium
minutes: 6
solver: attention
given:
  causal: true
draw:
  Q: integer(-1, 2, size=[3, 2])
  K: integer(-1, 2, size=[3, 2])
  V: integer(1, 12, size=3, distinct=True)
require:
  - scores[1][0] != scores[1][1]
  - len(unique(scores[2])) == 3
  - max(abs(raw_scores)) <= 4
text: |
  A decoder has one head of self-attention with a causal mask: a token attends only to itself and to earlier tokens.
  Each dot product of a query and a key is divided by $\sqrt{d_k} = \sqrt{2}$. Each value is a single number.

  | Token | Query | Key | Value |
  | :-: | :-: | :-: | :-: |
  <% for i in range(3) %>
  | << i + 1 >> | $<< Q[i] >>$ | $<< K[i] >>$ | << V[i] >> |
  <% endfor %>
parts:
  - text: What weights does token 2 give to the tokens 1, 2 and 3?
    type: numeric
    answer: attention_weights[1]
  - text: What are the head's outputs for the tokens 1, 2 and 3?
    type: numeric
    answer: flatten(output)
