- id: dtu19-nested
  solver: resampling-count
  given: {outer_folds: 4, folds: 5, candidates: 5, families: 2}
  expect: {fits: 208}
- id: dtu17-loo
  solver: resampling-count
  given: {examples: 54, folds: loo, candidates: 20}
  expect: {fits: 1080}
- id: islr-bootstrap-5
  solver: resampling-count
  given: {examples: 5, bootstrap: true}
  expect: {in_bag_probability: 0.67232}
- id: islr-bootstrap-100
  solver: resampling-count
  given: {examples: 100, bootstrap: true}
  expect: {in_bag_probability: 0.633967658727}
- id: nyu-smoother
  solver: estimator-bias
  given:
    coefficients: [0.7, 0.3]
    observation_means: [1, 4]
    observation_variances: [1, 1]
    target: 1.69
  expect: {expectation: 1.9, bias: 0.21, variance: 0.58, mse: 0.6241}
- id: variance-mle
  solver: estimator-bias
  given:
    estimator: variance_mle
    outcomes: [0, 1]
    probabilities: [0.7, 0.3]
    sample_size: 4
    target: 0.21
  expect: {expectation: 0.1575, bias: -0.0525, variance: 0.008859375, mse: 0.011615625}
- id: gate24-coins
  solver: moments
  given:
    outcomes:
    - [1, 1]
    - [0, 1]
    - [0, 0]
    probabilities: [0.25, 0.5, 0.25]
  expect:
    mean: [0.25, 0.75]
    covariance:
    - [0.1875, 0.0625]
    - [0.0625, 0.1875]
- id: dropout
  solver: moments
  given:
    outcomes: [0, 1.25]
    probabilities: [0.2, 0.8]
  expect:
    mean: [1.0]
    covariance:
    - [0.25]
- id: uiuc-correlation
  solver: summary-statistics
  given:
    X:
    - [0.69, 0.89]
    - [-1.31, -1.11]
    - [0.39, 0.59]
    - [0.05, 0.45]
    - [1.29, 1.19]
    - [0.49, 0.69]
    - [0.19, 0.25]
    - [-0.81, -0.71]
    - [-0.31, -0.21]
    - [0.71, 0.71]
    ddof: 0
  expect:
    mean: [0.138, 0.274]
    median: [0.29, 0.52]
    covariance:
    - [0.535296, 0.500768]
    - [0.500768, 0.483104]
    sd: [0.731639255371, 0.695056832209]
    correlation:
    - [1.0, 0.984734725618]
    - [0.984734725618, 1.0]
- id: dtu19-correlation
  solver: summary-statistics
  given:
    sample_covariance:
    - [0.5, 0.56, 0]
    - [0.56, 1.5, -1.12]
    - [0, -1.12, 2]
  expect:
    sd: [0.707106781187, 1.22474487139, 1.41421356237]
    correlation:
    - [1.0, 0.646632301492, 0.0]
    - [0.646632301492, 1.0, -0.646632301492]
    - [0.0, -0.646632301492, 1.0]
- id: gate24-z
  solver: summary-statistics
  given: {sample_mean: 96000, sample_covariance: 441000000, query: 106000}
  expect:
    sd: [21000.0]
    z_score: [0.47619047619]
- id: islr-lasso
  solver: map-estimate
  given:
    data: [2]
    noise_variance: 0.5
    prior: laplace
    prior_scale: 0.5
  expect: {mle: 2.0, estimate: 1.0}
- id: islr-ridge
  solver: map-estimate
  given:
    data: [2]
    noise_variance: 0.5
    prior: normal
    prior_scale: 0.5
  expect: {mle: 2.0, estimate: 0.666666666667}
- id: shrunk-to-zero
  solver: map-estimate
  given:
    data: [0.5, -0.2, 0.3]
    noise_variance: 1
    prior: laplace
    prior_scale: 1
  expect: {mle: 0.2, estimate: 0.0}
- id: dtu17-forward
  solver: feature-selection
  given:
    errors:
    - - []
      - 5.8505
    - - [1]
      - 6.0035
    - - [2]
      - 5.9037
    - - [3]
      - 5.9272
    - - [4]
      - 5.6845
    - - [1, 2]
      - 7.4558
    - - [1, 3]
      - 5.6409
    - - [1, 4]
      - 5.8269
    - - [2, 3]
      - 5.6656
    - - [2, 4]
      - 5.7461
    - - [3, 4]
      - 5.739
    - - [1, 2, 3]
      - 6.2823
    - - [1, 2, 4]
      - 7.3888
    - - [1, 3, 4]
      - 5.5099
    - - [2, 3, 4]
      - 5.5605
    - - [1, 2, 3, 4]
      - 6.0892
    direction: forward
  expect:
    selected: [4]
    error: 5.6845
- id: dtu17-backward
  solver: feature-selection
  given:
    errors:
    - - []
      - 5.8505
    - - [1]
      - 6.0035
    - - [2]
      - 5.9037
    - - [3]
      - 5.9272
    - - [4]
      - 5.6845
    - - [1, 2]
      - 7.4558
    - - [1, 3]
      - 5.6409
    - - [1, 4]
      - 5.8269
    - - [2, 3]
      - 5.6656
    - - [2, 4]
      - 5.7461
    - - [3, 4]
      - 5.739
    - - [1, 2, 3]
      - 6.2823
    - - [1, 2, 4]
      - 7.3888
    - - [1, 3, 4]
      - 5.5099
    - - [2, 3, 4]
      - 5.5605
    - - [1, 2, 3, 4]
      - 6.0892
    direction: backward
  expect:
    selected: [1, 3, 4]
    error: 5.5099
- id: kl-discrete
  solver: divergence
  given:
    p: [0.5, 0.25, 0.25]
    q: [0.1, 0.6, 0.3]
    base: 2
  expect: {entropy: 1.5, cross_entropy: 2.27944684453, kl: 0.779446844527}
- id: kl-normal
  solver: divergence
  given:
    normal_p: [1, 0.25]
    normal_q: [0, 1]
    base: e
  expect: {kl: 0.81814718056}
- id: gate24-mean
  solver: sequential-covariance
  given:
    X: [142]
    previous_count: 50
    previous_mean: 40
  expect:
    means:
    - [42.0]
