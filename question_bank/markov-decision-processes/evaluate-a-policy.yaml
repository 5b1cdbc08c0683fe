title: The exact values of a policy
difficulty: medium
minutes: 7
solver: mdp
draw:
  stay: uniform(0.5, 0.9, decimals=1, size=2)
  pay: "[integer(4, 12), integer(-3, -1)]"
  discount: choice([0.5, 0.8, 0.9])
steps:
  transitions: >-
    {"active": {"wait": [["active", stay[0], pay[0]], ["lapsed", 1 - stay[0], pay[0]]]},
    "lapsed": {"offer": [["active", 1 - stay[1], pay[1]], ["lapsed", stay[1], pay[1]]]}}
require:
  - abs(state_values["lapsed"]) > 1
  - sum(stay) > 1
text: |
  Each month a customer is active or lapsed. A shop's fixed policy is to wait while the customer is active, and to send an offer otherwise:

  | State | Action | Reward | Next: active | Next: lapsed |
  | :-- | :-- | --: | :-: | :-: |
  | active | wait | << pay[0] >> | << stay[0] >> | << 1 - stay[0] >> |
  | lapsed | offer | << pay[1] >> | << 1 - stay[1] >> | << stay[1] >> |

  This goes on for ever. The discount is $\gamma = << discount >>$, and the immediate reward is not discounted.
  Solve the Bellman equations of the policy. What are $V(\text{active})$ and $V(\text{lapsed})$?
type: numeric
answer: '[state_values["active"], state_values["lapsed"]]'
points: 3
worked: false
solution: |
  <% set a = 1 - discount * stay[0] %><% set b = discount * (1 - stay[0]) %><% set c = discount * (1 - stay[1]) %><% set d = 1 - discount * stay[1] %>
  A state's value is its reward, plus $\gamma$ times the expected value of the next state. Write $A$ for $V(\text{active})$ and $L$ for $V(\text{lapsed})$:

  $$A = << pay[0] >> + << discount >> (<< stay[0] >> A + << 1 - stay[0] >> L), \qquad L = << pay[1] >> + << discount >> (<< 1 - stay[1] >> A + << stay[1] >> L).$$

  Collect the unknowns on the left:

  $$<< a >> A - << b >> L = << pay[0] >>, \qquad -<< c >> A + << d >> L = << pay[1] >>.$$

  To remove $L$, add << d >> times the first equation to << b >> times the second:

  $$<< a * d - b * c >> A = << d * pay[0] + b * pay[1] >>, \qquad A = << state_values["active"] >>.$$

  The second equation then gives

  $$L = \frac{<< pay[1] >> + << c >> \cdot << state_values["active"] >>}{<< d >>} = << state_values["lapsed"] >>.$$
