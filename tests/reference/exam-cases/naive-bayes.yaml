- id: jm-tables
  solver: multinomial-naive-bayes
  given: {word_probabilities: {pos: {a: 0.09, b: 0.07, c: 0.29, d: 0.04, e: 0.08}, neg: {a: 0.16, b: 0.06, c: 0.06,
        d: 0.15, e: 0.11}}, class_priors: {pos: 0.5, neg: 0.5}, query: [a, b, c, d, e]}
  expect: {joint: {pos: 2.9232e-06, neg: 4.752e-06}, predicted: neg}

- id: jm-binarised
  solver: multinomial-naive-bayes
  given: {documents: [a a a c c c, b c c, a b b b, a b b b b b c c, b b], y: [pos, pos, neg, neg, neg], query: [
      a, a, c, b], binarise: true}
  expect: {joint: {pos: 0.0139941690962, neg: 0.0197530864198}, predicted: neg}
