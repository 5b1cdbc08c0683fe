title: Estimating a model from transitions
difficulty: easy
minutes: 3
solver: model-based-learning
draw:
  tried: shuffle([["A", "go"]] * choice([5, 6, 7]) + [["A", "wait"]] * 2 + [["B", "go"]] * 2)
  reached: '[choice(["A", "B", "C"], weights=[1, 3, 1]) if step == ["A", "go"] else "A" if step[0] == "A" else "C" for step in tried]'
  paid: '[{"A": 0, "B": 2, "C": 6}[state] + integer(-1, 2) for state in reached]'
steps:
  experience: "[[tried[i][0], tried[i][1], paid[i], reached[i]] for i in range(len(tried))]"
  earned: '[step[2] for step in experience if step[:2] == ["A", "go"]]'
require:
  - len(unique([step[3] for step in experience if step[:2] == ["A", "go"]])) == 3
  - counts["A"]["go"]["B"] >= 2
text: |
  An agent has sampled these transitions from a simulator:

  << table({"State": tried | map("first") | list, "Action": tried | map("last") | list, "Reward": paid, "Next state": reached}, across=True) >>

  It estimates a model by relative frequencies and means, without smoothing.
parts:
  - text: What is its estimate of the probability that the action “go” in state A leads to B?
    type: numeric
    answer: fitted_transition["A"]["go"]["B"]
  - text: What is its estimate of the expected reward of “go” in state A, wherever it leads?
    type: numeric
    answer: action_rewards["A"]["go"]
    solution: |
      Take the mean of the rewards of all tries of “go” in state A:

      $$\frac{<< sum_of(earned) >>}{<< len(earned) >>} = << action_rewards["A"]["go"] >>.$$
