title: One step of an LSTM
difficulty: medium
minutes: 7
solver: rnn
given:
  cell: lstm
  blocks: [forget, input, output, candidate]
draw:
  x: choice([-1, 1, 2])
  W: uniform(-1, 1, step=0.5, size=4, nonzero=True)
  U: integer(-2, 2, size=4, nonzero=True)
  b: integer(-1, 1, size=4)
  initial_state: choice([-0.5, -0.2, 0.2, 0.5])
  initial_cell: sign(initial_state) * choice([0.8, 1, 1.5, 2])
steps:
  inputs: "[x]"
  input_weights: dict(zip(blocks, W))
  recurrent_weights: dict(zip(blocks, U))
  bias: dict(zip(blocks, b))
require:
  - min(abs(W * x + U * initial_state + b)) > 0.2 and max(abs(W * x + U * initial_state + b)) <= 2.5
  - abs(flatten(cell_states)[0]) > 0.4
  - len(unique(W * x + U * initial_state + b)) == 4
text: |
  An LSTM has one unit. Its gates $f$, $i$ and $o$ are the sigmoid of $W x_1 + U h_0 + b$, and its candidate $g$ is the tanh of such a sum. Each has its own weights:

  << table({"Block": ["Forget gate", "Input gate", "Output gate", "Candidate"], "$W$": W, "$U$": U, "$b$": b}) >>

  The input is $x_1 = << x >>$. The old hidden state is $h_0 = << initial_state >>$, and the old cell state is $c_0 = << initial_cell >>$.
parts:
  - text: What is the new cell state $c_1$?
    type: numeric
    answer: cell_states[0][0]
    points: 2
  - text: What is the new hidden state $h_1$?
    type: numeric
    answer: flatten(last_state)[0]
