title: Categorical naive Bayes with pseudocounts
difficulty: medium
minutes: 6
solver: categorical-naive-bayes
given:
  levels: [[brown, red, white], [bell, cone, flat, round], [ring, none]]
draw:
  pseudocount: choice([1, 1, 2])
  edible: choice([3, 5, 6])
  y: shuffle(["edible"] * edible + ["toxic"] * (9 - edible))
  X: '[[choice(values) for values in levels] for c in y]'
  query: '[choice(values) for values in levels]'
require:
  - len(unique(X[y == "edible"])) + len(unique(X[y == "toxic"])) == len(unique(X))
  - 0.08 < posterior["toxic"] < 0.85
  - min(matches["toxic"] * matches["edible"]) == 0
  - abs(log(likelihood["toxic"] / likelihood["edible"])) > 0.25
text: |
  A field guide describes a mushroom by its colour (<< listed(levels[0]) >>), its cap (<< listed(levels[1]) >>) and
  its stem (<< listed(levels[2]) >>).

  | Colour | Cap | Stem | Class |
  | :-- | :-- | :-- | :-- |
  <% for row in X %>
  | << row[0] >> | << row[1] >> | << row[2] >> | << y[loop.index0] >> |
  <% endfor %>

  Fit naive Bayes. Within each class, add the pseudocount $\alpha = << pseudocount >>$ to the count of every level listed
  above, seen or not. Do not smooth the priors. What is the posterior probability that a mushroom with
  $x$ = (<< listed(query) >>) is toxic?
answer: posterior["toxic"]
decimals: 3
