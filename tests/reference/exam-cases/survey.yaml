# The problems of benchmarks/real-exams/survey.csv that the other files lack. Its column `published` says
# which values are the paper's; the others were worked out by hand or with numpy. Where a paper gives a
# formula, the point is our own. `tolerance` is the rounding of a published value.

- id: dtu19-projection-sign
  solver: pca
  given: {given_components: [[0.94, 0.01, -0.01, 0.11, -0.33]], query: [-1, 0, 0, 0, 1]}
  answer: 'scores[0] < 0'
  expect: {answer: true}

- id: dtu19-complete
  solver: hierarchical-clustering
  given: {distances: [[2], [5.7, 5.6], [0.9, 2.4, 5], [2.9, 2.5, 5.1, 2.7], [1.8, 3, 4, 2.1, 3.5], [2.7, 3.5, 3.3,
          2.2, 3.7, 1.7], [3.7, 4.3, 5.4, 3.5, 4, 5.3, 4.2], [5.3, 6, 1.2, 4.6, 5.8, 3.8, 3.1, 5.5], [5.1, 6.2,
          1.8, 4.4, 5.7, 3.7, 3.2, 6, 2.1]], linkage: complete, clusters: 6}
  answer: '[heights[0], heights[3]]'
  expect: {answer: [0.9, 2.1], assignments: [0, 1, 2, 0, 3, 4, 4, 5, 2, 2]}

- id: dtu19-candidates
  solver: association-rules
  given: {given_frequent: [[3], [4]]}
  expect: {candidates: [[3, 4]]}

- id: dtu19-forward
  solver: feature-selection
  given: {direction: forward, errors: [[[], 5.528], [[1], 5.566], [[6], 4.57], [[7], 5.52], [[8], 5.475], [[9], 5.185],
        [[1, 6], 4.213], [[6, 7], 4.591], [[6, 8], 4.614], [[6, 9], 4.643], [[1, 6, 7], 4.165], [[1, 6, 8],
          4.161], [[1, 6, 9], 4.258], [[1, 6, 7, 8], 4.098], [[1, 6, 8, 9], 4.234], [[1, 6, 7, 8, 9], 4.195]]}
  expect: {selected: [1, 6, 7, 8], error: 4.098}

- id: dtu17-missing-singular-value
  solver: pca
  given: {singular_values: [11.1, 7.2, 5.2, s]}
  find: {name: s, between: [0, 5.2], where: sum(sums_of_squares) == 212}
  answer: s
  expect: {answer: 3.1}
  tolerance: 0.05

- id: dtu17-two-rounds
  solver: adaboost
  given: {given_errors: [0.5, 0.2], query_predictions: [red, black]}
  expect: {alphas: [0, 0.693], query_predicted: black}
  tolerance: 0.0005

- id: cs189-huber-step
  solver: descent-convergence
  given: {function: ((z1 - y1)^2 + (z2 - y2)^2)/2, variable: [z1, z2]}
  expect: {best_rate: 1, newton_update: [{formula: y1}, {formula: y2}]}

- id: cs189-log-odds
  solver: gda
  given: {X: [21, 26, 27, 28, 30, 30, 31, 31, 15, 18, 21, 22, 24], y: [1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0], covariance: per-class}
  expect: {odds_weights: [0.8], odds_bias: -18.73, boundary: [23.41]}
  tolerance: 0.005

- id: cs189-lines
  solver: vc-dimension
  given: {hypotheses: on-hyperplane, X: [[0, 0], [1, 1], [2, 2]]}
  expect: {dichotomies: 5}

- id: cmu-leaf-perceptron
  solver: linear-classifier
  given: {X: [[1, 0, 0, 1]], weights: [1, 0, -1, 1], bias: 1}
  expect: {scores: [3], predicted: [1]}

- id: cmu-regression-a
  solver: knn
  given: {X: [2, 3, 4, 5, 6, 8, 10, 12], y: [2, 4, 4, 4, 6, 7, 8, 8], task: regression, k: 2, query: 4}
  expect: {prediction: 4}

- id: cmu-regression-b
  solver: knn
  given: {X: [2, 3, 4, 5, 6, 8, 10, 12], y: [2, 4, 4, 4, 6, 7, 8, 8], task: regression, k: 2, query: 6}
  expect: {prediction: 5}

- id: cmu-regression-c
  solver: knn
  given: {X: [2, 3, 4, 5, 6, 8, 10, 12], y: [2, 4, 4, 4, 6, 7, 8, 8], task: regression, k: 3, query: 8}
  expect: {prediction: 7}

- id: cmu-regression-all
  solver: knn
  given: {X: [2, 3, 4, 5, 6, 8, 10, 12], y: [2, 4, 4, 4, 6, 7, 8, 8], task: regression, k: 8, query: 8}
  expect: {prediction: 5.375}

- id: cmu-rates
  solver: descent-convergence
  given: {function: z^2, start: {z: 1}}
  expect: {largest_rate: 1}

- id: cmu-symbolic-line
  solver: forward-prop
  given: {weights: [[[w1, w2]]], biases: [[b]], x: [x1, x2]}
  expect: {pre_activations: [[{formula: b + w1*x1 + w2*x2}]]}

- id: cmu-symbolic-ellipse
  solver: forward-prop
  given: {weights: [[[w1, w2]]], biases: [[b]], x: [x1^2, x2^2]}
  expect: {pre_activations: [[{formula: b + w1*x1^2 + w2*x2^2}]]}

- id: cmu-separator-a
  solver: d-separation
  given: {parents: {X1: [], X2: [X1], X3: [X2], X4: [X2], X5: [X3, X4]}, pair: [X1, X3]}
  expect: {smallest_separators: [[X2]]}

