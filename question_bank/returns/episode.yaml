title: The discounted return of an episode
difficulty: easy
minutes: 3
solver: discounted-return
draw:
  rewards: concat(integer(-6, 6, size=3, nonzero=True), [choice([-20, -10, 10, 15, 20, 30])])
  discount: choice([0.5, 0.6, 0.8, 0.9])
require:
  - abs(total) > 1
text: |
  An agent starts at time 0 and gets the rewards $(R_1, R_2, R_3, R_4) = << rewards >>$. Then the episode ends.
  The discount is $\gamma = << discount >>$, and the first reward is not discounted. What is the return $G_0$?
answer: total
