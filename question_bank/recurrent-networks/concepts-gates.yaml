title: Gated and encoder-decoder networks
difficulty: medium
minutes: 2
text: Consider standard LSTM and GRU layers, and sequence models that are built from them. Which statement is true?
options:
  - about: forget
    correct: true
    text: An LSTM keeps its old cell state where the forget gate is near 1.
    why: The gate multiplies the old cell state.
  - about: forget
    correct: false
    text: An LSTM erases its old cell state where the forget gate is near 1.
    why: The gate multiplies the old cell state, so it erases near 0.
  - about: gates
    correct: true
    text: The value of a gate can differ from one time step to the next.
    why: It is computed from the current input and the previous state.
  - about: gates
    correct: false
    text: The value of a gate is always either exactly 0 or exactly 1.
    why: It is a sigmoid, and so lies between them.
  - about: count
    correct: true
    text: At equal sizes, a GRU layer has fewer parameters than an LSTM layer.
    why: It has three blocks of weights, against four.
  - about: count
    correct: false
    text: At equal sizes, a GRU layer has fewer parameters than a simple recurrent layer.
    why: It has three blocks of weights, against one.
  - about: cell
    correct: true
    text: The additive update of the cell state helps gradients to last many steps.
    why: Along the cell state they are only multiplied by forget gates.
  - about: cell
    correct: false
    text: The additive update of the cell state lets all steps be computed at once.
    why: The gates still need the previous hidden state.
  - about: range
    correct: true
    text: An LSTM's cell state can grow beyond 1.
    why: It accumulates over the steps.
  - about: range
    correct: false
    text: An LSTM's hidden state can grow beyond 1.
    why: It is a sigmoid times a tanh, so it lies between $-1$ and 1.
  - about: both
    correct: true
    text: A bidirectional layer needs the later inputs to give its output at a step.
    why: Its backward half reads from the end.
  - about: both
    correct: false
    text: A bidirectional layer suits generating a text one word at a time.
    why: It needs the later words, which do not exist yet.
  - about: forcing
    correct: true
    text: Teacher forcing feeds the decoder the true previous token in training.
    why: At test time it gets its own output instead.
  - about: forcing
    correct: false
    text: Teacher forcing feeds the decoder its own previous output in training.
    why: It feeds the true token. The decoder's own output is used at test time.
  - about: length
    correct: true
    text: An encoder-decoder's output may be longer than its input.
    why: The decoder runs until it emits an end token.
  - about: length
    correct: false
    text: Without attention, the encoder's summary usually grows with the input.
    why: It is a state of fixed size, which is a bottleneck for long inputs.
