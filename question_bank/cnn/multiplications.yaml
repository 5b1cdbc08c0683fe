title: Multiplications in a padded convolution
difficulty: easy
minutes: 4
solver: cnn-size
draw:
  height: integer(8, 16)
  width: integer(10, 20)
  channels: integer(1, 3)
  filters: integer(4, 16)
  kernel: choice([3, 5, 7])
  padding: integer(1, 3)
  stride: integer(1, 2)
  input_shape: "[height, width, channels]"
  layers: '[{"type": "conv", "filters": filters, "kernel": kernel, "padding": padding, "stride": stride}]'
require:
  - 2 * padding < kernel
  - shapes[0][0] != height
text: |
  A hearing aid passes a spectrogram of $<< height >> \times << width >>$ cells and << channels >> channel<< "s" if channels > 1 else "" >> through a
  convolution with << filters >> filters of $<< kernel >> \times << kernel >>$ and stride << stride >>. The input is first padded with a border of
  zeros, << padding >> wide on every side, and a filter is applied only where it fits entirely.

  How many multiplications does the layer perform on one spectrogram? Count those by the padding's zeros too.
answer: multiplications[0]
