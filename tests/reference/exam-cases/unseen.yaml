# Problems of the papers in benchmarks/real-exams/unseen-*.csv, with their published answers.

- id: tue-posterior
  solver: gaussian-mean-posterior
  given: {X: [1], noise_covariance: 1, prior_mean: 0, prior_covariance: 1}
  expect: {mean: [0.5], covariance: [[0.5]]}

- id: tue-evidence
  solver: linear-gaussian
  given: {x_mean: 0, x_precision: 1, A: 1, noise_precision: 1}
  expect: {y_mean: [0], y_covariance: [[2]]}

- id: tue-averaging
  solver: mixture-em
  given: {X: [2], weights: [2/3, 1/3], means: [0, 1], variances: [2, 1]}
  expect: {mixture_densities: [0.149841]}
  tolerance: 1.0e-06

- id: tue-oils
  solver: bayes-decision
  given: {class_priors: [0.4, 0.6], class_densities: [-6*(x-1)*(x-2), 4-2*x], support: [1, 2], query: 4/3}
  expect: {class_posterior: [0.4, 0.6], boundary: [1.5], rule: [1, 0]}
  tolerance: 1.0e-07

- id: tue-coin
  solver: beta-binomial
  given: {prior_a: 3, prior_b: 2, successes: 3, trials: 5}
  expect: {a: 6, b: 4, mean: 0.6, marginal_likelihood: 0.023809523809523808}

- id: tue-urn
  solver: bayes-decision
  given: {class_priors: [5/12, 7/12], class_likelihoods: [7/11, 6/11]}
  expect: {class_posterior: [0.45454545454545453, 0.5454545454545454]}

- id: dhbw-pca
  solver: pca
  given: {X: [[1, 0], [2, -1], [-1, 3], [0, 1]], ddof: 0, kept_components: 1}
  expect: {eigenvalues: [3.41, 0.03]}
  tolerance: 0.005

- id: hkust-metrics
  solver: confusion-matrix
  given: {actual: [2, 1, 1, 2, 0, 1, 0, 0, 1, 1], predicted: [2, 1, 2, 1, 0, 2, 1, 0, 0, 0]}
  expect: {confusion: [[2, 1, 0], [2, 1, 2], [0, 1, 1]], tn: [5, 3, 6], accuracy: 0.4, f1: [0.571, 0.25, 0.4], f1_macro: 0.407}
  tolerance: 0.0005

- id: hkust-degrees
  solver: mixed-naive-bayes
  given: {ddof: 1, kinds: [categorical, categorical, gaussian, categorical, categorical], query: [S, N, 7.2, Y,
        4], y: [F, D1, D1, T, F, D2, D1, F, T, F, D2, D2, T, F, D2, D1, F, T, F, D2], X: [[S, N, 8.5, Y, 5],
        [M, Y, 6.2, N, 3], [S, N, 7.8, Y, 4], [M, Y, 5.9, N, 2], [S, N, 8.1, Y, 6], [C, Y, 6.5, Y, 1], [S,
          N, 7.3, N, 4], [S, N, 7.9, Y, 5], [M, Y, 5.7, N, 3], [S, N, 8.2, Y, 6], [C, Y, 6.1, Y, 2], [S, N,
          7.6, N, 4], [M, Y, 6.4, Y, 3], [S, N, 8.0, Y, 5], [C, Y, 5.8, N, 1], [S, N, 7.5, Y, 4], [S, N, 7.7,
          Y, 6], [M, Y, 6.0, N, 3], [S, N, 7.8, Y, 5], [C, Y, 6.3, Y, 2]], smooth_only_zeros: true}
  expect: {factors: {D1: [0.57, 0.67, 0.57187, 0.5, 0.4], D2: [0.25, 0.286, 0.32515, 0.6, 0.18], F: [0.8, 0.89,
          0.01293, 1, 0.0769], T: [0.1429, 0.167, 0.000334, 0.25, 0.1]}, predicted: D1}
  tolerance: 0.005

- id: hkust-weighted-knn
  solver: knn
  given: {X: [[4, 7], [3, 4], [5, 7], [5, 10], [8, 6]], y: [A, B, B, A, A], query: [4, 6], k: 3, norm: l1, weighting: inverse}
  expect: {distances: [1, 3, 2, 5, 4], predicted: A}

- id: hkust-loo-1
  solver: knn
  given: {X: [[2.6, 2], [2.5, 3.7], [3.4, 3.8], [2.7, 3], [3.2, 2.9], [3.5, 4]], y: [A, A, B, A, B, B], k: 1, norm: l1,
      leave_one_out: true}
  expect: {loo_error: 0.3333333333333333}

