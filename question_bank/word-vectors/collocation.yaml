title: Pointwise mutual information from corpus counts
difficulty: easy
minutes: 3
solver: ppmi
given:
  base: 2
draw:
  pair: choice([["ice", "cream"], ["prime", "minister"], ["neural", "network"], ["climate", "change"]])
  grand_total: choice([20000, 50000, 100000, 200000, 500000, 1000000])
  word_totals: "[integer(200, 900, step=50)]"
  context_totals: "[integer(300, 2000, step=100)]"
  together: integer(20, 180, step=10)
steps:
  counts: "{pair[0]: {pair[1]: together}}"
  association: pmi[pair[0]][pair[1]]
require:
  - association > 1
mistakes:
  natural-logarithm:
    why: The natural logarithm was taken; bits need base 2.
    instead: {base: e}
  common-logarithm:
    why: The logarithm was taken to base 10; bits need base 2.
    instead: {base: 10}
text: |
  A corpus gives << grand_total >> pairs of a word and a context. The word is “<< pair[0] >>” in << word_totals[0] >> of them, and the context is “<< pair[1] >>” in << context_totals[0] >>.
  In << together >> pairs both hold. What is the pointwise mutual information of “<< pair[0] >>” and “<< pair[1] >>”, in bits?
type: numeric
answer: association
worked: false
solution: |
  PMI compares how often a word $w$ and a context $c$ occur together with how often they would by chance. Each probability is a count over all << grand_total >> pairs:

  $$P(w, c) = << together / grand_total >>, \qquad P(w) = << word_totals[0] / grand_total >>, \qquad P(c) = << context_totals[0] / grand_total >>.$$

  $$\text{PMI} = \log_2 \frac{P(w, c)}{P(w) \, P(c)} = \log_2 << 2 ** association >> = << association >>.$$

  So the two occur together about << round(2 ** association) >> times as often as chance would have it.
