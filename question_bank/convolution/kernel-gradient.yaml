title: Backpropagation through a one-dimensional convolution
difficulty: hard
minutes: 7
solver: convolution
draw:
  image: integer(-3, 5, size=5, distinct=True)
  kernel: integer(-3, 3, size=3, distinct=True, nonzero=True)
  upstream: integer(-7, 7, size=3, nonzero=True)
  wanted: array([dot(kernel, image[i:i + 3]) for i in range(3)]) - upstream
require:
  - max(abs(wanted)) <= 15
text: |
  A one-dimensional convolution computes $z_i = w_1 x_i + w_2 x_{i+1} + w_3 x_{i+2}$ for $i = 1, 2, 3$, with no bias and no activation.
  The input is $x = << image >>$ and the kernel is $w = << kernel >>$.
  The loss is $L = \frac{1}{2} \sum_i (z_i - t_i)^2$, with the targets $t = << wanted >>$.
parts:
  - text: What is the output $z$?
    type: numeric
    answer: output
  - text: What is the gradient $\partial L / \partial w$?
    type: numeric
    answer: kernel_gradient
    points: 2
worked: false
ignore_mistakes: [kernel-flipped]
mistakes:
  error-reversed:
    why: The errors were taken as $t - z$; the derivative of the loss by $z_i$ is $z_i - t_i$.
    instead: {kernel_gradient: '[-dot(upstream, image[k:k + 3]) for k in range(3)]'}
  half-lost:
    why: The factor $1/2$ in the loss was lost; it cancels the 2 from the square.
    instead: {kernel_gradient: '[2 * dot(upstream, image[k:k + 3]) for k in range(3)]'}
solution: |
  **The output.** The kernel slides along the input, one place at a time:

  <% for i in range(3) %>
  $$z_<< i + 1 >> = << dot_of(kernel, image[i:i + 3]) >> = << output[i] >>$$

  <% endfor %>
  **The gradient.** The derivative of the loss by each output is its error:

  $$\delta = z - t = << output >> - << wanted >> = << upstream >>.$$

  The weight $w_k$ takes part in all three outputs, and in $z_i$ it multiplies $x_{i+k-1}$. So the chain rule adds three terms, $\partial L / \partial w_k = \sum_i \delta_i x_{i+k-1}$:

  <% for k in range(3) %>
  $$\frac{\partial L}{\partial w_<< k + 1 >>} = << dot_of(upstream, image[k:k + 3]) >> = << kernel_gradient[k] >>$$

  <% endfor %>