- id: hkust-loo-3
  solver: knn
  given: {X: [[2.6, 2], [2.5, 3.7], [3.4, 3.8], [2.7, 3], [3.2, 2.9], [3.5, 4]], y: [A, A, B, A, B, B], k: 3, norm: l1,
      leave_one_out: true}
  expect: {loo_error: 0.16666666666666666}

- id: hkust-knn-test
  solver: knn-selection
  given: {X_train: [[2.6, 2], [2.5, 3.7], [3.4, 3.8], [2.7, 3], [3.2, 2.9], [3.5, 4]], y_train: [A, A, B, A, B,
        B], X_validation: [[2.6, 2], [2.5, 3.7], [3.4, 3.8], [2.7, 3], [3.2, 2.9], [3.5, 4]], y_validation: [
        A, A, B, A, B, B], ks: [3], norms: [l1], X_test: [[3.4, 3], [3, 2.8], [2, 3.5], [2.5, 7]], y_test: [
        B, A, A, B]}
  expect: {test_accuracy: 1}

- id: hkust-dengue
  solver: gaussian-naive-bayes
  given: {X: [[40, 60], [39, 50], [38, 70], [36, 90], [36.5, 75], [37, 105]], y: [d, d, d, n, n, n], query: [36,
        85], ddof: 1}
  answer: '[factors[''n''][0], factors[''n''][1], joint[''n''], posterior[''n'']]'
  expect: {answer: [0.4839, 0.0252, 0.0061, 0.9994]}
  tolerance: 5.0e-05

- id: hkust-dengue-loo
  solver: knn
  given: {X: [[40, 60], [39, 50], [38, 70], [36, 90], [36.5, 75], [37, 105]], y: [d, d, d, n, n, n], k: 3, leave_one_out: true,
      weighting: inverse}
  expect: {loo_predictions: [d, d, n, n, d, n]}

- id: hkust-two-folds
  solver: knn
  given: {X: [[40, 60], [39, 50], [38, 70], [36, 90], [36.5, 75], [37, 105]], y: [d, d, d, n, n, n], k: 3, validation_folds: 2}
  expect: {loo_error: 1}

- id: hkust-dense
  solver: layer-parameters
  given: {layer: [dense, dense, dense], inputs: 3, units: [6, 4, 3]}
  expect: {parameters: 67}

- id: hkust-forward
  solver: forward-prop
  given: {weights: [[[0.2, 0], [-0.1, 0]], [[0.1, 0], [0, 0.2]]], biases: [[0, 0], [0, 0.1]], x: [1, 1], activations: [
        relu, softmax]}
  expect: {output: [0.48, 0.52]}
  tolerance: 0.005

- id: hkust-threshold
  solver: kmeans
  given: {X: [2, 4, 8, 16, 32, 64, 128, 128, 128], initial_assignments: [0, 0, 0, 0, 0, 0, 1, 1, 1], iterations: 1}
  answer: mean(start_centers)
  expect: {answer: 74.5}

- id: hkust-mirror
  solver: convolution
  given: {image: [[2, 4, 8], [16, 32, 64], [128, 128, 128]], kernel: [[1]], padding: 2, padding_mode: symmetric}
  expect: {padded: [[32, 16, 16, 32, 64, 64, 32], [4, 2, 2, 4, 8, 8, 4], [4, 2, 2, 4, 8, 8, 4], [32, 16, 16, 32,
          64, 64, 32], [128, 128, 128, 128, 128, 128, 128], [128, 128, 128, 128, 128, 128, 128], [32, 16,
          16, 32, 64, 64, 32]]}

- id: hkust-padding
  solver: cnn-size
  given: {input_shape: [32, 32, 3], layers: [{type: conv, filters: 32, kernel: 5, padding: p}]}
  find: {name: p, between: [0, 10], where: 'shapes[0] == [32,32,32]'}
  expect: {p: 2}

- id: hkust-summary
  solver: cnn-size
  given: {input_shape: [32, 32, 3], layers: [{type: conv, filters: 32, kernel: 5, padding: same}, {type: conv,
          filters: 64, kernel: 3, padding: same}, {type: pool, size: 2}, {type: conv, filters: 64, kernel: 3,
          padding: same, stride: 2}, {type: conv, filters: 64, kernel: 3, padding: same}, {type: pool, size: 2},
        {type: flatten}, {type: dense, units: 128}, {type: dense, units: 10}]}
  answer: '[parameters[3], shapes[6][0]]'
  expect: {answer: [36928, 1024]}