- id: cmu-separator-b
  solver: d-separation
  given: {parents: {X1: [], X2: [X1], X3: [X2], X4: [X2], X5: [X3, X4]}, pair: [X1, X5]}
  expect: {smallest_separators: [[X2]]}

- id: cmu-separator-c
  solver: d-separation
  given: {parents: {X1: [], X2: [X1], X3: [X2], X4: [X2], X5: [X3, X4]}, pair: [X2, X4]}
  expect: {smallest_separators: []}

- id: cmu-separator-d
  solver: d-separation
  given: {parents: {X1: [], X2: [X1], X3: [X2], X4: [X2], X5: [X3, X4]}, pair: [X3, X4]}
  expect: {smallest_separators: [[X2]]}

- id: cmu-separator-e
  solver: d-separation
  given: {parents: {X1: [], X2: [X1], X3: [X2], X4: [X2], X5: [X3, X4]}, pair: [X2, X5]}
  expect: {smallest_separators: [[X3, X4]]}

- id: cmu-grid-limit
  solver: mdp
  given: {grid: [[-100, -100, -100, -100], [A, B, C, 1], [D, E, F, 1], [-100, -100, -100, -100]], exits: entry, slip: 0.2,
      discount: 1}
  answer: 'state_values["A"]'
  expect: {answer: 1, policy: {A: down, B: down, C: down, D: up, E: up, F: up}}

- id: cmu-flight
  solver: mdp
  given: {grid: [['#', V, W, X, Y=0], [P, Q, '#', '#', T], ['#', L, M, N, O], [F, G, H, '#', J], [A, '#', C, '#',
          E=0]], exits: entry, action_rewards: {X: {right: 50}, T: {up: 100}, J: {down: -100}}, discount: 0.5}
  answer: '[state_values["T"], state_values["O"], state_values["A"], q_values["T"]["up"], q_values["T"]["down"]]'
  expect: {answer: [100, 50, 0.78125, 100, 25]}

- id: cmu-first-episode
  solver: td-learning
  given: {method: q-learning, learning_rate: 1, discount: 0.5, actions: [up, down, left, right], episodes: [[A, up,
          0, F, right, 0, G, up, 0, L, right, 0, M, right, 0, N, right, 0, O, down, 0, J, down, -100, E]]}
  answer: '[table["J"]["down"], table["O"]["down"]]'
  expect: {answer: [-100, 0]}

- id: cmu-best-clustering
  solver: kmeans
  given: {X: [1, 2, 5, 7], cluster_count: 3}
  expect: {inertia: 0.5}

- id: cmu-who-was-wrong
  solver: adaboost
  given: {initial_weights: [1, 1, 7, 1, 2, 2], given_next_weights: [0.125, 0.125, 0.35, 0.05, 0.25, 0.1]}
  expect: {wrong_rows: [[0, 1, 4]]}

- id: cmu-blanket-of-b
  solver: d-separation
  given: {parents: {A: [], D: [A], C: [D], B: [A, C], E: [A, B, D]}, pair: [B, D]}
  expect: {markov_blanket: [A, C, D, E]}

- id: tum-padding
  solver: cnn-size
  given: {input_shape: [32, 32, 1], layers: [{type: conv, filters: 1, kernel: 1}, {type: conv, filters: 1, kernel: 3,
          padding: p}]}
  find: {name: p, between: [0, 5], whole: true, where: 'shapes[-1][0] == 32'}
  answer: p
  expect: {answer: 1}

- id: tum-symbolic-size
  solver: cnn-size
  given: {input_shape: [x], layers: [{type: dense, units: 4}]}
  expect: {total_parameters: {formula: 4*x + 4}}

- id: epfl-losses-a
  solver: regression-loss
  given: {X: [1, 2, 2, 4, 5, 6, 7, 8], y: [1, 2, 5, 4, 5, 6, 7, 8], weights: [1]}
  expect: {mse: 1.125, mae: 0.375}

- id: epfl-losses-b
  solver: regression-loss
  given: {X: [1, 2, 3, 5, 5, 5, 7, 8], y: [1, 2, 3, 3, 5, 7, 7, 8], weights: [1]}
  expect: {mse: 1, mae: 0.5}

- id: epfl-losses-c
  solver: regression-loss
  given: {X: [1, 2, 3, 4, 5, 6, 7, 8], y: [1, 3, 4, 5, 6, 5, 7, 8], weights: [1]}
  expect: {mse: 0.625, mae: 0.625}

- id: epfl-determinant
  solver: matrix-spectrum
  given: {known_eigenvalues: [4, 4], given_trace: 2}
  expect: {determinant: -96}

- id: epfl-best-constant
  solver: regression-loss
  given: {y: [1, 2, 4, 9, 16], loss: mae}
  expect: {best_constant: 4}

- id: epfl-one-more-unit
  solver: forward-prop
  given: {weights: [[[t1]]], biases: [[t0]], X: [[x0], [x0 + 1]]}
  answer: 'output[1][0] / output[0][0]'
  expect: {answer: {formula: (1 + exp(-t0 - t1*x0))/(1 + exp(-t0 - t1*x0 - t1))}}

- id: epfl-loo-1
  solver: knn
  given: {X: [[0, 0], [0, 50], [56, 0], [56, 50], [30, 23], [132, 0], [132, 50], [181, 0], [181, 50], [157, 23]],
      y: [1, 1, 1, 1, -1, -1, -1, -1, -1, -1], k: 1, leave_one_out: true}
  expect: {loo_error: 0.5}

- id: epfl-loo-3
  solver: knn
  given: {X: [[0, 0], [0, 50], [56, 0], [56, 50], [30, 23], [132, 0], [132, 50], [181, 0], [181, 50], [157, 23]],
      y: [1, 1, 1, 1, -1, -1, -1, -1, -1, -1], k: 3, leave_one_out: true}
  expect: {loo_error: 0.1}

