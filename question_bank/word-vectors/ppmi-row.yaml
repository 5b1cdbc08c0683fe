title: The PPMI vector of a word
difficulty: medium
minutes: 5
solver: ppmi
given:
  base: 2
  words: [coffee, engine, violin]
  contexts: [cup, oil, play]
draw:
  counts: integer(1, 12, size=[3, 3]) + diag(integer(8, 16, size=3))
  row: integer(0, 2)
steps:
  vector: "[ppmi[words[row]][context] for context in contexts]"
require:
  - count(vector, 0) in [1, 2]
  - min([abs(pmi[words[row]][context]) for context in contexts]) > 0.1
text: |
  This is the whole table of how often three words occur with three contexts:

  | | << contexts[0] >> | << contexts[1] >> | << contexts[2] >> |
  | :-- | --: | --: | --: |
  <% for i in range(3) %>
  | << words[i] >> | << counts[i][0] >> | << counts[i][1] >> | << counts[i][2] >> |
  <% endfor %>

  What is the positive pointwise mutual information (PPMI) of “<< words[row] >>” with each context, in the table's order? Use base 2 and no smoothing.
type: numeric
answer: vector
worked: false
solution: |
  PMI compares how often a word $w$ and a context $c$ occur together with how often they would by chance. Each probability is a count over the total $N$, so

  $$\text{PMI} = \log_2 \frac{P(w, c)}{P(w) \, P(c)} = \log_2 \frac{\text{count} \cdot N}{\text{row sum} \cdot \text{column sum}}.$$

  Here $N = << total >>$, the row of “<< words[row] >>” sums to << sum(counts[row]) >>, and the columns sum to $<< sum(counts, axis=0) >>$. PPMI replaces a negative PMI by 0.

  | Context | PMI | PPMI |
  | :-- | :-- | --: |
  <% for j in range(3) %>
  | << contexts[j] >> | $\log_2 \frac{<< counts[row][j] >> \cdot << total >>}{<< sum(counts[row]) >> \cdot << sum(counts, axis=0)[j] >>} = << pmi[words[row]][contexts[j]] >>$ | $<< vector[j] >>$ |
  <% endfor %>
