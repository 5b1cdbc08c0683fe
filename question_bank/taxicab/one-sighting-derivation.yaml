title: The taxicab problem with one sighting
difficulty: hard
minutes: 25
solver: pareto-uniform
worked: false
given: {prior_scale: 0, prior_shape: 0}
draw:
  m: 10 * integer(5, 40)
  data: '[m]'
  query: '[m, 5 * integer(2, m // 5 - 2), m + 10 * integer(2, 20)]'
steps:
  grid: linspace(0, 4 * m, 161)
text: |
  The taxis of a city are numbered up to an unknown $\theta$. Treat a taxi's number as continuous and uniform on $[0, \theta]$.
  Take the improper prior $p(\theta) \propto 1/\theta$ for $\theta > 0$. You see one taxi, and its number is $m = << m >>$.
parts:
  - type: open
    text: Derive the posterior density of $\theta$, with its normalising constant and its range.
    lines: 6
    solution: |
      A uniform density on $[0, \theta]$ has the height $1/\theta$. So the likelihood is $1/\theta$ for $\theta \ge m$, and 0 below, where taxi $m$ would not exist.
      Multiply it by the prior:

      $$p(\theta \mid m) \propto \frac{1}{\theta} \cdot \frac{1}{\theta} = \frac{1}{\theta^2} \qquad \text{for } \theta \ge m.$$

      A density must have the area 1, so divide by the area under this curve:

      $$\int_m^\infty \frac{d\theta}{\theta^2} = \left[-\frac{1}{\theta}\right]_m^\infty = \frac{1}{m}.$$
    model_answer: |
      $p(\theta \mid m) = m / \theta^2$ for $\theta \ge << m >>$, and 0 below.
    rubric:
      - {points: 1, text: 'The likelihood, with the condition $\theta \ge m$'}
      - {points: 1, text: 'The normalised posterior $m / \theta^2$'}
  - type: open
    text: What can you say about the posterior's mode and mean? Justify both.
    lines: 4
    solution: |
      The mode is where the density is highest. It is 0 below $m$, and falls from $m$ on. The mean is the integral of $\theta$ times the density:

      $$\int_m^\infty \theta \cdot \frac{m}{\theta^2} \, d\theta = m \left[\ln \theta\right]_m^\infty = \infty.$$
    model_answer: |
      The mode is << mode >>. The mean does not exist, as its integral diverges.
    rubric:
      - {points: 1, text: The mode is $m$}
      - {points: 1, text: 'The mean does not exist (or is infinite), as its integral diverges'}
  - type: numeric
    text: What is the posterior median?
    answer: median
    solution: |
      The median $t$ has half of the probability above it:

      $$\int_t^\infty \frac{m}{\theta^2} \, d\theta = \frac{m}{t} = \frac{1}{2} \quad \Rightarrow \quad t = 2m = << median >>.$$
  - type: open
    text: Derive the predictive density $p(x \mid m)$ of the next taxi's number, for all $x > 0$.
    lines: 7
    model_answer: |
      $p(x \mid m) = 1 / (2m)$ for $x \le m$, and $m / (2x^2)$ for $x > m$.
    rubric:
      - {points: 1, text: 'The integral over the posterior, from $\max(m, x)$'}
      - {points: 1, text: '$1 / (2m)$ for $x \le m$'}
      - {points: 1, text: '$m / (2x^2)$ for $x > m$'}
    solution: |
      We do not know $\theta$, so we average the density $1/\theta$ of the next number over the posterior. Only a $\theta$ of at least $s = \max(m, x)$ can produce both numbers:

      $$p(x \mid m) = \int_s^\infty \frac{1}{\theta} \cdot \frac{m}{\theta^2} \, d\theta = \left[-\frac{m}{2\theta^2}\right]_s^\infty = \frac{m}{2s^2}.$$

      Up to $m$ we have $s = m$, so the density is flat. Beyond it, $s = x$.

      << plot(grid, m / (2 * max(grid, m)**2), x_label="x", y_label="p(x | m)") >>
  - type: numeric
    text: What is the predictive density at $x = << query[0] >>$?
    answer: predictive_density[0]
    points: 1/2
    solution: It is $1 / (2 \cdot << m >>) = << predictive_density[0] >>$. This is a density, not a probability.
  - type: numeric
    text: What is it at $x = << query[1] >>$?
    answer: predictive_density[1]
    points: 1/2
    solution: The density is flat up to $m$, so it is again $<< predictive_density[1] >>$.
  - type: numeric
    text: What is it at $x = << query[2] >>$?
    answer: predictive_density[2]
    solution: Above $m$ it is $m / (2x^2) = << m >> / (2 \cdot << query[2] >>^2) = << predictive_density[2] >>$.
  - type: open
    text: Suggest two ways to get a more trustworthy estimate of the number of taxis, and say why each helps.
    lines: 4
    model_answer: |
      Any two of these:

      - An informative prior, say from the city's population, rules out absurdly large fleets.
      - More sightings make the posterior's tail fall faster.
      - A discrete uniform likelihood respects that taxi numbers are whole.
    rubric:
      - {points: 1, text: 'One sound improvement, with its reason'}
      - {points: 1, text: 'A second one, with its reason'}