- id: hkust-pooled
  solver: convolution
  given: {image: [[210, 0, 0, 0], [255, 0, 0, 0], [250, 0, 0, 0], [250, 245, 245, 230]], kernel: [[[2, -2, 0],
          [1, 0, 1], [0, 0, 1]], [[0, 1, 0], [-1, 0, 1], [-1, 2, 1]]], pool: max, size: 2}
  expect: {output: [[[1005]], [[475]]]}

- id: hkust-video
  solver: cnn-size
  given: {spatial_axes: 3, input_shape: [32, 400, 300, 3], layers: [{type: conv, filters: 100, kernel: 3, padding: [
            0, 2, 2], stride: [1, 2, 2]}]}
  expect: {shapes: [[30, 201, 151, 100]], weights: [8100], biases: [100]}

- id: sapienza-covariance
  solver: gaussian-mle
  given: {X: [[-4, 10], [9, -4], [4, 8], [0, 0], [-3, 0]]}
  expect: {mean: [1.2, 2.8], covariance: [[22.96, -12.16], [-12.16, 28.16]]}

- id: sapienza-responsibilities
  solver: mixture-em
  given: {weights: [0.57, 0.11, 0.22, 0.1], given_densities: [[0.95, 0.95, 0.95, 0.95]]}
  expect: {responsibilities: [[0.57, 0.11, 0.22, 0.1]]}

- id: sapienza-roc
  solver: roc
  given: {labels: [1, -1, -1, -1, -1, 1, -1, 1], scores: [0.25, 0.01, 0.3, 0.01, 0.165, 0.15, 0.02, 0.5]}
  expect: {false_positives: [0, 1, 1, 2, 2, 3, 5], auc: 0.8}

- id: sapienza-dense
  solver: layer-parameters
  given: {layer: [dense, dense], inputs: 1024, units: [512, 10], bias: false}
  expect: {parameters: 529408}

- id: sapienza-graph
  solver: gradient
  given: {function: (sqrt(x)+y*y*y)*sqrt(x), at: {x: 16, y: -1}}
  expect: {value: [0.875, 12]}

- id: nus-single
  solver: hierarchical-clustering
  given: {X: [[1, 1], [2, 1], [3, 1], [3, 2], [4, 2], [5, 2], [5, 3], [6, 3], [7, 3]], names: [A, B, C, D, E, F,
        G, H, I], clusters: 3, break_ties: true}
  expect: {members: [[A, B, C, D, E, F, G], [H], [I]]}

- id: nus-complete
  solver: hierarchical-clustering
  given: {X: [[1, 1], [2, 1], [3, 1], [3, 2], [4, 2], [5, 2], [5, 3], [6, 3], [7, 3]], names: [A, B, C, D, E, F,
        G, H, I], clusters: 3, break_ties: true, linkage: complete}
  expect: {members: [[A, B, C, D], [E, F], [G, H, I]]}

- id: nus-join
  solver: association-rules
  given: {given_frequent: [[A, B], [A, D], [B, C], [B, D], [C, D]], join_rule: overlap}
  expect: {joined_candidates: [[A, B, C], [A, B, D], [A, C, D], [B, C, D]], candidates: [[A, B, D], [B, C, D]]}

- id: nus-cells
  solver: confusion-matrix
  given: {known_figures: {tp: 90, fn: 30, accuracy: 0.8, precision: 0.9, recall: 0.75}}
  expect: {confusion: [[70, 10], [30, 90]]}

- id: iiitd-branch
  solver: cnn-size
  given: {input_shape: [28, 28, 192], layers: [{type: conv, filters: 32, kernel: 5}]}
  expect: {shapes: [[24, 24, 32]]}

- id: iiitd-telescope
  solver: cky
  given: {grammar: ['S -> NP VP [1]', 'NP -> PRP [0.3] | DT NN [0.5] | NP PP [0.2]', 'VP -> VBD NP [0.4] | VP PP
          [0.6]', 'PP -> IN NP [1]', 'PRP -> I [1]', 'NN -> telescope [0.5] | girl [0.5]', 'VBD -> saw [1]',
        'DT -> a [1]', 'IN -> with [1]'], sentence: I saw a girl with a telescope}
  expect: {best_tree: (S (NP (PRP I)) (VP (VP (VBD saw) (NP (DT a) (NN girl))) (PP (IN with) (NP (DT a) (NN telescope)))))}

