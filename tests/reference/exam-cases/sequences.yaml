- id: jm-add-one
  solver: ngram
  given: {documents: [a b c, c a b, a b c, a d e f g h i c], order: 2, query: [b, c], pseudocount: 1}
  expect: {vocabulary_size: 11, probability: 0.214285714286}

- id: jm-interpolated
  solver: ngram
  given: {documents: [a b c, c a b, a b c, a d e f g h i c], order: 2, query: [b, c], interpolation: [0.5, 0.5]}
  expect: {vocabulary_size: 11, probability: 0.413333333333}

- id: two-references
  solver: bleu
  given: {candidate: t a b c u, references: [a b c d e f, a g h i], weights: [0.5, 0.5]}
  expect: {precisions: [0.6, 0.5], brevity_penalty: 1.0, bleu: 0.547722557505}

- id: one-reference
  solver: bleu
  given: {candidate: a b v h i, references: [a b c d e f], weights: [0.5, 0.5]}
  expect: {precisions: [0.4, 0.25], brevity_penalty: 0.818730753078, bleu: 0.258905397015}

- id: d2l-clipping
  solver: bleu
  given: {candidate: A B B C D, references: [A B C D E F], weights: [0.5, 0.25, 0.25]}
  expect: {precisions: [0.8, 0.75, 0.333333333333], brevity_penalty: 0.818730753078, bleu: 0.51781079403}

- id: cmu-log-viterbi
  solver: hmm
  given: {states: [C, D], symbols: [1, 2, 3], start: [-0.69, -0.69], transition: [[-0.51, -1.74], [-1.32, -0.74]],
    emission: [[-0.69, -0.91, -2.3], [-1.21, -0.69, -1.61]], observations: [1, 2], log_inputs: true}
  expect: {log_viterbi: [[-1.38, -1.9], [-2.8, -3.33]]}

- id: cmu-tagged
  solver: hmm
  given: {states: [C, D], symbols: [1, 2, 3], tagged: [[[1, D], [2, C], [3, D]], [[1, D], [3, D], [2, C]], [[2,
          C], [3, D]]], pseudocount: 1, observations: [3, 2, 1]}
  expect: {fitted_start: [0.4, 0.6], fitted_transition: [[0.25, 0.75], [0.6, 0.4]], fitted_emission: [[0.166666666667,
        0.666666666667, 0.166666666667], [0.375, 0.125, 0.5]], log_likelihood: -3.04386293302}
