title: The Cramér-Rao bound for a success probability
difficulty: medium
minutes: 6
type: formula
solver: fisher-information
given:
  parameter: theta
  discrete: true
draw:
  story: >-
    choice([["pots", "seeds", "germinates"], ["boxes", "bulbs", "is faulty"], ["quizzes", "questions", "is answered correctly"]])
  k: integer(3, 9)
steps:
  density: formula("binomial(k, x) * theta^x * (1 - theta)^(k - x)", k=k)
  support: '[0, k]'
text: |
  Each of $n$ << story[0] >> has << k >> << story[1] >>, each of which << story[2] >> independently with the probability $\theta$. So the count $x$ in one of the << story[0] >> has the
  probability $p(x \mid \theta) = << density >>$.

  What is the Cramér-Rao lower bound on the variance of an unbiased estimator of $\theta$ from the $n$ counts?
answer: bound
symbols: {theta: probability}
solution: The mean above uses $E[x] = << k >> \theta$, the mean of a binomial count.
