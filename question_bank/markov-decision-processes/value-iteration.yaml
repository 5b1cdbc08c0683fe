title: Two sweeps of value iteration
difficulty: medium
minutes: 7
solver: mdp
given:
  sweeps: 2
draw:
  wear: choice([0.2, 0.3, 0.4])
  mend: choice([0.7, 0.8, 0.9])
  full: integer(8, 16)
  gentle: integer(4, 7)
  poor: integer(1, 3)
  cost: integer(-3, -1)
  discount: choice([0.5, 0.8, 0.9])
steps:
  transitions: >-
    {"good": {"fast": [["good", 1 - wear, full], ["worn", wear, full]], "slow": [["good", 1, gentle]]},
    "worn": {"slow": [["worn", 1, poor]], "repair": [["good", mend, cost], ["worn", 1 - mend, cost]]}}
text: |
  A machine is good or worn. In each state there are two actions:

  | State | Action | Reward | Next: good | Next: worn |
  | :-- | :-- | --: | :-: | :-: |
  | good | fast | << full >> | << 1 - wear >> | << wear >> |
  | good | slow | << gentle >> | 1 | 0 |
  | worn | slow | << poor >> | 0 | 1 |
  | worn | repair | << cost >> | << mend >> | << 1 - mend >> |

  The discount is $\gamma = << discount >>$, and the immediate reward is not discounted. Value iteration starts from $V_0 = 0$, and computes $V_{k+1}$ of both states from $V_k$.
parts:
  - text: What are $V_1(\text{good})$ and $V_1(\text{worn})$?
    type: numeric
    answer: '[history[1]["good"], history[1]["worn"]]'
  - text: What are $V_2(\text{good})$ and $V_2(\text{worn})$?
    type: numeric
    answer: '[state_values["good"], state_values["worn"]]'
    points: 2
