title: Parameters of an LSTM text classifier
difficulty: medium
minutes: 5
solver: layer-parameters
given:
  layer: [embedding, lstm]
draw:
  inputs: integer(2000, 9000, step=500)
  units: choice([20, 30, 40, 50, 60, 80, 100], size=2)
  outputs: integer(3, 8)
  sequence_length: choice([15, 25, 35])
require:
  - units[0] != units[1]
text: |
  A network sorts messages of << sequence_length >> words into << outputs >> topics. It has three layers:

  1. An embedding of a vocabulary of << inputs >> words, with << units[0] >> numbers for each word and no bias.
  2. A standard LSTM with << units[1] >> units. Each gate and the candidate has one bias vector.
  3. A dense layer with biases, from the LSTM's last hidden state to the << outputs >> logits.
parts:
  - text: How many parameters does the LSTM have?
    type: numeric
    answer: layer_totals[1]
    solution: The LSTM's three rows add up to $4 \cdot << units[1] >> \cdot (<< units[0] >> + << units[1] >> + 1) = << layer_totals[1] >>$.
  - text: How many parameters does the whole network have?
    type: numeric
    answer: parameters
