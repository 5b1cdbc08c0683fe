- id: gate24-collider
  solver: d-separation
  given: {parents: {U: [], V: [], W: [U, V], X: [W], Y: [W]}, pair: [U, V], observed: [W]}
  expect: {independent: false, markov_blanket: [V, W]}

- id: gate24-fork
  solver: d-separation
  given: {parents: {U: [], V: [], W: [U, V], X: [W], Y: [W]}, pair: [X, Y], observed: [W]}
  expect: {independent: true, markov_blanket: [W]}

- id: cmu-blanket
  solver: d-separation
  given: {parents: {A: [], D: [A], C: [D], B: [A, C], E: [A, B, D]}, pair: [C, E], observed: [A, B, D]}
  expect: {independent: true, markov_blanket: [A, B, D]}
