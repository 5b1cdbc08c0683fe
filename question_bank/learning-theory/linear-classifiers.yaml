title: VC dimension and Sauer's bound for linear classifiers
difficulty: medium
minutes: 5
solver: vc-dimension
draw:
  has_bias: choice([True, False])
  size: integer(3, 7)
  examples: integer(10, 16)
steps:
  hypotheses: '"halfspaces" if has_bias else "halfspaces-through-origin"'
  dimensions: size - 1 if has_bias else size
text: |
  The class $H$ holds all classifiers $\operatorname{sign}(w^\top x<% if has_bias %> + b<% endif %>)$ of points $x$ with << dimensions >> real features<% if not has_bias %>. They have no bias term<% endif %>.
parts:
  - text: What is the VC dimension of $H$?
    type: numeric
    answer: vc
  - text: >-
      Sauer's lemma bounds the number of ways in which $H$ can label $n$ points by a sum of binomial coefficients. What is
      that sum for $n = << examples >>$?
    type: numeric
    answer: sauer_bound
