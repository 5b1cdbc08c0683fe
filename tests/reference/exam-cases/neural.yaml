- id: gate26-sgd
  solver: optimizer-steps
  given:
    function: 10*w
    start: {w: 10}
    method: gd
    learning_rate: 0.1
    steps: 1
  expect:
    path:
    - [9.0]

- id: tum-oscillates
  solver: optimizer-steps
  given:
    function: x^2
    start: {x: 5}
    method: gd
    learning_rate: 1
    steps: 3
  expect:
    path:
    - [-5.0]
    - [5.0]
    - [-5.0]

- id: tum-newton
  solver: optimizer-steps
  given:
    function: x^2
    start: {x: 5}
    method: newton
    steps: 1
  expect:
    path:
    - [0.0]

- id: momentum
  solver: optimizer-steps
  given:
    function: x^2 + 5*y^2
    start: {x: 2, y: 1}
    method: momentum
    momentum: 0.9
    learning_rate: 0.05
    steps: 3
  expect:
    path:
    - [1.8, 0.5]
    - [1.44, -0.2]
    - [0.972, -0.73]

- id: adam
  solver: optimizer-steps
  given:
    function: x^2 + 5*y^2
    start: {x: 2, y: 1}
    method: adam
    beta1: 0.9
    beta2: 0.999
    epsilon: 1.0e-08
    learning_rate: 0.1
    steps: 2
  expect:
    path:
    - [1.90000000025, 0.9000000001]
    - [1.80016648612, 0.800412227875]

- id: d2l-conv
  solver: convolution
  given:
    image:
    - [0, 1, 2]
    - [3, 4, 5]
    - [6, 7, 8]
    kernel:
    - [0, 1]
    - [2, 3]
  expect:
    output:
    - [19, 25]
    - [37, 43]

- id: d2l-pool
  solver: convolution
  given:
    image:
    - [0, 1, 2]
    - [3, 4, 5]
    - [6, 7, 8]
    pool: max
    size: [2, 2]
    stride: 1
  expect:
    output:
    - [4, 5]
    - [7, 8]

- id: nyu-edges
  solver: convolution
  given:
    image:
    - [0, 0, 0, 0, 0]
    - [0, 3, 3, 3, 0]
    - [0, 3, 3, 3, 0]
    - [0, 3, 2, 3, 0]
    - [0, 3, 2, 3, 0]
    - [0, 0, 0, 0, 0]
    kernel:
    - [1, -1]
    - [1, -1]
  expect:
    output:
    - [-3, 0, 0, 3]
    - [-6, 0, 0, 6]
    - [-6, 1, -1, 6]
    - [-6, 2, -2, 6]
    - [-3, 1, -1, 3]

- id: stride-and-padding
  solver: convolution
  given:
    image:
    - [0, 1, 2]
    - [3, 4, 5]
    - [6, 7, 8]
    kernel:
    - [0, 1]
    - [2, 3]
    stride: 2
    padding: 1
  expect:
    output:
    - [0, 8]
    - [21, 43]

- id: tum-rnn
  solver: layer-parameters
  given: {layer: rnn, inputs: 4, units: 12, bias: false}
  expect: {parameters: 192}

- id: lstm
  solver: layer-parameters
  given: {layer: lstm, inputs: 4, units: 12, bias: true}
  expect: {parameters: 816}

- id: self-attention
  solver: layer-parameters
  given: {layer: attention, inputs: 512, units: 512, bias: true}
  expect: {parameters: 1050624}

- id: tum-relu
  solver: rnn
  given:
    inputs:
    - [1]
    - [2]
    - [0]
    input_weights:
    - [2]
    recurrent_weights:
    - [1]
    initial_state: [-3]
    activation: relu
  expect:
    states:
    - [0.0]
    - [4.0]
    - [4.0]

