title: Posterior mean between prior mean and MLE
difficulty: easy
minutes: 6
solver: beta-binomial
draw:
  prior_a: integer(3, 12)
  prior_b: integer(2, 7)
  trials: integer(8, 15, size=3)
  successes: binomial(trials, uniform(0.45, 0.85))
require:
  - abs(prior_mean - mle) > 0.15
  - prior_a != prior_b
  - prior_mean > 0.4
text: |
  A basketball player scores each free throw independently with probability $\theta$. The coach's prior is $\text{Beta}(a, b)$ with
  $a = << prior_a >>$ and $b = << prior_b >>$, whose density is proportional to $\theta^{a - 1} (1 - \theta)^{b - 1}$.

  << table({"Game": [1, 2, 3], "Throws": trials, "Scored": successes}, across=True) >>
parts:
  - type: numeric
    text: What is the prior mean of $\theta$?
    answer: prior_mean
    solution: The prior mean is $a / (a + b) = << prior_a >> / << prior_a + prior_b >> = << prior_mean >>$.
  - type: numeric
    text: What is the maximum-likelihood estimate of $\theta$ from all three games?
    answer: mle
    solution: It is the share of all throws that scored, $<< sum(successes) >> / << sum(trials) >> = << mle >>$.
  - type: numeric
    text: What is the posterior mean of $\theta$ after all three games?
    answer: mean
  - type: numeric
    text: That posterior mean is $\lambda$ times the prior mean plus $1 - \lambda$ times the maximum-likelihood estimate. What is $\lambda$?
    answer: prior_weight