- id: bits-sweep
  solver: mdp
  given: {discount: 0.1, sweeps: 1, transitions: {rest: {A: [[rest, 0.6, 1], [mid, 0.4, 2]], B: [[mid, 1, 2]]},
        mid: {A: [[rest, 0.4, 2], [mid, 0.6, 1]], B: [[high, 1, 1]]}, high: {A: [[mid, 0.5, 1], [high, 0.5,
              1]], B: [[high, 1, 1]]}}}
  expect: {state_values: {rest: 2, mid: 1.4, high: 1}}

- id: bits-bandit
  solver: bandit
  given: {pulls: [[S, 7], [T, 5], [R, 6], [C, 4], [S, 8], [T, 6], [R, 7], [C, 5]], learning_rate: 0.5}
  answer: explored[:3]
  expect: {estimates: {S: 5.75, T: 4.25, R: 5, C: 3.5}, answer: [2, 3, 4]}

- id: bits-monte-carlo
  solver: td-learning
  given: {method: first-visit-mc, discount: 0.8, actions: [a1, a2, a3], initial: {s0: {a2: 0.5}, s1: {a3: 1}},
      experience: [[s0, a1, 2, s0], [s0, a3, 0, s1], [s1, a2, 3, s1], [s1, a2, -1, end]]}
  expect: {table: {s0: {a1: 3.408, a2: 0.5, a3: 1.76}, s1: {a1: 0, a2: 2.2, a3: 1}}}

- id: bits-bigrams
  solver: ngram
  given: {probabilities: {the: 1, the weather: 0.2, weather is: 0.5, weather are: 0.1, is cold: 0.3, are cold: 0.3},
      sentence: the weather is cold}
  expect: {sentence_probability: 0.03}

- id: bits-distance
  solver: similarity
  given: {x: [2, 4, 6], z: [6, 6, 6]}
  expect: {cosine_distance: 0.074, l2: 4.472}
  tolerance: 0.0005

- id: bits-sentence
  solver: summary-statistics
  given: {X: [[4, 6, 8], [6, 5, 2], [3, 5, 7]]}
  expect: {mean: [4.333, 5.333, 5.667]}
  tolerance: 0.0005

- id: bits-skip-gram
  solver: backprop
  given: {weights: [[[0.1, 0, 0.1], [0, 0.1, 0], [0.1, 0, 0.1]], [[0.1, 0, 0.1], [0, 0.1, 0]]], x: [1, 0, 0], activations: [
        linear, sigmoid], target: [1, 0], loss_function: cross_entropy, learning_rate: 0.01}
  expect: {hidden_gradients: [[-0.0495, 0.05, -0.0495]]}
  tolerance: 5.0e-05

- id: bits-tag
  solver: hmm
  given: {states: [VB, TO, NN, DET], symbols: [bank, went, to, the], partial: true, start: [0, 0, 0, 1], transition: [
        [0.4, 0.1, 0.2, 0.3], [0.2, 0.7, 0.1, 0], [0.3, 0.2, 0.4, 0.1], [0.1, 0, 0.2, 0.7]], emission: [[
          0.5, 1, 0, 0], [0, 0, 1, 0], [0.5, 0, 0, 0], [0, 0, 0, 1]], observations: [the, bank]}
  expect: {viterbi_path: [DET, NN], viterbi_probability: 0.1}

- id: bits-viterbi
  solver: hmm
  given: {states: [VB, MD, PRP], symbols: [she, dances], partial: true, start: [0.1, 0.2, 0.7], transition: [[
          0.1, 0.2, 0.05], [0.5, 0.3, 0.01], [0.4, 0.4, 0.9]], emission: [[0, 0.3], [0, 0], [1, 0]], observations: [
        she, dances]}
  expect: {viterbi: [[0, 0, 0.7], [0.084, 0, 0]]}

- id: harvard-single
  solver: hierarchical-clustering
  given: {X: [1, 2, 4, 5, 8, 9, 11, 15, 16], break_ties: true}
  expect: {heights: [1, 1, 1, 1, 2, 2, 3, 4]}

- id: harvard-complete
  solver: hierarchical-clustering
  given: {X: [1, 2, 4, 5, 8, 9, 11, 15, 16], break_ties: true, linkage: complete}
  expect: {heights: [1, 1, 1, 1, 3, 4, 8, 15]}

