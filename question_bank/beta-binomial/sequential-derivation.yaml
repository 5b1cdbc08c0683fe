title: From prior to posterior, batch by batch
difficulty: hard
minutes: 30
solver: beta-binomial
worked: false
draw:
  prior_a: integer(2, 4)
  prior_b: integer(5, 9)
  size: integer(8, 10)
  trials: '[size] * 3'
  successes: binomial(size, uniform(0.5, 0.75), size=3)
  point: choice([0.2, 0.25, 0.3, 0.4])
steps:
  constant: factorial(prior_a + prior_b - 1) / (factorial(prior_a - 1) * factorial(prior_b - 1))
  prior_mode: (prior_a - 1) / (prior_a + prior_b - 2)
  modes: (running_a - 1) / (running_a + running_b - 2)
  grid: linspace(0, 1, 101)
require:
  - mle - prior_mean > 0.15
  - mean < 0.68
  - len(unique(successes)) > 1
  - min(diff(running_means)) > 0.015
  - min(diff(beta_pdf(modes, running_a, running_b))) > 0.2
text: |
  A drawing pin lands point up with probability $\theta$, independently on each throw. The prior is $\text{Beta}(a, b)$, which
  for whole numbers $a$ and $b$ has the density

  $$p(\theta) = \frac{(a + b - 1)!}{(a - 1)! \, (b - 1)!} \, \theta^{a - 1} (1 - \theta)^{b - 1}$$

  and the mean $a / (a + b)$. Wherever numbers are asked for, $a = << prior_a >>$ and $b = << prior_b >>$, and the pin is thrown in three batches of
  << size >> throws, in which it lands point up << successes[0] >>, << successes[1] >> and << successes[2] >> times.
parts:
  - type: open
    text: |
      For any $a$ and $b$, suppose that the pin lands point up $m$ times and point down $l$ times. Show that the posterior mean
      is $\lambda$ times the prior mean plus $1 - \lambda$ times the maximum-likelihood estimate, for some $\lambda$ between 0 and 1.
    lines: 8
    solution: |
      The likelihood is $\theta^m (1 - \theta)^l$. By Bayes' rule, the posterior is proportional to this times the prior:

      $$p(\theta \mid m, l) \propto \theta^m (1 - \theta)^l \cdot \theta^{a - 1} (1 - \theta)^{b - 1} = \theta^{a + m - 1} (1 - \theta)^{b + l - 1}.$$

      That is $\text{Beta}(a + m, b + l)$. Split its mean into two fractions. Expand the first by $a + b$, which brings out the prior mean, and the second by
      $m + l$, which brings out the maximum-likelihood estimate $m / (m + l)$:

      $$\frac{a + m}{a + b + m + l} = \frac{a + b}{a + b + m + l} \cdot \frac{a}{a + b} + \frac{m + l}{a + b + m + l} \cdot \frac{m}{m + l}.$$

      The two weights are positive and add up to 1, so they are $\lambda$ and $1 - \lambda$.
    model_answer: |
      $\lambda = (a + b) / (a + b + m + l)$, which is between 0 and 1.
    rubric:
      - {points: 1, text: The posterior and its mean}
      - {points: 1, text: The mean split into the two weighted estimates}
      - {points: 1, text: '$\lambda = (a + b) / (a + b + m + l)$, which is between 0 and 1'}
  - type: numeric
    text: What is the prior density at $\theta = << point >>$?
    answer: beta_pdf(point, prior_a, prior_b)
    solution: |
      The factor in front is $<< prior_a + prior_b - 1 >>! / (<< prior_a - 1 >>! \cdot << prior_b - 1 >>!) = << constant >>$, so

      $$p(<< point >>) = << constant >> \cdot << point >>^{<< prior_a - 1 >>} \cdot << 1 - point >>^{<< prior_b - 1 >>} = << beta_pdf(point, prior_a, prior_b) >>.$$
  - type: open
    text: |
      Plot the prior density, and mark its mode.

      << empty_axes(x_range=[0, 1], y_range=[0, 4], x_label="θ", y_label="Density") >>
    lines: 1
    model_answer: |
      One hump that is 0 at both ends. Its mode is $(a - 1) / (a + b - 2) = << prior_mode >>$,
      where the density is $<< sig(beta_pdf(prior_mode, prior_a, prior_b), 3) >>$.
    rubric:
      - {points: 1, text: One hump that is 0 at both ends}
      - {points: 1, text: The mode in the right place and at about the right height}
    solution: |
      Both exponents are positive, so the density is 0 at both ends. At the mode, the derivative of its logarithm is 0:

      $$\frac{a - 1}{\theta} - \frac{b - 1}{1 - \theta} = 0 \quad \Rightarrow \quad \theta = \frac{a - 1}{a + b - 2}.$$

      << density_plot(grid, {"Prior": beta_pdf(grid, prior_a, prior_b)}, marks={"Mode": prior_mode}, y_range=[0, 4]) >>
  - type: open
    text: |
      Give the posterior after each batch, and sketch the three densities. Their heights need only be right relative to each other.

      << empty_axes(x_range=[0, 1], y_range=[0, 6], x_label="θ", y_label="Density") >>
    lines: 3
    model_answer: |
      The posteriors are Beta(<< running_a[0] >>, << running_b[0] >>), Beta(<< running_a[1] >>, << running_b[1] >>) and
      Beta(<< a >>, << b >>), with the modes << listed(round(modes, 2)) >>. Each is narrower and
      higher than the one before.
    rubric:
      - {points: 1, text: 'The three posteriors, each built on the one before'}
      - {points: 1, text: Peaks in the right places that grow narrower and higher}
    solution: |
      Each batch adds its throws with the point up to $a$, and the others to $b$. Its posterior is the prior of the next batch.

      << density_plot(grid, {"Prior": beta_pdf(grid, prior_a, prior_b), "After batch 1": beta_pdf(grid, running_a[0], running_b[0]), "After batch 2": beta_pdf(grid, running_a[1], running_b[1]), "After batch 3": beta_pdf(grid, a, b)}, y_range=[0, 6]) >>
  - type: open
    text: |
      Give the prior mean. Then tabulate the maximum-likelihood estimate, the weight $\lambda$ on that prior mean and the posterior mean after
      each batch, each time from all throws so far. What happens to $\lambda$?
    lines: 6
    model_answer: |
      The prior mean is $<< prior_mean >>$. The estimates are << listed(round(running_mles, 3)) >>, the weights
      << listed(round(running_weights, 3)) >> and the posterior means << listed(round(running_means, 3)) >>. The weight falls towards 0,
      so the data come to outweigh the prior.
    rubric:
      - {points: 1, text: The prior mean and the cumulative maximum-likelihood estimates}
      - {points: 1, text: 'The weights, which fall towards 0'}
      - {points: 1, text: The posterior means}
    solution: |
      Count $m$ and $m + l$ over all throws so far. Then $\lambda = << prior_a + prior_b >> / (<< prior_a + prior_b >> + m + l)$, and the posterior mean is
      $(<< prior_a >> + m) / (<< prior_a + prior_b >> + m + l)$:

      << table({"Batch": [1, 2, 3], "$m$": running_successes, "$m + l$": running_trials, "$m / (m + l)$": running_mles, "$\\lambda$": running_weights, "Posterior mean": running_means}) >>
