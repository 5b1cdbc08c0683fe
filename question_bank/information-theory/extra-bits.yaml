title: Cross-entropy and KL divergence
difficulty: medium
minutes: 6
solver: divergence
given:
  base: 2
draw:
  p: probabilities(3)
  q: probabilities(3)
require:
  - 0.1 < kl < 1 and abs(kl - reverse_kl) > 0.03 * kl
text: |
  The weather in a town has the distribution $p$, and a model of it has the distribution $q$:

  << table({"Weather": ["sun", "cloud", "rain"], "$p$": p, "$q$": q}, across=True) >>

  Use logarithms to base 2.
parts:
  - type: numeric
    text: What is the cross-entropy $H(p, q)$ of the model, averaged over the true weather, in bits?
    answer: cross_entropy
  - type: numeric
    text: What is the divergence $\mathrm{KL}(p \| q)$, in bits?
    answer: kl
