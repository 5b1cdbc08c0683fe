title: Parameters of a transformer encoder
difficulty: medium
minutes: 5
solver: layer-parameters
given:
  layer: transformer
draw:
  inputs: choice([32, 48, 64, 96, 128, 256])
  heads: choice([2, 4, 8])
  feed_forward: inputs * choice([2, 3, 4])
  repeats: integer(2, 8)
text: |
  A transformer encoder has the model dimension << inputs >>. Each of its << repeats >> blocks has its own parameters, in these layers:

  - Self-attention with << heads >> heads of dimension << inputs / heads >>, with projections for the queries, keys and values, and an output projection.
  - A feed-forward network of two dense layers, with << feed_forward >> hidden units between them.
  - Two layer norms, each with a scale and a shift for every feature.

  Every projection and dense layer has biases.
parts:
  - text: How many parameters does one block have?
    type: numeric
    answer: layer_totals[0]
    points: 2
  - text: How many parameters do all the blocks have together?
    type: numeric
    answer: parameters