- id: gate24-slope
  solver: gradient
  given: {function: 1/(1 + exp(-x)), at: {x: u}}
  find: {name: u, between: [-10, 10], where: function_value == 0.4}
  expect: {value: 0.24}
  tolerance: 0.005

- id: gate24-single
  solver: hierarchical-clustering
  given: {distances: [[1], [4, 3], [3, 5, 2], [6, 3, 5, 1]], linkage: single, clusters: 2}
  expect: {assignments: [0, 0, 1, 1, 1]}

- id: gate24-equal-networks
  solver: forward-prop
  given: {weights: [[[1, 1, 0], [1, 0, 1], [1, 1, 1]], [[2, 2, 2], [2, 2, 2]], [[3, 3]]], X: [[1, 0, 0], [0, 1, 0],
        [0, 0, 1]], activations: relu}
  expect: {output: [[36], [24], [24]]}

- id: nyu-even-boundary
  solver: logistic
  given: {weights: [2, 3], bias: 1, decision_threshold: 0.8}
  expect: {threshold_logit: 1.38629436112}

- id: nyu-feature-boundary
  solver: logistic
  given: {weights: [2, 3], bias: 1, X: [[x1, 0.5]]}
  find: {name: x1, between: [-10, 10], where: 'probabilities[0] == 0.8'}
  answer: x1
  expect: {answer: -0.55685281944}

- id: nyu-conditioning
  solver: descent-convergence
  given: {function: b1*w1^2/2 + b2*w2^2/2, variable: [w1, w2], learning_rate: alpha}
  expect: {gradient: [{formula: b1*w1}, {formula: b2*w2}], best_rate: {formula: 2/(b1 + b2)}}

- id: nyu-best-threshold
  solver: linear-classifier
  given: {X: [0, 1.3, 2.1, 2.8, 4.2, 5.7], y: [-1, -1, -1, 1, -1, 1], weights: [1], bias: -3.5}
  expect: {hinge_loss: 3.4}

- id: nyu-shifted-image
  solver: convolution
  given: {image: [[0, 0, 0, 0], [0, 0, 1, 0], [0, 0, 1, 0], [0, 0, 1, 0]], kernel: [[0, 0, 0, 0], [0, 1, 1, 0], [
          0, 1, 1, 0], [0, 0, 0, 0]], padding: [0, 1]}
  expect: {output: [[0, 2, 2]]}

- id: nyu-subsample
  solver: convolution
  given: {image: [1, 2, 3, 2, 0, 10, 1, 0], kernel: [1], stride: 2}
  expect: {output: [1, 3, 0, 1]}

- id: nyu-max-pool
  solver: convolution
  given: {image: [1, 2, 3, 2, 0, 10, 1, 0], pool: max, size: 2, stride: 2}
  expect: {output: [2, 3, 10, 1]}

- id: nyu-thresholds
  solver: decision-tree
  given: {X: [[0.19, 0.88], [0.39, 0.78], [0.67, 0.9], [0.82, 0.74], [0.87, 0.22], [0.39, 0.45], [0.22, 0.32], [0.55,
          0.14]], y: [0, 0, 0, 0, 0, 1, 1, 1], criterion: error}
  expect: {training_accuracy: 1, depth: 2}

- id: uiuc-xor
  solver: forward-prop
  given: {weights: [[[1, 1], [-1, -1]], [[1, 1]]], biases: [[-1, 1], [-2]], X: [[0, 0], [0, 1], [1, 0], [1, 1]], activations: step,
      step_at_zero: 1}
  expect: {output: [[0], [1], [1], [0]]}

- id: uiuc-square
  solver: neighbourhood-size
  given: {examples: 100, neighbours: 3, dimensions: 2}
  expect: {side: 0.173205080757}

- id: uiuc-agnes
  solver: hierarchical-clustering
  given: {X: [[1, 3], [1, 2], [2, 1], [2, 2], [2, 3], [3, 2], [4, 3], [6, 3], [4, 5], [5, 4], [5, 5], [6, 4], [6,
          5]], linkage: single, clusters: 3}
  expect: {assignments: [0, 0, 0, 0, 0, 0, 1, 2, 2, 2, 2, 2, 2]}

- id: islr-share-used
  solver: neighbourhood-size
  given: {width: 0.1, dimensions: 2}
  expect: {volume: 0.01}

- id: islr-from-odds
  solver: logistic
  given: {given_odds: [0.37]}
  expect: {probabilities: [0.27]}
  tolerance: 0.005

- id: islr-to-odds
  solver: logistic
  given: {given_probabilities: [0.16]}
  expect: {odds: [0.19]}
  tolerance: 0.005

- id: islr-three-impurities
  solver: impurity
  given: {class_counts: [[0, 1], [0.2, 0.8], [0.5, 0.5]], log_base: e}
  expect: {gini: [0, 0.32, 0.5], error: [0, 0.2, 0.5], entropy: [0, 0.500402423538, 0.69314718056]}

- id: islr-bagging
  solver: ensemble-vote
  given: {probabilities: [0.1, 0.15, 0.2, 0.2, 0.55, 0.6, 0.6, 0.65, 0.7, 0.75]}
  expect: {hard_vote: 1, soft_vote: 0}

- id: islr-from-labels
  solver: kmeans
  given: {X: [[1, 4], [1, 3], [0, 4], [5, 1], [6, 2], [4, 0]], initial_assignments: [1, 1, 2, 2, 1, 2]}
  expect: {assignments: [1, 1, 1, 2, 2, 2]}

