title: A feature map, with ReLU and pooling
difficulty: medium
minutes: 6
solver: convolution
given:
  activation: relu
  pool: average
  stride: 2
draw:
  image: integer(0, 5, size=[4, 4])
  kernel: integer(-2, 2, size=[2, 2], nonzero=True)
  sums: "[sum(image[i:i + 2, j:j + 2] * kernel) for i in [0, 2] for j in [0, 2]]"
  bias: -min(sums) - integer(1, 3)
require:
  - 0 < abs(bias) <= 9
  - sum(pre_activations < 0) == 1 and sum(pre_activations > 0) == 3
  - kernel[0][0] != kernel[1][1]
text: |
  A convolutional layer has one filter, with the kernel $K$ and the bias $<< bias >>$. Its input is the image $X$:

  $$X = << image >>, \qquad K = << kernel >>.$$

  The stride is << stride >> in both directions, there is no padding, and the kernel is not flipped. The activation is ReLU.
parts:
  - text: What is the feature map after the activation?
    type: numeric
    answer: feature_maps
    points: 2
  - text: Global average pooling follows. What number does it give?
    type: numeric
    answer: flatten(output)[0]
