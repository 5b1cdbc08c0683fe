# Numbers from public exam papers, with answers on which two independent programs agree.

- id: islr-complete
  solver: hierarchical-clustering
  given: {distances: [[0, 0.3, 0.4, 0.7], [0.3, 0, 0.5, 0.8], [0.4, 0.5, 0, 0.45], [0.7, 0.8, 0.45, 0]], linkage: complete, clusters: 2}
  expect: {heights: [0.3, 0.45, 0.8], assignments: [0, 0, 1, 1]}

- id: islr-single
  solver: hierarchical-clustering
  given: {distances: [[0, 0.3, 0.4, 0.7], [0.3, 0, 0.5, 0.8], [0.4, 0.5, 0, 0.45], [0.7, 0.8, 0.45, 0]], linkage: single, clusters: 2}
  expect: {heights: [0.3, 0.4, 0.45], assignments: [0, 0, 0, 1]}

- id: dtu17-average
  solver: hierarchical-clustering
  given: {X: [5.7, 6.0, 6.2, 6.3, 6.4, 6.6, 6.7, 6.9, 7.0, 7.4], linkage: average, clusters: 2}
  expect: {assignments: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1]}

- id: gate26-manhattan
  solver: hierarchical-clustering
  given: {X: [[2, 3, -1], [3, 1, 1], [5, -2, 3], [3, 3, 3]], norm: l1, linkage: single, clusters: 3}
  expect: {heights: [4.0, 5.0, 7.0], assignments: [0, 1, 2, 1]}

- id: cs189-complete
  solver: hierarchical-clustering
  given: {X: [0, 5, 8, 9, 11, 15, 18], linkage: complete}
  expect: {heights: [1.0, 3.0, 3.0, 5.0, 10.0, 18.0]}

- id: dtu19-gmm
  solver: mixture-em
  given: {X: [3.19], weights: [0.19, 0.34, 0.48], means: [3.177, 3.181, 3.184], variances: [3.844e-05, 5.776e-05, 5.625e-05]}
  expect: {densities: [[7.14231136363, 26.0362868521, 38.6255403682]], responsibilities: [[0.0472019595655, 0.30791129006, 0.644886750374]]}

- id: dtu17-gmm
  solver: mixture-em
  given: {X: [6.9], weights: [0.37, 0.29, 0.34], means: [6.12, 6.55, 6.93], variances: [0.09, 0.13, 0.12]}
  expect: {densities: [[0.0452765641123, 0.690746788078, 1.14733657544]], responsibilities: [[0.0275911403298, 0.329922045162, 0.642486814508]]}

- id: gmm-update
  solver: mixture-em
  given: {X: [0, 1, 3, 5], weights: [0.5, 0.5], means: [1, 4], variances: [1, 2], update: true}
  expect: {densities: [[0.241970724519, 0.00516674633852], [0.398942280401, 0.0297325723059], [0.0539909665132, 0.219695644734], [0.000133830225765, 0.219695644734]], responsibilities: [[0.979093634322, 0.0209063656781], [0.930640735937, 0.0693592640626], [0.197272954885, 0.802727045115], [0.00060879109041, 0.99939120891]], log_likelihood: -7.82813055252, next_weights: [0.526904029059, 0.473095970941], next_means: [0.72380522444, 3.94977811219], next_variances: [0.767288526093, 1.45640663214]}

- id: dtu19-binary
  solver: similarity
  given: {x: [0, 0, 0, 1, 0, 0, 0, 0, 0], z: [0, 1, 1, 1, 1, 1, 0, 0, 0]}
  expect: {l1: 4.0, l2: 2.0, linf: 1.0, cosine: 0.4472135955, smc: 0.555555555556, jaccard: 0.2}

- id: uiuc-jaccard
  solver: similarity
  given: {counts: [[21, 28], [39, 112]]}
  expect: {l1: 67.0, l2: 8.18535277187, linf: 1.0, cosine: 0.387298334621, smc: 0.665, jaccard: 0.238636363636}

