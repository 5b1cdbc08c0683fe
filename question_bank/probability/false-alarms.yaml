title: A binomial tail
difficulty: easy
minutes: 4
type: numeric
solver: distribution
given:
  family: binomial
  at: 2
draw:
  n: integer(8, 25)
  p: uniform(0.03, 0.15)
  story: choice([["A spam filter", "genuine email"], ["A fraud detector", "honest payment"], ["A scanner", "harmless bag"]])
steps:
  parameters: '{"n": n, "p": p}'
text: |
  << story[0] >> raises a false alarm on each << story[1] >> with the probability << p >>, independently of the others. It checks
  << n >> << story[1] >>s. What is the probability of at least << at >> false alarms?
answer: at_least
