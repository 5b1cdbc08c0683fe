title: Forward selection from a table of errors
difficulty: medium
minutes: 4
solver: feature-selection
given:
  direction: forward
  subsets: [[], [1], [2], [3], [1, 2], [1, 3], [2, 3], [1, 2, 3]]
draw:
  target: choice(["the rent of a flat", "the fuel use of a car", "the yield of a field"])
  # The search takes feature a and then b, and so never sees the best subset, {b, c}.
  abc: shuffle([1, 2, 3])
  levels: sorted(integer(45, 90, size=8, distinct=True))
  # The places among the levels of: none, {a}, {b}, {a, b}, {c}, {a, c}, {b, c} and {a, b, c}.
  places: choice([[7, 4, 5, 2, 6, 3, 0, 1], [7, 3, 6, 2, 5, 4, 0, 1], [7, 4, 6, 1, 5, 2, 0, 3], [7, 3, 5, 1, 6, 4, 0, 2]])
steps:
  validation: '[levels[places[sum([2 ** i for i in range(3) if abc[i] in s])]] for s in subsets]'
  # More features never fit the training data worse.
  training: '[min([validation[i] for i, t in enumerate(subsets) if all([f in s for f in t])]) - 2 - 5 * len(s) for s in subsets]'
  errors: '[[s, training[i], validation[i]] for i, s in enumerate(subsets)]'
  names: '["none", "{1}", "{2}", "{3}", "{1, 2}", "{1, 3}", "{2, 3}", "{1, 2, 3}"]'
text: |
  A linear model predicts << target >> from some of the features 1, 2 and 3. The table gives its errors with each subset.

  << table({"Features": names, "Training error": training, "Validation error": validation}, across=True) >>

  Forward selection starts with no feature. Each round adds the feature that gives the best estimate of the generalisation error. It stops when no
  addition improves that estimate. What is the validation error of the subset with which it ends?
type: numeric
answer: error
solution: Every error here is a validation error. The training error falls with each new feature, so it cannot estimate the generalisation error.
