title: AIC from log-likelihoods
difficulty: easy
minutes: 3
solver: information-criteria
given:
  criterion: aic
  models: [A, B, C]
draw:
  data: choice(["daily rainfall", "insurance claims", "reaction times"])
  parameters: sorted(integer(2, 12, size=3, distinct=True))
  worst: uniform(-160, -40, decimals=1)
  gains: uniform(0.5, 7, size=2, decimals=1)
steps:
  log_likelihoods: cumsum(concat([worst], gains))
require:
  - min(diff(sorted(aic))) > 0.5
text: |
  Three models of << data >> are fitted to the same data by maximum likelihood.

  << table({"Model": models, "Free parameters $k$": parameters, "Log-likelihood $\\ln L$": log_likelihoods}, across=True) >>

  Akaike's criterion is $\mathrm{AIC} = -2 \ln L + 2k$. What is the AIC of the model that it selects?
type: numeric
answer: min(aic)
tolerance: 0.05
decimals: 1
solution: A lower AIC is better, so model << selected >> is selected, with $<< min(aic) >>$.