- id: harvard-order
  solver: d-separation
  given: {parents: {C: [], S: [C], R: [C], W: [S, R]}, new_order: [S, C, R, W]}
  expect: {new_parents: {S: [], C: [S], R: [C], W: [R, S]}}

- id: harvard-size
  solver: bayes-net-size
  given: {parents: {C: [], S: [C], R: [C], W: [S, R]}}
  expect: {parameters: 9}

- id: harvard-joint
  solver: bayes-net-query
  given: {parents: {C: [], S: [C], R: [C], W: [S, R]}, tables: {C: 0.5, S: [0.5, 0.1], R: [0.2, 0.8], W: [0.01,
          0.9, 0.9, 0.99]}, evidence: {C: 0, R: 1, S: 0}, query: W}
  answer: joint[1]
  expect: {answer: 0.045}

- id: harvard-elimination
  solver: variable-elimination
  given: {parents: {C: [], S: [C], R: [C], W: [S, R]}, tables: {C: 0.5, S: [0.5, 0.1], R: [0.2, 0.8], W: [0.01,
          0.9, 0.9, 0.99]}, query: W}
  expect: {factor_tables: [[[0.29, 0.41], [0.21, 0.09]], [[0.3081, 0.1919], [0.0419, 0.4581]], [0.35, 0.65]]}

- id: harvard-sarsa
  solver: td-learning
  given: {method: sarsa, discount: 0.9, learning_rate: 0.9, experience: [[c, up, 0, f], [f, left, 100, e], [e,
          right, 0, f, down]]}
  expect: {updated: [0, 90, 0]}

- id: harvard-weather
  solver: hmm
  given: {states: [C, S], symbols: [D, R], start: [0.7, 0.3], transition: [[0.8, 0.2], [0.1, 0.9]], emission: [
        [0.25, 0.75], [0.6, 0.4]], observations: [R, R]}
  expect: {forward: [[0.525, 0.12], [0.324, 0.0852]], smoothed: [[0.872, 0.128], [0.792, 0.208]], likelihood: 0.4092}
  tolerance: 0.0005

- id: harvard-scatter
  solver: gaussian-mle
  given: {X: [[1, 0], [-1, 0], [0, -2], [0, 2]]}
  expect: {scatter: [[2, 0], [0, 8]]}

- id: harvard-pca
  solver: pca
  given: {X: [[1, 0], [-1, 0], [0, -2], [0, 2]], kept_components: 1, ddof: 0}
  expect: {components: [[0, 1], [1, 0]], data_reconstruction: [[0, 0], [0, 0], [0, -2], [0, 2]]}

- id: stockholm-defects
  solver: beta-binomial
  given: {prior_a: 1, prior_b: 1, successes: 3, trials: 30}
  expect: {a: 4, b: 28, sd: 0.057570773}

- id: stockholm-stopping
  solver: conjugate-posterior
  given: {density: 'binomial(x-1,2)*theta^3*(1-theta)^(x-3)', prior: '1', parameter: theta, bounds: [0, 1], data: [
        30]}
  expect: {hyperparameters: {a: 4, b: 28}}

- id: stockholm-normal
  solver: gaussian-mean-posterior
  given: {X: [1.873], noise_covariance: 1, prior_mean: 0, prior_covariance: 5, observations_per_row: 10}
  expect: {mean: [1.8363], covariance: [[0.098]]}
  tolerance: 5.0e-05

- id: stockholm-second
  solver: gaussian-mean-posterior
  given: {X: [0.582], noise_covariance: 2, prior_mean: 1.8363, prior_covariance: 5/51, observations_per_row: 10}
  expect: {mean: [1.4237], covariance: [[0.0658]]}
  tolerance: 5.0e-05

- id: ucsd-pseudoinverse
  solver: matrix-spectrum
  given: {matrix: [[1, 0], [0, 1], [0, 1]]}
  expect: {pseudoinverse: [[1, 0, 0], [0, 0.5, 0.5]]}

- id: ucsd-span
  solver: linear-regression
  given: {X: [[1, 0], [0, 1], [0, 1]], y: [4, 2, 8], fit_intercept: false}
  answer: sqrt(sse)
  expect: {coefficients: [4, 5], answer: 4.2426}
  tolerance: 5.0e-05

- id: ucsd-gradient
  solver: gradient
  given: {function: (x1-3)^2+(x1^2-x2)^2, at: {x1: -1, x2: 1}}
  expect: {value: [-8, 0]}

- id: ucsd-descent
  solver: optimizer-steps
  given: {function: (x1-3)^2+(x1^2-x2)^2, start: [-1, 1], steps: 1, learning_rate: 0.5}
  expect: {last_point: [3, 1]}

