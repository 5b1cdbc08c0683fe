title: Posterior over three sources, with unequal exposures
difficulty: medium
minutes: 6
solver: poisson-discrete-prior
given:
  stories:
    - {doubt: A laboratory has lost the label of a radioactive sample. It is one of three sources, events: clicks, unit: minute}
    - {doubt: A weaver has an unmarked roll of cloth. It comes from one of three looms, events: flaws, unit: metre}
    - {doubt: An inspector has an unmarked bottle of water. It comes from one of three wells, events: bacteria, unit: millilitre}
draw:
  story: choice(stories)
  rates: sorted(sample([1, 1.5, 2, 2.5, 3, 4], 3))
  prior_weights: probabilities(3, decimals=1)
  exposures: sample([0.5, 1, 1.5, 2], 2)
  counts: poisson(rates[1] * exposures)
  asked: integer(0, 2)
require:
  - 0.08 < posterior[asked] < 0.8
  - abs(posterior[asked] - priors[asked]) > 0.04
  - 2 <= total <= 10
text: |
  << story.doubt >>, which differ in their rate
  $\lambda$ of << story.events >> per << story.unit >>:

  << table({"Rate $\\lambda$": rates, "Prior probability": prior_weights}, across=True) >>

  The number of << story.events >> in $t$ << story.unit >>s is Poisson with mean $\lambda t$. Two independent measurements, of
  << exposures[0] >> and << exposures[1] >> << story.unit >>s, count << counts[0] >> and << counts[1] >> << story.events >>, in that order.
  What is the posterior probability that $\lambda = << rates[asked] >>$?
answer: posterior[asked]
decimals: 3