- id: uiuc-minkowski
  solver: similarity
  given: {x: [3, 1, 2], z: [-1, 0, 8]}
  expect: {l1: 11.0, l2: 7.28010988928, linf: 6.0, cosine: 0.430945803686}

- id: dtu19-jaccard
  solver: cluster-agreement
  given: {labels: [1, 1, 2, 2, 2, 3, 3, 3, 3, 3], assignments: [2, 2, 3, 2, 2, 2, 2, 3, 3, 1]}
  expect: {same_pairs: 4, different_pairs: 17, rand: 0.466666666667, jaccard: 0.142857142857, purity: 0.5, bcubed_precision: 0.466666666667, bcubed_recall: 0.546666666667}

- id: dtu17-rand
  solver: cluster-agreement
  given: {labels: [1, 1, 1, 1, 2, 2, 2, 1, 1, 2], assignments: [2, 2, 2, 2, 2, 1, 1, 1, 1, 1]}
  expect: {same_pairs: 10, different_pairs: 14, rand: 0.533333333333, jaccard: 0.322580645161, purity: 0.7, bcubed_precision: 0.6, bcubed_recall: 0.583333333333}

- id: uiuc-bcubed
  solver: cluster-agreement
  given: {labels: [1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2], assignments: [1, 1, 1, 1, 1, 1, 2, 3, 3, 3, 3, 3, 3]}
  expect: {same_pairs: 30, different_pairs: 42, rand: 0.923076923077, jaccard: 0.833333333333, purity: 1.0, bcubed_precision: 1.0, bcubed_recall: 0.868131868132}

- id: dtu19-loo
  solver: kernel-density
  given: {X: [3.918, -6.35, -2.677, -3.003], bandwidth: 2, kernel: gaussian, leave_one_out: true}
  expect: {densities: [0.00045647915071, 0.0287049524884, 0.078215839581, 0.0821712002584], mean_negative_log_likelihood: 4.07247166036}

- id: nyu-smoother-triangle
  solver: kernel-density
  given: {X: [0.8, 2.2, 3.6, 4.1, 5.5], y: [2, 2.5, 3.5, 5, 4.5], bandwidth: 1, kernel: triangular, query: 3.7}
  expect: {density: 0.3, prediction: 4.1}

- id: gate24-outer
  solver: matrix-spectrum
  given: {matrix: [[1, 2, 3, 4, 5], [2, 4, 6, 8, 10], [3, 6, 9, 12, 15], [4, 8, 12, 16, 20], [5, 10, 15, 20, 25]]}
  expect: {eigenvalues: [55.0, 0.0, 0.0, 0.0, 0.0], singular_values: [55.0, 0.0, 0.0, 0.0, 0.0], trace: 55, determinant: 0.0}

- id: indefinite
  solver: matrix-spectrum
  given: {matrix: [[1, 3], [3, 1]]}
  expect: {eigenvalues: [4.0, -2.0], singular_values: [4.0, 2.0], trace: 2, determinant: -8.0}

- id: islr-2d
  solver: neighbourhood-size
  given: {fraction: 0.1, dimensions: 2}
  expect: {side: 0.316227766017}

- id: uiuc-100d
  solver: neighbourhood-size
  given: {fraction: 0.03, dimensions: 100}
  expect: {side: 0.965542094922}

- id: dtu19-rules
  solver: association-rules
  given: {X: [[0, 0, 0, 1, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 1], [0, 1, 1, 1, 1, 1, 0, 0, 0], [1, 0, 0, 0, 0, 0, 0, 0, 0], [1, 0, 0, 1, 0, 0, 0, 0, 0], [0, 0, 1, 1, 0, 0, 0, 1, 0], [0, 0, 1, 1, 1, 0, 0, 0, 0], [0, 0, 0, 0, 1, 0, 0, 0, 0], [0, 1, 1, 0, 1, 0, 0, 0, 0], [0, 0, 1, 1, 1, 0, 1, 0, 0]], min_support: 0.15, antecedent: [1], consequent: [2, 3, 4, 5]}
  expect: {frequent_itemsets: [[0], [1], [2], [3], [4], [1, 2], [1, 4], [2, 3], [2, 4], [3, 4], [1, 2, 4], [2, 3, 4]], support: 0.1, confidence: 0.5, lift: 5.0}