- id: two-units
  solver: rnn
  given:
    inputs:
    - [1]
    - [-1]
    input_weights:
    - [1]
    - [0.5]
    recurrent_weights:
    - [0.5, -1]
    - [0, 1]
    initial_state: [0, 0]
    activation: tanh
  expect:
    states:
    - [0.761594155956, 0.46211715726]
    - [-0.793688116609, -0.0378647311242]

- id: attention-full
  solver: attention
  given:
    Q:
    - [1, 0]
    - [0, 2]
    - [1, 1]
    K:
    - [1, 1]
    - [0, 1]
    - [2, 0]
    V:
    - [1, 2]
    - [3, 0]
    - [0, 1]
    scaled: true
    causal: false
  expect:
    scores:
    - [0.707106781187, 0.0, 1.41421356237]
    - [1.41421356237, 1.41421356237, 0.0]
    - [1.41421356237, 0.707106781187, 1.41421356237]
    attention_weights:
    - [0.283995409741, 0.140029245043, 0.575975345215]
    - [0.445808274108, 0.445808274108, 0.108383451785]
    - [0.40111209268, 0.19777581464, 0.40111209268]
    output:
    - [0.704083144871, 1.1439661647]
    - [1.78323309643, 1.0]
    - [0.994439536601, 1.20333627804]

- id: attention-causal
  solver: attention
  given:
    Q:
    - [1, 0]
    - [0, 2]
    - [1, 1]
    K:
    - [1, 1]
    - [0, 1]
    - [2, 0]
    V:
    - [1, 2]
    - [3, 0]
    - [0, 1]
    scaled: true
    causal: true
  expect:
    scores:
    - [0.707106781187, 0.0, 1.41421356237]
    - [1.41421356237, 1.41421356237, 0.0]
    - [1.41421356237, 0.707106781187, 1.41421356237]
    attention_weights:
    - [1.0, 0.0, 0.0]
    - [0.5, 0.5, 0.0]
    - [0.40111209268, 0.19777581464, 0.40111209268]
    output:
    - [1.0, 2.0]
    - [2.0, 1.0]
    - [0.994439536601, 1.20333627804]

- id: tum-batch-norm
  solver: cnn-size
  given:
    input_shape: [80, 80, 3]
    layers:
    - {type: conv, filters: 8, kernel: 3, padding: 1}
    - {type: pool, size: 2}
    - {type: batch-norm}
    - {type: conv, filters: 16, kernel: 3, padding: 1}
    - {type: pool, size: 2}
    - {type: batch-norm}
    - {type: conv, filters: 32, kernel: 3, padding: 1}
    - {type: pool, size: 2}
    - {type: batch-norm}
  expect:
    parameters: [224, 0, 16, 1168, 0, 32, 4640, 0, 64]
    receptive_fields: [3, 4, 4, 8, 10, 10, 18, 22, 22]

- id: tum-receptive-field
  solver: cnn-size
  given:
    input_shape: [64, 64, 1]
    layers:
    - {type: conv, filters: 1, kernel: 5, stride: 2}
    - {type: conv, filters: 1, kernel: 3, stride: 2}
    - {type: conv, filters: 1, kernel: 3, stride: 2}
  expect:
    parameters: [26, 10, 10]
    receptive_fields: [5, 9, 17]

- id: cmu-step
  solver: forward-prop
  given:
    weights:
    - - [-1, 0]
      - [3, 1]
    - - [1, 1]
    biases:
    - [3, -7]
    - [-1.5]
    x: [2, 3]
    activations: step
    step_at_zero: 0
  expect:
    output: [1.0]

- id: uiuc-and
  solver: forward-prop
  given:
    weights:
    - - [1, 1]
    biases:
    - [-2]
    x: [1, 1]
    activations: step
    step_at_zero: 1
  expect:
    output: [1.0]

- id: tum-batch
  solver: backprop
  given:
    weights:
    - - [1, 2]
    biases:
    - [2]
    X:
    - [1, 1]
    - [0, -1]
    upstream:
    - [1]
    - [1]
  expect:
    gradients:
    - - [0.00664805667079, -0.243351943329]
    bias_gradients:
    - [0.256648056671]