- id: sb-centre
  solver: mdp
  given: {grid: [['#', 2.3, '#'], [0.7, C, 0.4], ['#', -0.4, '#']], exits: held, given_policy: uniform, discount: 0.9}
  answer: 'state_values["C"]'
  expect: {answer: 0.675}

- id: sb-action-values
  solver: mdp
  given: {grid: [[0, s1, s2, s3], [s4, s5, s6, s7], [s8, s9, s10, s11], [s12, s13, s14, 0]], exits: held, living_reward: -1,
      given_policy: uniform, discount: 1}
  answer: '[q_values["s11"]["down"], q_values["s7"]["down"]]'
  expect: {answer: [-1, -15]}

- id: sb-added-state
  solver: mdp
  given: {grid: [[0, s1, s2, s3], [s4, s5, s6, s7], [s8, s9, s10, s11], [s12, s13, s14, 0]], exits: held, living_reward: -1,
      given_policy: uniform, discount: 1, transitions: {s15: {left: [[s12, 1, -1]], up: [[s13, 1, -1]], right: [
            [s14, 1, -1]], down: [[s15, 1, -1]]}}}
  answer: 'state_values["s15"]'
  expect: {answer: -20}

- id: sb-reached-state
  solver: mdp
  given: {grid: [[0, s1, s2, s3], [s4, s5, s6, s7], [s8, s9, s10, s11], [s12, s13, s14, 0]], exits: held, living_reward: -1,
      given_policy: uniform, discount: 1, transitions: {s15: {left: [[s12, 1, -1]], up: [[s13, 1, -1]], right: [
            [s14, 1, -1]], down: [[s15, 1, -1]]}, s13: {left: [[s12, 1, -1]], up: [[s9, 1, -1]], right: [[s14,
              1, -1]], down: [[s15, 1, -1]]}}}
  answer: 'state_values["s15"]'
  expect: {answer: -20}

- id: sb-first-visit
  solver: td-learning
  given: {method: first-visit-mc, discount: 1, experience: [[s, 1, s], [s, 1, s], [s, 1, s], [s, 1, s], [s, 1, s],
        [s, 1, s], [s, 1, s], [s, 1, s], [s, 1, s], [s, 1, end]]}
  expect: {table: {s: 10}}

- id: sb-every-visit
  solver: td-learning
  given: {method: every-visit-mc, discount: 1, experience: [[s, 1, s], [s, 1, s], [s, 1, s], [s, 1, s], [s, 1, s],
        [s, 1, s], [s, 1, s], [s, 1, s], [s, 1, s], [s, 1, end]]}
  expect: {table: {s: 5.5}}

- id: jm-trigram
  solver: ngram
  given: {documents: [a b c, c a b, a d e f g h i j], order: 3, query: [a, b, c]}
  expect: {probability: 0.5}

- id: jm-first-trigram
  solver: ngram
  given: {documents: [a b c, c a b, a d e f g h i j], order: 3, query: [<s>, a, b]}
  expect: {probability: 0.5}

- id: jm-sentence
  solver: ngram
  given: {probabilities: {<s> a: 0.19, a b: 0.21, b c: 0.0029, c d: 0.052, d </s>: 0.4}, sentence: a b c d}
  expect: {sentence_probability: 2.40676e-06}
  tolerance: 1.0e-11

- id: cs224n-word-embedding
  solver: layer-parameters
  given: {layer: embedding, inputs: V, units: w}
  expect: {parameters: {formula: V*w}}

- id: cs224n-characters
  solver: layer-parameters
  given: {layer: [embedding, conv1d, highway], inputs: V, units: [c, w, w], kernel: k}
  expect: {parameters: {formula: V*c + w*k*c + w + 2*(w^2 + w)}}

- id: uiuc-gsp
  solver: sequential-patterns
  given: {sequences: [(bc)(de)f, bcdef, (bc)dbegf], min_count: 3, pattern: b}
  answer: '[len(candidates[0]), len(candidates[1]), len(candidates[2])]'
  expect: {answer: [6, 35, 4], frequent_patterns: [b, c, d, e, f, bd, be, bf, cd, ce, cf, df, ef, bdf, bef, cdf, cef],
      projected: [(_c)(de)f, cdef, (_c)dbegf]}

- id: cs224n-transitions
  solver: dependency-parse
  given: {sentence: a b c d e, heads: [2, 0, 4, 2, 2]}
  expect: {transitions: [shift, shift, left-arc, shift, shift, left-arc, right-arc, shift, right-arc, right-arc]}

- id: uiuc-design-and
  solver: threshold-network
  given: {y: [0, 0, 0, 1]}
  expect: {weights: [[[1, 1]]]}

- id: uiuc-design-or
  solver: threshold-network
  given: {y: [0, 1, 1, 1]}
  expect: {weights: [[[1, 1]]]}

- id: uiuc-design-not
  solver: threshold-network
  given: {y: [1, 0]}
  expect: {weights: [[[-1]]]}

- id: uiuc-design-xor
  solver: threshold-network
  given: {y: [0, 1, 1, 0]}
  expect: {separable: false, hidden_units: 2}

