# A final on neural networks, answered in numbers and letters. Only the last question needs a marker.
title: Deep Learning, final exam
duration: 90 minutes
scoring:
  partial_credit: true
  grades: {A: 85, B: 70, C: 55, D: 45, F: 0}
sections:
  - title: Concepts
    questions:
      - {question: neural-networks/match-derivatives, points: 3}
      - {question: cnn/concepts-architectures, points: 2}
      - {pool: [optimisers/concepts-adaptive, optimisers/concepts-minibatches], points: 2}
      - {question: normalisation/concepts-dropout, points: 2}
      - {pool: [recurrent-networks/concepts-recurrence, recurrent-networks/concepts-gates], points: 2}
      - {question: attention/concepts-transformers, points: 2}
      - {pool: [autoencoders/concepts-reconstruction, autoencoders/concepts-generation], points: 2}
  - title: Training
    questions:
      - {question: losses/binary-batch, points: 3}
      - {question: backprop/relu-update, points: 6}
      - {question: optimisers/update-rule, points: 4}
      - {question: optimisers/adam-steps, points: 6}
      - {pool: [normalisation/batch-norm, normalisation/layer-norm], points: 6}
  - title: Images and sequences
    questions:
      - {question: convolution/feature-map, points: 6}
      - {question: recurrent-networks/through-time, points: 9}
      - {question: recurrent-networks/lstm-step, points: 6}
      - {question: attention/position-vector, points: 3}
      - {pool: [attention/one-query, attention/causal-mask], points: 6}
      - {pool: [model-size/recurrent-classifier, model-size/transformer-encoder], points: 6}
  - title: Designing a network
    questions:
      - {question: threshold-units/one-unit-or-more, points: 6, versions: 4}