- id: dtu17-rules
  solver: association-rules
  given: {X: [[1, 0, 1, 0, 1, 0, 1, 0], [1, 0, 1, 0, 1, 0, 1, 0], [1, 0, 1, 0, 1, 0, 1, 0], [1, 0, 1, 0, 1, 0, 0, 1], [1, 0, 1, 0, 0, 1, 0, 1], [1, 0, 0, 1, 0, 1, 1, 0], [0, 1, 1, 0, 0, 1, 0, 1], [0, 1, 1, 0, 1, 0, 0, 1], [0, 1, 0, 1, 1, 0, 1, 0], [0, 1, 0, 1, 0, 1, 1, 0]], min_support: 0.35, antecedent: [0, 2], consequent: [4, 6]}
  expect: {frequent_itemsets: [[0], [1], [2], [4], [5], [6], [7], [0, 2], [0, 4], [0, 6], [2, 4], [2, 7], [4, 6], [0, 2, 4]], support: 0.3, confidence: 0.6, lift: 1.5}

- id: dtu19-ard
  solver: outlier-density
  given: {distances: [[0, 2, 5.7, 0.9, 2.9, 1.8, 2.7, 3.7, 5.3, 5.1], [2, 0, 5.6, 2.4, 2.5, 3, 3.5, 4.3, 6, 6.2], [5.7, 5.6, 0, 5, 5.1, 4, 3.3, 5.4, 1.2, 1.8], [0.9, 2.4, 5, 0, 2.7, 2.1, 2.2, 3.5, 4.6, 4.4], [2.9, 2.5, 5.1, 2.7, 0, 3.5, 3.7, 4, 5.8, 5.7], [1.8, 3, 4, 2.1, 3.5, 0, 1.7, 5.3, 3.8, 3.7], [2.7, 3.5, 3.3, 2.2, 3.7, 1.7, 0, 4.2, 3.1, 3.2], [3.7, 4.3, 5.4, 3.5, 4, 5.3, 4.2, 0, 5.5, 6], [5.3, 6, 1.2, 4.6, 5.8, 3.8, 3.1, 5.5, 0, 2.1], [5.1, 6.2, 1.8, 4.4, 5.7, 3.7, 3.2, 6, 2.1, 0]], k: 2, row: 6}
  expect: {neighbours: [5, 3], density: 0.512820512821, relative_density: 0.828402366864}

- id: dtu17-ard
  solver: outlier-density
  given: {X: [5.7, 6.0, 6.2, 6.3, 6.4, 6.6, 6.7, 6.9, 7.0, 7.4], k: 3, row: 9}
  expect: {neighbours: [8, 7, 6], density: 1.875, relative_density: 0.409090909091}

- id: dtu19-svd
  solver: pca
  given: {singular_values: [14.14, 11.41, 9.46, 4.19, 0.17]}
  expect: {variance_ratio: [0.457313891926, 0.297774061234, 0.204690576008, 0.0401553690117, 6.61018201331e-05], cumulative_ratio: [0.457313891926, 0.755087953161, 0.959778529168, 0.99993389818, 1.0]}

- id: dtu17-project
  solver: pca
  given: {given_components: [[-0.6, -0.61, -0.46, 0.25], [0.02, 0, 0.46, 0.89]], query: [0.68, 0.66, -0.67, -1.47]}
  expect: {scores: [-0.8699, -1.6029], reconstruction: [0.489882, 0.530639, -0.33718, -1.644056], squared_error: 0.193943765781}

- id: nyu-reconstruct
  solver: pca
  given: {given_components: [[0.7071067811865476, 0.7071067811865476, 0], [0.7071067811865476, -0.7071067811865476, 0]], sample_mean: [1, 0, 2], query: [2, 3, 4]}
  expect: {scores: [2.82842712475, -1.41421356237], reconstruction: [2.0, 3.0, 2.0], squared_error: 4.0}

