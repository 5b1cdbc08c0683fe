- id: cmu-grid-3
  solver: mdp
  given: {transitions: {A: {up: [[P, 0.8, -100], [A, 0.1, 0], [B, 0.1, 0]], down: [[D, 0.8, 0], [B, 0.1, 0], [
            A, 0.1, 0]], left: [[A, 0.8, 0], [P, 0.1, -100], [D, 0.1, 0]], right: [[B, 0.8, 0], [D, 0.1,
            0], [P, 0.1, -100]]}, B: {up: [[P, 0.8, -100], [A, 0.1, 0], [C, 0.1, 0]], down: [[E, 0.8, 0],
          [C, 0.1, 0], [A, 0.1, 0]], left: [[A, 0.8, 0], [P, 0.1, -100], [E, 0.1, 0]], right: [[C, 0.8,
            0], [E, 0.1, 0], [P, 0.1, -100]]}, C: {up: [[P, 0.8, -100], [B, 0.1, 0], [G, 0.1, 1]], down: [
          [F, 0.8, 0], [G, 0.1, 1], [B, 0.1, 0]], left: [[B, 0.8, 0], [P, 0.1, -100], [F, 0.1, 0]], right: [
          [G, 0.8, 1], [F, 0.1, 0], [P, 0.1, -100]]}, D: {up: [[A, 0.8, 0], [D, 0.1, 0], [E, 0.1, 0]], down: [
          [P, 0.8, -100], [E, 0.1, 0], [D, 0.1, 0]], left: [[D, 0.8, 0], [A, 0.1, 0], [P, 0.1, -100]], right: [
          [E, 0.8, 0], [P, 0.1, -100], [A, 0.1, 0]]}, E: {up: [[B, 0.8, 0], [D, 0.1, 0], [F, 0.1, 0]], down: [
          [P, 0.8, -100], [F, 0.1, 0], [D, 0.1, 0]], left: [[D, 0.8, 0], [B, 0.1, 0], [P, 0.1, -100]], right: [
          [F, 0.8, 0], [P, 0.1, -100], [B, 0.1, 0]]}, F: {up: [[C, 0.8, 0], [E, 0.1, 0], [G, 0.1, 1]], down: [
          [P, 0.8, -100], [G, 0.1, 1], [E, 0.1, 0]], left: [[E, 0.8, 0], [C, 0.1, 0], [P, 0.1, -100]], right: [
          [G, 0.8, 1], [P, 0.1, -100], [C, 0.1, 0]]}}, discount: 1, sweeps: 3}
  expect: {state_values: {A: 0.001, B: 0.026, C: 0.245, D: 0.001, E: 0.026, F: 0.245}, q_values: {A: {up: -79.999,
        down: 0.001, left: -10.0, right: -9.992}, B: {up: -79.982, down: 0.026, left: -9.999, right: -9.855},
      C: {up: -79.899, down: 0.245, left: -9.974, right: -9.182}, D: {up: 0.001, down: -79.999, left: -10.0,
        right: -9.992}, E: {up: 0.026, down: -79.982, left: -9.999, right: -9.855}, F: {up: 0.245, down: -79.899,
        left: -9.974, right: -9.182}}}

- id: sb-two-loops
  solver: mdp
  given: {transitions: {top: {left: [[L, 1, 1]], right: [[R, 1, 0]]}, L: {back: [[top, 1, 0]]}, R: {back: [[top,
            1, 2]]}}, discount: 0.9}
  expect: {state_values: {top: 9.47368421053, L: 8.52631578947, R: 10.5263157895}, q_values: {top: {left: 8.67368421053,
        right: 9.47368421053}, L: {back: 8.52631578947}, R: {back: 10.5263157895}}}

- id: sb-random-walk
  solver: mdp
  given: {transitions: {A: {move: [[L, 0.5, 0], [B, 0.5, 0]]}, B: {move: [[A, 0.5, 0], [C, 0.5, 0]]}, C: {move: [
          [B, 0.5, 0], [D, 0.5, 0]]}, D: {move: [[C, 0.5, 0], [E, 0.5, 0]]}, E: {move: [[D, 0.5, 0], [R,
            0.5, 1]]}}, discount: 1}
  expect: {state_values: {A: 0.166666666667, B: 0.333333333333, C: 0.5, D: 0.666666666667, E: 0.833333333333}, q_values: {
      A: {move: 0.166666666667}, B: {move: 0.333333333333}, C: {move: 0.5}, D: {move: 0.666666666667}, E: {
        move: 0.833333333333}}}

- id: cmu-q
  solver: td-learning
  given: {method: q-learning, initial: {s1: {a3: -0.4, a9: -0.3, a10: 0.5, a12: -0.3}, s2: {a3: -0.4, a5: 0.5,
        a6: 0.3, a12: 0.3}}, experience: [[s1, a3, -1, end], [s1, a10, 0, s2], [s2, a3, -1, end], [s1, a10,
        0, s2], [s2, a5, 1, end]], learning_rate: 0.01, discount: 1}
  expect: {targets: [-1, 0.5, -1, 0.5, 1], updated: [-0.406, 0.5, -0.406, 0.5, 0.505], table: {s1: {a3: -0.406,
        a9: -0.3, a10: 0.5, a12: -0.3}, s2: {a3: -0.406, a5: 0.505, a6: 0.3, a12: 0.3}}}

- id: sb-td0
  solver: td-learning
  given: {method: td0, initial: {A: 0.5, B: 0.5, C: 0.5, D: 0.5, E: 0.5}, experience: [[C, 0, B], [B, 0, A], [
        A, 0, end]], learning_rate: 0.1, discount: 1}
  expect: {targets: [0.5, 0.5, 0], updated: [0.5, 0.5, 0.45], table: {A: 0.45, B: 0.5, C: 0.5, D: 0.5, E: 0.5}}

- id: sb-3.8
  solver: discounted-return
  given: {rewards: [-1, 2, 6, 3, 2], discount: 0.5}
  expect: {returns: [2.0, 6.0, 8.0, 4.0, 2.0, 0]}

- id: sb-3.9
  solver: discounted-return
  given: {rewards: [2], repeat: [7], discount: 0.9}
  expect: {returns: [65.0, 70.0]}

- id: sb-3.24
  solver: discounted-return
  given: {rewards: [], repeat: [10, 0, 0, 0, 0], discount: 0.9}
  expect: {returns: [24.419428097]}
