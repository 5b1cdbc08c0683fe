# Bayesian derivations, which people mark. `versions` keeps the number of different draws small.
title: Bayesian Methods, assignment
duration: One week
instructions: |
  Show every step of a derivation, and name each rule that you use. Keep at least four significant digits while you
  calculate. Continue on extra sheets if you need to, and write your paper's code on each.
sections:
  - title: Exponential families
    questions:
      - {question: exponential-family/bernoulli-derivation, versions: 3}
      - {question: exponential-family/gaussian-derivation, versions: 3}
      - {question: exponential-family/beta-derivation, versions: 3}
      - {question: exponential-family/multinomial-derivation, versions: 3}
  - title: Priors and predictions
    questions:
      - {question: beta-binomial/sequential-derivation, versions: 3}
      - {question: taxicab/one-sighting-derivation, versions: 3}
      - {question: dirichlet/two-letters-derivation, versions: 3}
  - title: Decisions and model choice
    questions:
      - {question: bayes-decision/unequal-costs-derivation, versions: 3}
      - {question: naive-bayes/spam-filter-derivation, versions: 3}
      - {question: bic/symbolic-derivation, versions: 3}
