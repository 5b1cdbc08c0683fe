- id: dtu19-boost
  solver: adaboost
  given: {y: [1, 2, 2, 1, 1, 1, 2], predictions: [[1, 1, 1, 2, 1, 2, 1]], half: true}
  expect: {errors: [0.714285714286], alphas: [-0.458145365937], next_weights: [[0.25, 0.1, 0.1, 0.1, 0.25, 0.1, 0.1]]}

- id: uiuc-three-rounds
  solver: adaboost
  given: {y: [1, 1, 1, -1, -1, -1], predictions: [[-1, 1, 1, -1, -1, -1], [1, 1, -1, -1, -1, -1], [1, 1, 1, 1, -1, -1]], half: false}
  expect: {errors: [0.166666666667, 0.1, 0.0555555555556], alphas: [1.60943791243, 2.19722457734, 2.83321334406], next_weights: [[0.5, 0.1, 0.1, 0.1, 0.1, 0.1], [0.277777777778, 0.0555555555556, 0.5, 0.0555555555556, 0.0555555555556, 0.0555555555556], [0.147058823529, 0.0294117647059, 0.264705882353, 0.5, 0.0294117647059, 0.0294117647059]]}

- id: gate26-ridge-mae
  solver: regression-loss
  given: {X: [[1, 2]], weights: [-3, 4], y: [3], loss: mae, penalty: 0.2}
  expect: {fitted: [5.0], mse: 4.0, mae: 2.0, objective: 7.0}

- id: islr-salary
  solver: regression-loss
  given: {X: [[4, 110, 1, 440, 4]], weights: [20, 0.07, 35, 0.01, -10], bias: 50}
  expect: {fitted: [137.1]}

- id: epfl-median
  solver: regression-loss
  given: {predictions: [4, 4, 4, 4, 4], y: [1, 2, 4, 9, 16], loss: mae}
  expect: {fitted: [4.0, 4.0, 4.0, 4.0, 4.0], mse: 36.4, mae: 4.4, objective: 4.4}

- id: nyu-margin
  solver: linear-classifier
  given: {X: [[0, 0], [1, 0.3], [1, 0.7], [2, 1]], y: [-1, -1, 1, 1], weights: [0, 1], bias: -0.5}
  expect: {scores: [-0.5, -0.2, 0.2, 0.5], margins: [0.5, 0.2, 0.2, 0.5], geometric_margin: 0.2, slack: [0.5, 0.8, 0.8, 0.5], hinge_loss: 2.6}

- id: nyu-hinge
  solver: linear-classifier
  given: {X: [0, 1.3, 2.1, 2.8, 4.2, 5.7], y: [-1, -1, -1, 1, -1, 1], weights: [1], bias: -3.5}
  expect: {scores: [-3.5, -2.2, -1.4, -0.7, 0.7, 2.2], margins: [3.5, 2.2, 1.4, -0.7, -0.7, 2.2], geometric_margin: -0.7, slack: [0.0, 0.0, 0.0, 1.7, 1.7, 0.0], hinge_loss: 3.4}

- id: dtu19-error-gain
  solver: split-gain
  given: {splits: {a: [[143, 137, 54], [120, 222, 304]]}}
  expect: {error_gain: {a: 0.0897959183673}, split_accuracy: {a: 0.45612244898}}

- id: dtu19-split-accuracy
  solver: split-gain
  given: {splits: {b: [[223, 251, 197], [40, 108, 161]]}}
  expect: {error_gain: {b: 0.0540816326531}, split_accuracy: {b: 0.420408163265}}

- id: dtu19-three-classes
  solver: bayes-decision
  given: {class_priors: [0.268, 0.366, 0.365], class_likelihoods: [0.17, 0.28, 0.33]}
  expect: {class_posterior: [0.169689746359, 0.381690193303, 0.448620060337]}

- id: cs189-continuous
  solver: bayes-decision
  given: {class_priors: [0.4, 0.6], class_densities: [1/2, 1 - abs(x)], support: [-1, 1]}
  expect: {boundary: [-0.666666666667, 0.666666666667], risk: 0.333333333333}

- id: cs189-qda-boundary
  solver: gda
  given: {X: [21, 26, 27, 28, 30, 30, 31, 31, 15, 18, 21, 22, 24], y: [1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0], covariance: per-class}
  expect: {boundary: [23.4124954634]}

- id: two-boundaries
  solver: gda
  given: {X: [-1, 1, -2, 4], y: [0, 0, 1, 1], covariance: per-class}
  expect: {boundary: [-1.74132380713, 1.49132380713]}

- id: nyu-rbf-narrow
  solver: svm
  given: {X: [0, 1, 2, 3], y: [1, -1, 1, -1], given_multipliers: [0, 0, 1, 1], kernel: rbf, gamma: 3, query: 2}
  expect: {score: 0.950212931632}

- id: nyu-rbf-wide
  solver: svm
  given: {X: [0, 1, 2, 3], y: [1, -1, 1, -1], given_multipliers: [1, 1, 1, 1], kernel: rbf, gamma: 0.3, query: 1}
  expect: {score: 0.180442229451}
