title: Multinomial naive Bayes with Laplace smoothing
difficulty: medium
minutes: 7
solver: multinomial-naive-bayes
given:
  vocabulary: [cheap, fresh, slow, tasty]
  pseudocount: 1
draw:
  good: choice([2, 3])
  y: '["positive"] * good + ["negative"] * (5 - good)'
  documents: '[choice(vocabulary, size=integer(2, 4), weights=[2, 3, 1, 3] if c == "positive" else [3, 1, 3, 1]) for c in y]'
  picked: sample(vocabulary, 2)
  query: shuffle([picked[0], picked[0], picked[1], choice(["noisy", "salty", "crowded"])])
require:
  - theta["positive"][3] > theta["negative"][3] and theta["positive"][2] < theta["negative"][2]
  - 0.08 < posterior["positive"] < 0.85
  - tokens["positive"] != tokens["negative"]
  - abs(log(likelihood["positive"] / likelihood["negative"])) > 0.25
text: |
  A restaurant guide classifies reviews by their keywords, with the vocabulary << listed(vocabulary) >>.

  | Keywords | Class |
  | :-- | :-- |
  <% for keywords in documents %>
  | << listed(keywords) >> | << y[loop.index0] >> |
  <% endfor %>

  It uses multinomial naive Bayes. Word probabilities have add-one smoothing over the vocabulary, the priors are the
  unsmoothed shares of the reviews, and words outside the vocabulary are dropped. What is the posterior probability
  that a review with the keywords << listed(query) >> is positive?
answer: posterior["positive"]
decimals: 3
