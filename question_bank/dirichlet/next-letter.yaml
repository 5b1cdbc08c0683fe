title: Dirichlet predictive for the next letter
difficulty: easy
minutes: 3
solver: dirichlet-multinomial
given:
  categories: 27
draw:
  total: 10 * integer(10, 40)
  alpha: integer(2, 6)
  letter: choice(["a", "e", "i", "n", "o", "s", "t"])
  counts: '{letter: round(total * uniform(0.04, 0.12, decimals=3))}'
  query: '[letter]'
require:
  - abs(probability * total / counts[letter] - 1) > 0.04
text: |
  A text is modelled as independent draws from $K = 27$ characters: the 26 letters and the space. Their probabilities have a
  Dirichlet prior with the parameter $\alpha = << alpha >>$ for every character. In a sample of $N = << total >>$ characters, the
  letter “<< letter >>” occurs << counts[letter] >> times. What is the posterior predictive probability that the next character is “<< letter >>”?
answer: probability
decimals: 4
