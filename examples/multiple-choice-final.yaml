# A final in which every answer is a letter, so that it is scanned and graded without a marker.
title: Probabilistic Machine Learning, final exam
duration: 90 minutes
shuffle: true
answer_sheet: true
scoring:
  grades: {A: 85, B: 70, C: 55, D: 45, F: 0}
sections:
  - title: Estimation
    questions:
      - {question: mle/count-estimator, points: 2}
      - {question: exponential-family/poisson-form, points: 2}
      - {question: poisson-posterior/two-rates, points: 2}
      - {question: conjugate-gamma/dripping-tap, points: 2}
      - {question: conjugate-gamma/particle-emitter, points: 2}
  - title: Graphical models
    questions:
      - {pool: [gaussian-networks/symbolic-entry, gaussian-networks/false-entry], points: 3}
      - {question: bayes-nets/symbolic-parameter-count, points: 2}
  - title: Classification and regression
    questions:
      - {question: gda/identity-covariance, points: 3}
      - {question: naive-bayes/film-event-model, points: 3}
      - {question: lwlr/through-origin, points: 3}
      - {question: forward-prop/sigmoid-network, points: 2}
  - title: Concepts
    questions:
      - generative-models/generative-or-discriminative
      - logistic-regression/concepts-separation
      - bias-variance/what-cures-what