- id: cmu-three-groups
  solver: threshold-network
  given: {X: [[1, 2.5], [1, 2], [1, 1.5], [1.5, 1.5], [1.5, 1], [3.5, 2], [4, 2], [3.5, 1.5], [4, 1], [1.5, 3.5],
        [2, 3.5], [2, 3], [2, 2.5], [2.5, 3], [2.5, 2.5], [2.5, 2], [2.5, 1.5], [2.5, 1]], y: [0, 0, 0, 0, 0,
        0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
  answer: 'units[-1]'
  expect: {answer: [1, 1, -1.5], hidden_units: 2}

- id: cs229-triangle
  solver: threshold-network
  given: {X: [[0.7, 0.7], [0.72, 2.9], [2.55, 0.7], [1.5, 2.2], [2.5, 1.1], [1.3, 1.3], [0.3, 0.6], [0.3, 1.5], [
          0.3, 2.5], [0.3, 3.4], [0, 0], [0.8, 0.3], [1.8, 0.3], [2.8, 0.3], [3.8, 0.3], [1.1, 3.3], [1.9, 2.5],
        [2.6, 1.8], [3.4, 1], [4, 4], [0.5, 3.9]], y: [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1]}
  expect: {hidden_units: 3}

- id: nyu-some-separator
  solver: threshold-network
  given: {X: [[0, 0], [1, 0.3], [1, 0.7], [2, 1]], y: [-1, -1, 1, 1]}
  expect: {separable: true}

- id: cs189-huber-inside
  solver: matrix-gradient
  given: {function: norm(z - y)^2/2, variable: z, at: {z: [3, 1], y: [0, 5]}}
  expect: {value: [3, -4]}

- id: cs189-huber-outside
  solver: matrix-gradient
  given: {function: delta*(norm(z - y) - delta/2), variable: z, at: {z: [3, 1], y: [0, 5], delta: 2}}
  expect: {value: [1.2, -1.6]}

- id: cs189-by-hidden
  solver: matrix-gradient
  given: {function: -y*log(sigmoid(w^T*h)) - (1 - y)*log(1 - sigmoid(w^T*h)), variable: h, at: {w: [0.5, -1.0, 0.25],
        h: [2.0, 0.0, 0.75], y: 1}}
  expect: {value: [-0.116853178457, 0.233706356914, -0.0584265892285]}

- id: cs189-by-output-weights
  solver: matrix-gradient
  given: {function: -y*log(sigmoid(w^T*relu(V*x))) - (1 - y)*log(1 - sigmoid(w^T*relu(V*x))), variable: w, at: {w: [
          0.5, -1.0, 0.25], V: [[1.0, 2.0], [-1.0, 0.5], [0.5, 0.5]], x: [1.0, 0.5], y: 1}}
  expect: {value: [-0.467412713828, -0.0, -0.175279767686]}

- id: cs189-by-hidden-weights
  solver: matrix-gradient
  given: {function: -y*log(sigmoid(w^T*relu(V*x))) - (1 - y)*log(1 - sigmoid(w^T*relu(V*x))), variable: V, at: {w: [
          0.5, -1.0, 0.25], V: [[1.0, 2.0], [-1.0, 0.5], [0.5, 0.5]], x: [1.0, 0.5], y: 1}}
  expect: {value: [[-0.116853178457, -0.0584265892285], [0.0, 0.0], [-0.0584265892285, -0.0292132946143]]}

- id: cmu-by-w2
  solver: matrix-gradient
  given: {function: -y*log(sigmoid(W2*sigmoid(W1*x + b1) + b2)) - (1 - y)*log(1 - sigmoid(W2*sigmoid(W1*x + b1) +
        b2)), variable: W2, at: {W1: [[1.0, 2.0], [-1.0, 0.5], [0.5, 0.5]], b1: [0, 1, -1], W2: [[0.5, -1.0,
            0.25]], b2: 0.5, x: [1.0, 0.5], y: 1}}
  expect: {value: [[-0.335091096012, -0.213874846482, -0.166565897919]]}

- id: cmu-by-b2
  solver: matrix-gradient
  given: {function: -y*log(sigmoid(W2*sigmoid(W1*x + b1) + b2)) - (1 - y)*log(1 - sigmoid(W2*sigmoid(W1*x + b1) +
        b2)), variable: b2, at: {W1: [[1.0, 2.0], [-1.0, 0.5], [0.5, 0.5]], b1: [0, 1, -1], W2: [[0.5, -1.0,
            0.25]], b2: 0.5, x: [1.0, 0.5], y: 1}}
  expect: {value: -0.380440744401}

- id: cmu-by-w1
  solver: matrix-gradient
  given: {function: -y*log(sigmoid(W2*sigmoid(W1*x + b1) + b2)) - (1 - y)*log(1 - sigmoid(W2*sigmoid(W1*x + b1) +
        b2)), variable: W1, at: {W1: [[1.0, 2.0], [-1.0, 0.5], [0.5, 0.5]], b1: [0, 1, -1], W2: [[0.5, -1.0,
            0.25]], b2: 0.5, x: [1.0, 0.5], y: 1}}
  expect: {value: [[-0.0199719188941, -0.00998595944707], [0.0936394336592, 0.0468197168296], [-0.0234098584148, -0.0117049292074]]}

- id: cmu-by-b1
  solver: matrix-gradient
  given: {function: -y*log(sigmoid(W2*sigmoid(W1*x + b1) + b2)) - (1 - y)*log(1 - sigmoid(W2*sigmoid(W1*x + b1) +
        b2)), variable: b1, at: {W1: [[1.0, 2.0], [-1.0, 0.5], [0.5, 0.5]], b1: [0, 1, -1], W2: [[0.5, -1.0,
            0.25]], b2: 0.5, x: [1.0, 0.5], y: 1}}
  expect: {value: [-0.0199719188941, 0.0936394336592, -0.0234098584148]}

- id: cmu-ridge
  solver: matrix-minimiser
  given: {function: norm(X*w - y)^2/2 + lam*norm(w)^2/2, variable: w, at: {X: [[2, 1], [1, 2], [0, 1]], y: [1, 0,
          1], lam: 2}}
  expect: {value: [0.2, 0.15]}

- id: cmu-als
  solver: matrix-minimiser
  given: {function: norm(v - H*w)^2 + lam*norm(w)^2, variable: w, at: {H: [[2, 1], [1, 2], [0, 1]], v: [1, 0, 1],
        lam: 3}}
  expect: {value: [0.178571428571, 0.142857142857]}

- id: cs229-weighted
  solver: matrix-minimiser
  given: {function: (X*theta - y)^T*W*(X*theta - y), variable: theta, at: {X: [[2, 1], [1, 2], [0, 1]], y: [1, 0,
          1], W: [[1.0, 0.0, 0.0], [0.0, 2.0, 0.0], [0.0, 0.0, 0.5]]}, symmetric: W}
  expect: {value: [0.47619047619, -0.142857142857]}

- id: epfl-logistic
  solver: matrix-gradient
  given: {function: sum(log(1 + exp(X*w)) - y .* (X*w))/N, variable: w, at: {X: [[2, 1], [1, 2], [0, 1]], y: [1, 0,
          1], w: [0.5, -1.0], N: 3}}
  expect: {value: [-0.272524825398, -0.288735843672]}

- id: cs229-hessian
  solver: matrix-gradient
  given: {function: -sum(y .* log(sigmoid(X*theta)) + (1 - y) .* log(1 - sigmoid(X*theta)))/m, variable: theta, at: {
        X: [[2, 1], [1, 2], [0, 1]], y: [1, 0, 1], theta: [0.5, -1.0], m: 3}}
  expect: {hessian_value: [[0.383048817357, 0.266097634714], [0.266097634714, 0.347732580508]]}

- id: cs229-poisson
  solver: matrix-gradient
  given: {function: y*theta^T*x - exp(theta^T*x), variable: theta, at: {theta: [0.5, -1.0], x: [3, 1], y: 2}}
  expect: {value: [1.0538361879, 0.3512787293]}

- id: cs224n-centre
  solver: matrix-gradient
  given: {function: -y^T*log(softmax(U^T*v)), variable: v, at: {U: [[2, 1, 0], [1, 2, 1]], v: [0.5, -1.0], y: [0,
          1, 0]}}
  expect: {value: [0.39730782159, -0.859755616834]}

- id: cs224n-outside
  solver: matrix-gradient
  given: {function: -y^T*log(softmax(U^T*v)), variable: U, at: {U: [[2, 1, 0], [1, 2, 1]], v: [0.5, -1.0], y: [0,
          1, 0]}}
  expect: {value: [[0.314265859606, -0.429877808417, 0.115611948811], [-0.628531719212, 0.859755616834, -0.231223897622]]}

- id: cs230-unknown-network
  solver: matrix-gradient
  given: {function: norm(f(x) - y)^2, variable: x}
  expect: {derivative: {formula: 'matrix(2*jacobian(f, x)^T*(f(x) - y))'}}

- id: cs230-log-sum-exp
  solver: gradient
  given: {function: 'log(Sum(exp(z[i]), (i, 1, K)))', variable: 'z[j]', at: {z: [1.0, 2.0, 0.5]}}
  expect: {value: [0.231223897622, 0.628531719212, 0.140244383166]}

- id: cs230-cross-entropy
  solver: gradient
  given: {function: 'log(Sum(exp(z[i]), (i, 1, K))) - Sum(y[i]*z[i], (i, 1, K))', variable: 'z[j]', at: {z: [1.0,
          2.0, 0.5], y: [0, 1, 0]}}
  expect: {value: [0.231223897622, -0.371468280788, 0.140244383166]}

- id: nyu-three-weights
  solver: gradient
  given: {function: 'Sum(log(1 + exp(b0 + b1*x1[i] + b2*x2[i])) - y[i]*(b0 + b1*x1[i] + b2*x2[i]), (i, 1, N))', variable: [
        b0, b1, b2], at: {b0: 1, b1: 0.5, b2: -1, x1: [2, 1, 0], x2: [1, 2, 1], y: [1, 0, 1]}}
  expect: {value: [-0.391400752572, -0.160342173942, -0.0138600837737]}

- id: nyu-log-loss
  solver: gradient
  given: {function: 'Sum((log(y[i]) - log(Sum(x[i, j]*w[j], (j, 1, p)) + b))^2, (i, 1, N))', variable: [b, 'w[j]'],
      at: {x: [[2, 1], [1, 2], [0, 1]], y: [2, 3, 1], w: [0.5, -1.0], b: 3}}
  expect: {value: [0.0392610118855, -0.383576096602, -0.884935228861]}

- id: nyu-inverse
  solver: gradient
  given: {function: 'Sum((y[i] - 1/(w0 + Sum(w[j]*x[i, j], (j, 1, d))))^2, (i, 1, n))', variable: [w0, 'w[j]'], at: {
        x: [[2, 1], [1, 2], [0, 1]], y: [2, 3, 1], w: [0.5, -1.0], w0: 3}}
  expect: {value: [2.69444444444, 2.81481481481, 4.76851851852]}

- id: nyu-radial
  solver: gradient
  given: {function: 'Sum(log(1 + exp(Sum(a[j]*exp(-(x[i] - b[j])^2/2), (j, 1, d)))) - y[i]*Sum(a[j]*exp(-(x[i] - b[j])^2/2),
        (j, 1, d)), (i, 1, N))', variable: ['a[j]', 'b[j]'], at: {x: [1.0, 2.0, 0.5], y: [1, 0, 1], a: [0.5,
          -1.0], b: [0, 1]}}
  expect: {value: [-0.892021652057, -0.981035107367, -0.286816240225, -0.492002103634]}

