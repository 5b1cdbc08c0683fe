title: The parameters of two convolutional layers, as a formula
difficulty: easy
minutes: 4
type: formula
draw:
  first: choice([3, 5, 7])
  second: choice([1, 3, 5])
  channels: choice([1, 3, 4])
steps:
  depth_1: channels
  depth_2: formula("F")
  bias: 1
  layer_1: formula("F * (k^2 * d + b)", k=first, d=depth_1, b=bias)
  layer_2: formula("G * (k^2 * d + b)", k=second, d=depth_2, b=bias)
  total: layer_1 + layer_2
mistakes:
  biases-forgotten:
    why: Each filter also has one bias.
    instead: {bias: 0}
  depth-forgotten:
    why: A filter has a weight for every channel of its input.
    instead: {depth_1: 1, depth_2: 1}
  image-depth-twice:
    why: The second layer sees the $F$ feature maps of the first, not the channels of the image.
    instead: {depth_2: channels}
text: |
  An image with << channels >> channel<% if channels > 1 %>s<% endif %> passes through two convolutional layers. The first has
  $F$ filters of size $<< first >> \times << first >>$, and the second has $G$ filters of size $<< second >> \times << second >>$.
  Every filter has a bias. How many parameters do the two layers have together?
answer: total
symbols: {F: count, G: count}
solution: |
  A filter has a weight for each of its positions and input channels, and one bias. The first layer has
  $F (<< first >>^2 \cdot << channels >> + 1)$ parameters. The second sees $F$ channels, so it has $G (<< second >>^2 F + 1)$.