- id: ucsd-gold
  solver: distribution
  given: {family: binomial, parameters: {n: 9, p: 1/3}, at: 5, between: [1, 9]}
  answer: density/interval_probability
  expect: {answer: 0.105159}
  tolerance: 1.0e-06

- id: ucsd-planes
  solver: distribution
  given: {family: multinomial, parameters: {n: 9, probabilities: [1/12, 1/12, 1/12, 9/12]}, at: [2, 4, 3, 0]}
  expect: {density: 2.441964413294467e-07}
  tolerance: 1.0e-15

- id: ucsd-flights
  solver: mixed-naive-bayes
  given: {pseudocount: 0, level_counts: {wind: {early: {heavy: 8, light: 8, moderate: 3, calm: 9}, late: {heavy: 8,
            light: 5, moderate: 9, calm: 10}, punctual: {heavy: 14, light: 5, moderate: 9, calm: 12}}, rain: {
          early: {dry: 18, wet: 10}, late: {dry: 16, wet: 16}, punctual: {dry: 16, wet: 24}}}, query: [heavy,
        wet]}
  answer: '[factors[''early''][0], posterior[''late''] / posterior[''early'']]'
  expect: {answer: [0.2857142857142857, 1.4]}

- id: ucsd-smoothed
  solver: mixed-naive-bayes
  given: {level_counts: {wind: {early: {heavy: 8, light: 8, moderate: 3, calm: 9}, late: {heavy: 8, light: 5, moderate: 9,
            calm: 10}, punctual: {heavy: 14, light: 5, moderate: 9, calm: 12}}, rain: {early: {dry: 18, wet: 10},
          late: {dry: 16, wet: 16}, punctual: {dry: 16, wet: 24}}}, query: [heavy, wet]}
  answer: factors['early'][0]
  expect: {answer: 0.28125}

- id: bits-encoder
  solver: cnn-size
  given: {input_shape: [28, 28, 1], layers: [{type: conv, filters: 32, kernel: 3, padding: same}, {type: conv,
          filters: 64, kernel: 3, stride: 2, padding: same}, {type: flatten}, {type: dense, units: 128}, {
          type: dense, units: 20}]}
  expect: {total_parameters: 1627156}

- id: bits-decoder
  solver: cnn-size
  given: {input_shape: [7, 7, 64], layers: [{type: transposed-conv, filters: 64, kernel: 3, stride: 2, padding: same,
          output_padding: 1}, {type: transposed-conv, filters: 32, kernel: 3, padding: same}, {type: transposed-conv,
          filters: 1, kernel: 3, padding: same}]}
  expect: {total_parameters: 55681, shapes: [[14, 14, 64], [14, 14, 32], [14, 14, 1]]}

- id: bits-latent
  solver: vae
  given: {latent_mean: [1.5, -0.5, 0, 2], latent_variance: [1, 0.25, 1, 4], noise: [0.2, -1, 0, 1.5]}
  expect: {z: [1.7, -1, 0, 5]}

- id: bits-critic
  solver: gan
  given: {kind: wasserstein, real_outputs: [2.3, 1.8], fake_outputs: [-0.5, -1]}
  expect: {discriminator_loss: -2.8, generator_loss: 0.75}

- id: bits-spectral
  solver: power-iteration
  given: {matrix: [[2, -1, 0], [1, 3, 1], [0, 1, -2]], start: [1, 0, 0], iterations: 2, kind: singular}
  expect: {estimate: 2.644, normalised_matrix: [[0.756, -0.378, 0], [0.378, 1.135, 0.378], [0, 0.378, -0.756]]}
  tolerance: 0.001

- id: bits-noising
  solver: diffusion
  given: {alphas: [0.8, 0.5], x0: 2, noise: 0.5}
  expect: {noisy: [1.6523]}
  tolerance: 0.0001

- id: bits-ddim
  solver: diffusion
  given: {alpha_bars: [0.8, 0.6], xt: 1.5, predicted_x0: 1, sampler: ddim}
  expect: {previous: [1.4073]}
  tolerance: 0.0001

- id: bits-flow
  solver: gradient
  given: {function: [z1 + 0.5*tanh(z1+2*z2), z2 + 0.5*tanh(z1+2*z2)], at: {z1: 1, z2: -1}}
  answer: log(abs(det(value)))
  expect: {answer: 0.4886}
  tolerance: 5.0e-05
