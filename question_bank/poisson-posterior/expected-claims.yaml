title: Posterior mean under a discrete prior
difficulty: medium
minutes: 6
solver: poisson-discrete-prior
given:
  # The kinds are listed from the commonest to the rarest.
  stories:
    - {one: driver, events: insurance claims, knower: An insurer, rates: [[0.1, 0.2], [0.4, 0.5, 0.6], [1, 1.2, 1.5]]}
    - {one: lift, events: breakdowns, knower: A service firm, rates: [[0.4, 0.5, 0.8], [1.2, 1.5, 2], [2.5, 3, 4]]}
    - {one: patient, events: visits to the doctor, knower: A clinic, rates: [[1, 1.5, 2], [3, 3.5], [5, 6]]}
draw:
  story: choice(stories)
  rates: '[choice(candidates) for candidates in story["rates"]]'
  prior_weights: sorted(probabilities(3, decimals=1), reverse=True)
  # The counts average between the lowest and the highest rate, so that no kind is nearly certain.
  claims: ceil(3 * uniform(1.3 * rates[0], 0.85 * rates[2]))
  counts: bincount(integer(0, 2, size=claims), minlength=3)
require:
  - counts[0] != counts[1] or counts[1] != counts[2]
  - max(posterior) < 0.85
  - abs(dot(priors, rates) / mean - 1) > 0.05
  - abs((sum(rates) + 1 + claims) / 9 / mean - 1) > 0.1
text: |
  A << story.one >>'s yearly numbers of << story.events >> are independent and Poisson with mean $\lambda$. << story.knower >> knows three
  kinds of << story.one >>:

  << table({"Mean $\\lambda$": rates, "Share of " ~ story.one ~ "s": prior_weights}, across=True) >>

  A << story.one >> chosen at random has << listed(counts[:-1]) >> and << counts[-1] >> << story.events >> in three successive years. What is the posterior mean of this
  << story.one >>'s $\lambda$?
answer: mean
decimals: 3
range: ["min(rates)", "max(rates)"]