- id: epfl-weighted-centre
  solver: minimiser
  given: {function: 'Sum(w[n]*z[n]*(x[n] - mu)^2, (n, 1, N))', variable: mu, at: {w: [1, 2, 3], z: [1, 0, 1], x: [
          1.0, 2.0, 0.5]}}
  expect: {value: 0.625}

- id: epfl-weighted-m-step
  solver: minimiser
  given: {function: 'Sum(w[n]*q[n]*((x[n] - mu)^2/(2*v) + log(v)/2), (n, 1, N))', variable: [mu, v], positive: v,
      at: {w: [1, 2, 3], q: [0.2, 0.9, 0.5], x: [1.0, 2.0, 0.5]}}
  expect: {value: {mu: 1.3, v: 0.531428571429}}

- id: epfl-weighted-shares
  solver: minimiser
  given: {function: 'Sum(Sum(w[n]*q[n, k]*log(p[k]), (k, 1, K)), (n, 1, N))', variable: 'p[k]', constraints: 'Sum(p[k],
        (k, 1, K)) = 1', maximise: true, at: {w: [1, 2, 3], q: [[0.2, 0.8], [0.9, 0.1], [0.5, 0.5]]}}
  expect: {value: [0.583333333333, 0.416666666667]}

- id: cs189-noise-numbers
  solver: mle
  given: {density: exp(-(y - x1/2 + x2)^2/(2*s))/sqrt(2*pi*s), variable: y, parameter: s, covariate: [x1, x2], data: [
        [2, 2, 1], [3, 1, 2], [1, 0, 1]]}
  expect: {estimate: 9.41666666667}

