# Problems that ask for an input. Each value is worked out by hand in its note.
- id: islr-hours
  solver: logistic
  note: ISLR 4.6b. -6 + 0.05 h + 3.5 = 0.
  given: {weights: [0.05, 1], bias: -6, X: [hours, 3.5]}
  find: {name: hours, between: [0, 100], where: "probabilities[0] == 0.5"}
  expect: {hours: 50}

- id: hours-for-80-percent
  solver: logistic
  note: Own numbers. h = (ln 4 + 2.5) / 0.05.
  given: {weights: [0.05, 1], bias: -6, X: [[hours, 3.5]]}
  find: {name: hours, between: [0, 1000], where: "probabilities[0] == 0.8"}
  expect: {hours: 77.7258872224}

- id: padding-keeps-size
  solver: cnn-size
  note: Own numbers. 32 + 2 p - 7 + 1 = 32.
  given: {input_shape: [32, 32, 3], layers: [{type: conv, filters: 8, kernel: 7, padding: p}]}
  find: {name: p, between: [0, 10], where: "shapes[0] == [32, 32, 8]"}
  expect: {p: 3}

- id: prior-that-flips
  solver: bayes-decision
  note: Own numbers. 0.6 p = 0.2 (1 - p).
  given: {p_x_given_y0: [0.2, 0.8], p_x_given_y1: [0.6, 0.4]}
  find: {name: p_y1, between: [0, 1], where: "decision[0]"}
  expect: {p_y1: 0.25}
