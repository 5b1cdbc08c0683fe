title: Diagnosing bias or variance
difficulty: medium
minutes: 5
draw:
  overfits: choice([True, False])
  target: integer(4, 9)
  validation: integer(20, 32)
  slack: integer(1, 3)
steps:
  training: target - slack if overfits else validation - slack
type: open
lines: 8
text: |
  A classifier has a training error of << training >>% and a validation error of << validation >>%. Experts reach << target >>% on the same task.

  Is its main problem bias or variance? Give a reason that uses all three error rates. Then say, for each of these, whether it is likely to help: more training
  examples, fewer features, more features.
model_answer: |
  Look at two gaps. Bias shows as a training error above the experts' error. Variance shows as a validation error above the training error. In points, they are

  $$\text{training} - \text{experts} = << training - target >>, \qquad \text{validation} - \text{training} = << validation - training >>.$$

  <% if overfits %>
  So the problem is variance: the model fits its own examples well, noise included.

  - More examples are likely to help, since their noise is harder to fit.
  - Fewer features are likely to help, since they leave less freedom to fit noise.
  - More features are not: they add to that freedom.
  <% else %>
  So the problem is bias: the model cannot even fit its own examples.

  - More examples are unlikely to help. They close the second gap, which is small already.
  - Fewer features are unlikely to help, since they make the model simpler still.
  - More features are likely to help, since they let it express more.
  <% endif %>
rubric:
  - {points: 1, text: The diagnosis is right.}
  - {points: 1, text: The reason compares the training error with both other errors.}
  - {points: 1, text: All three remedies are judged correctly.}