- id: cs229-gda-estimates
  solver: mle
  given: {density: phi^y*(1 - phi)^(1 - y)*exp(-(y*(x - mu1)^2 + (1 - y)*(x - mu0)^2)/(2*s))/sqrt(2*pi*s), variable: [
        x, y], parameter: [phi, mu0, mu1, s], data: [[1, 0], [2, 0], [4, 1], [5, 1], [9, 1]]}
  expect: {estimate: {phi: 0.6, mu0: 1.5, mu1: 6, s: 2.9}}

- id: epfl-scaled-normal
  solver: moments-symbolic
  given: {density: exp(-(x - mu)^2/(2*sigma^2))/sqrt(2*pi*sigma^2), function: a*x + b}
  expect: {variance: {formula: a^2*sigma^2}}

- id: cs224n-dropout
  solver: moments-symbolic
  given: {density: (1 - p)^x*p^(1 - x), function: g*x*h}
  expect: {mean: {formula: g*h*(1 - p)}}

- id: nyu-symbolic-noise
  solver: estimator-bias-symbolic
  given: {observation_mean: mu, observation_variance: sigma^2, estimator: '0.7*x[1] + 0.3*x[2]', target: mu}
  expect: {variance: {formula: 29*sigma^2/50}}

- id: cmu-budget
  solver: resampling-count
  given: {folds: 4, candidates: 8, train_time: 1, budget: 100}
  answer: floor(100 / fits)
  expect: {answer: 3}

- id: gate26-splits
  solver: resampling-count
  given: {examples: 1000, test_examples: 100, folds: loo}
  expect: {splits: 900}

- id: islr-bootstrap-10000
  solver: resampling-count
  given: {examples: 10000, bootstrap: true}
  expect: {in_bag_probability: 0.632}
  tolerance: 0.0005

- id: epfl-all-centres
  solver: minimiser
  given: {function: 'Sum(w[n]*Sum(z[n, k]*(x[n] - mu[k])^2, (k, 1, K)), (n, 1, N))', variable: 'mu[k]', at: {w: [
          1, 2, 3], z: [[1, 0], [0, 1], [1, 0]], x: [1.0, 2.0, 0.5]}}
  expect: {value: [0.625, 2.0]}

- id: epfl-all-components
  solver: minimiser
  given: {function: 'Sum(w[n]*Sum(q[n, k]*(-(x[n] - mu[k])^2/(2*v[k]) - log(2*pi*v[k])/2), (k, 1, K)), (n, 1, N))',
      variable: ['mu[k]', 'v[k]'], maximise: true, at: {w: [1, 2, 3], q: [[0.2, 0.8], [0.9, 0.1], [0.5, 0.5]],
        x: [1.0, 2.0, 0.5]}}
  expect: {value: {mu: [1.3, 0.78], v: [0.531428571429, 0.1816]}}

- id: cmu-batch-by-w2
  solver: matrix-gradient
  given: {function: -sum(Y .* log(sigmoid(W2*sigmoid(W1*X + b1*ones^T) + b2)) + (1 - Y) .* log(1 - sigmoid(W2*sigmoid(W1*X
        + b1*ones^T) + b2)))/m, variable: W2, at: {W1: [[1.0, 2.0], [-1.0, 0.5], [0.5, 0.5]], b1: [0, 1, -1],
        W2: [[0.5, -1.0, 0.25]], b2: 0.5, X: [[2, 1, 0], [1, 2, 1]], Y: [[1, 0, 1]], m: 3}}
  expect: {value: [[-0.034668908619, -0.0142434537128, 0.00345186676366]]}

- id: cmu-batch-by-b2
  solver: matrix-gradient
  given: {function: -sum(Y .* log(sigmoid(W2*sigmoid(W1*X + b1*ones^T) + b2)) + (1 - Y) .* log(1 - sigmoid(W2*sigmoid(W1*X
        + b1*ones^T) + b2)))/m, variable: b2, at: {W1: [[1.0, 2.0], [-1.0, 0.5], [0.5, 0.5]], b1: [0, 1, -1],
        W2: [[0.5, -1.0, 0.25]], b2: 0.5, X: [[2, 1, 0], [1, 2, 1]], Y: [[1, 0, 1]], m: 3}}
  expect: {value: -0.052938466031}