- id: dtu19-knn-loo
  solver: knn
  given: {distance_matrix: [[0, 2, 5.7, 0.9, 2.9, 1.8, 2.7, 3.7, 5.3, 5.1], [2, 0, 5.6, 2.4, 2.5, 3, 3.5, 4.3, 6, 6.2], [5.7, 5.6, 0, 5, 5.1, 4, 3.3, 5.4, 1.2, 1.8], [0.9, 2.4, 5, 0, 2.7, 2.1, 2.2, 3.5, 4.6, 4.4], [2.9, 2.5, 5.1, 2.7, 0, 3.5, 3.7, 4, 5.8, 5.7], [1.8, 3, 4, 2.1, 3.5, 0, 1.7, 5.3, 3.8, 3.7], [2.7, 3.5, 3.3, 2.2, 3.7, 1.7, 0, 4.2, 3.1, 3.2], [3.7, 4.3, 5.4, 3.5, 4, 5.3, 4.2, 0, 5.5, 6], [5.3, 6, 1.2, 4.6, 5.8, 3.8, 3.1, 5.5, 0, 2.1], [5.1, 6.2, 1.8, 4.4, 5.7, 3.7, 3.2, 6, 2.1, 0]], y: [1, 1, 2, 2, 2, 3, 3, 3, 3, 3], k: 3, leave_one_out: true, vote_tie_rule: nearest}
  expect: {loo_predictions: [2, 2, 3, 3, 1, 3, 3, 2, 3, 3], loo_error: 0.6}

- id: dtu17-knn-jaccard
  solver: knn
  given: {X: [[1, 0, 1, 0, 1, 0, 1, 0], [1, 0, 1, 0, 1, 0, 1, 0], [1, 0, 1, 0, 1, 0, 1, 0], [1, 0, 1, 0, 1, 0, 0, 1], [1, 0, 1, 0, 0, 1, 0, 1], [1, 0, 0, 1, 0, 1, 1, 0], [0, 1, 1, 0, 0, 1, 0, 1], [0, 1, 1, 0, 1, 0, 0, 1], [0, 1, 0, 1, 1, 0, 1, 0]], y: [mid, low, low, mid, high, low, high, high, low], query: [0, 1, 0, 1, 0, 1, 1, 0], k: 3, norm: jaccard}
  expect: {predicted: low}

- id: nyu-knn-regression
  solver: knn
  given: {X: [0.8, 2.2, 3.6, 4.1, 5.5], y: [2, 2.5, 3.5, 5, 4.5], query: 3.7, k: 2, task: regression}
  expect: {prediction: 4.25}

- id: nyu-knn-cosine
  solver: knn
  given: {X: [[1, 0], [0, 1], [1, 1], [1.5, 1], [1, 2]], y: [2, 2.5, 3.5, 5, 4.5], query: [1.5, 1.5], k: 2, norm: cosine, task: regression}
  expect: {prediction: 4.25}

- id: dtu17-converged
  solver: kmeans
  given: {X: [5.7, 6.0, 6.2, 6.3, 6.4, 6.6, 6.7, 6.9, 7.0, 7.4], initial_assignments: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1]}
  expect: {centers: [[6.12], [6.92]], assignments: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1], stable: true}

- id: dtu17-not-converged
  solver: kmeans
  given: {X: [5.7, 6.0, 6.2, 6.3, 6.4, 6.6, 6.7, 6.9, 7.0, 7.4], initial_assignments: [0, 0, 0, 0, 0, 0, 0, 1, 1, 1], iterations: 1}
  expect: {centers: [[6.2], [7.0]], assignments: [0, 0, 0, 0, 0, 0, 1, 1, 1, 1], stable: false}

- id: epfl-plus-plus
  solver: kmeans
  given: {X: [1, 2, 3, 10, 11, 12], chosen_centers: [2]}
  expect: {seeding_probabilities: [0.00404858299595, 0.0, 0.00404858299595, 0.259109311741, 0.327935222672, 0.404858299595]}