- id: cmu-batch-by-w1
  solver: matrix-gradient
  given: {function: -sum(Y .* log(sigmoid(W2*sigmoid(W1*X + b1*ones^T) + b2)) + (1 - Y) .* log(1 - sigmoid(W2*sigmoid(W1*X
        + b1*ones^T) + b2)))/m, variable: W1, at: {W1: [[1.0, 2.0], [-1.0, 0.5], [0.5, 0.5]], b1: [0, 1, -1],
        W2: [[0.5, -1.0, 0.25]], b2: 0.5, X: [[2, 1, 0], [1, 2, 1]], Y: [[1, 0, 1]], m: 3}}
  expect: {value: [[-0.00119547718125, -0.00739721135018], [0.0100440184146, -0.032163810335], [-0.00057934555236,
          0.00871388510318]]}

- id: cmu-batch-by-b1
  solver: matrix-gradient
  given: {function: -sum(Y .* log(sigmoid(W2*sigmoid(W1*X + b1*ones^T) + b2)) + (1 - Y) .* log(1 - sigmoid(W2*sigmoid(W1*X
        + b1*ones^T) + b2)))/m, variable: b1, at: {W1: [[1.0, 2.0], [-1.0, 0.5], [0.5, 0.5]], b1: [0, 1, -1],
        W2: [[0.5, -1.0, 0.25]], b2: 0.5, X: [[2, 1, 0], [1, 2, 1]], Y: [[1, 0, 1]], m: 3}}
  expect: {value: [-0.00806619722109, 0.00740582990812, -0.00311018400888]}

- id: cs229-mean-loss
  solver: gradient
  given: {function: 'Sum((sigmoid(v0 + v1*sigmoid(a1 + b1*x1[i] + c1*x2[i]) + v2*sigmoid(a2 + b2*x1[i] + c2*x2[i])
        + v3*sigmoid(a3 + b3*x1[i] + c3*x2[i])) - y[i])^2, (i, 1, m))/m', variable: b2, at: {v0: 0.5, x1: [
          2, 1, 0], x2: [1, 2, 1], y: [1, 0, 1], v1: 0.5, v2: -1.0, v3: 0.25, a1: 0.0, a2: 1.0, a3: -1.0, b1: 1.0,
        b2: -1.0, b3: 0.5, c1: 2.0, c2: 0.5, c3: 0.5}}
  expect: {value: 0.00253951164299}

- id: sb-no-future
  solver: mdp
  given: {transitions: {top: {left: [[L, 1, 1]], right: [[R, 1, 0]]}, L: {back: [[top, 1, 0]]}, R: {back: [[top, 1,
              2]]}}, discount: 0}
  answer: 'best_actions["top"]'
  expect: {answer: [left]}

- id: sb-both-loops
  solver: mdp
  given: {transitions: {top: {left: [[L, 1, 1]], right: [[R, 1, 0]]}, L: {back: [[top, 1, 0]]}, R: {back: [[top, 1,
              2]]}}, discount: 0.5}
  answer: 'best_actions["top"]'
  expect: {answer: [left, right]}

- id: islr-ridge-formula
  solver: minimiser
  given: {function: (y - b)^2 + lam*b^2, variable: b}
  expect: {minimiser: {formula: y/(1 + lam)}}

- id: islr-one-lasso-weight
  solver: lasso
  given: {X: [1], y: [2], penalty: 2, fit_intercept: false}
  expect: {answer: [1]}

- id: cs224n-dropout-scale
  solver: moments-symbolic
  given: {density: (1 - p)^x*p^(1 - x)}
  answer: 1 / mean
  expect: {answer: {formula: 1/(1 - p)}}

- id: cmu-als-all-users
  solver: matrix-minimiser
  given: {function: norm(V - W*H^T)^2 + lam*(norm(W)^2 + norm(H)^2), variable: W, at: {H: [[2, 1], [1, 2], [0, 1]],
        V: [[1, 0, 1], [2, 3, 1]], lam: 3}}
  expect: {value: [[0.178571428571, 0.142857142857], [0.482142857143, 0.785714285714]]}

- id: tum-skip
  solver: matrix-gradient
  given: {function: G^T*(x + f(x)), variable: x, shapes: {x: d, G: d}}
  expect: {derivative: {formula: 'matrix(jacobian(f, x)^T*G + G)'}}

- id: cmu-sum
  solver: gradient
  given: {function: 'Sum((y[i] - exp(w*x[i]))^2/2, (i, 1, n))', variable: w, at: {w: 0.5, x: [1, 2, -1], y: [2, 3,
          1]}}
  expect: {value: -1.87208826729}

- id: nyu-sum
  solver: gradient
  given: {function: 'Sum(log(1 + exp(w*x[i])) - y[i]*w*x[i], (i, 1, n))', variable: w, at: {w: 0.5, x: [1, 2, -1],
        y: [1, 0, 1]}}
  expect: {value: 1.70703581966}

- id: support-with-covariate
  solver: mle
  given: {density: 1/(theta*x), variable: y, parameter: theta, covariate: x, support: [0, theta*x], data: [3, 4],
      covariate_data: [1, 4]}
  expect: {estimate: 3.0}

- id: shift-with-covariate
  solver: mle
  given: {density: exp(-(y - w*x))*indicator(y >= w*x), variable: y, parameter: w, covariate: x, data: [3, 4], covariate_data: [
        1, 4]}
  expect: {estimate: 1.0}

- id: line-with-intercept
  solver: mle
  given: {density: exp(-(y - a - b*x)^2/2)/sqrt(2*pi), variable: y, parameter: [a, b], covariate: x, data: [0, 2,
        3, 8, 17], covariate_data: [0, 1, 2, 3, 4]}
  expect: {estimate: {a: -2.0, b: 4.0}}

- id: cmu-diamond
  solver: mle
  given: {density: indicator(abs(x1) + abs(x2) <= theta)/(2*theta^2), variable: [x1, x2], data: [[1, -2], [0.5, 0.5],
        [-2.5, 1]]}
  expect: {estimate: 3.5}
