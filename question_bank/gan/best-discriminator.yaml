title: The best discriminator for a fixed generator
difficulty: medium
minutes: 6
solver: gan
draw:
  data_density: probabilities(3)
  generator_density: probabilities(3)
steps:
  real_part: dot(data_density, ln(best_discriminator))
  fake_part: dot(generator_density, ln(1 - best_discriminator))
  best_value: real_part + fake_part
require:
  - min(abs(data_density - generator_density)) > 0 and best_value > -1.3
text: |
  A toy GAN generates one of three symbols. The real data have the distribution $p_\text{data}$, and the generator is held fixed at $p_G$:

  << table({"Symbol": ["A", "B", "C"], "$p_\\text{data}$": data_density, "$p_G$": generator_density}, across=True) >>

  The discriminator $D$ can give each symbol any output between 0 and 1. It maximises

  $$V = E_{x \sim p_\text{data}}[\ln D(x)] + E_{x \sim p_G}[\ln (1 - D(x))].$$
parts:
  - text: What does the best discriminator give to A, B and C?
    type: numeric
    answer: best_discriminator
  - text: What is $V$ for this discriminator?
    type: numeric
    answer: best_value
    solution: |
      Each expectation weights the three logarithms by its own distribution:

      $$E_{p_\text{data}}[\ln D^*] = << dot_of(data_density, ln(best_discriminator)) >> = << real_part >>,$$

      $$E_{p_G}[\ln (1 - D^*)] = << dot_of(generator_density, ln(1 - best_discriminator)) >> = << fake_part >>.$$

      Their sum is $V = << best_value >>$. A perfect generator would force $D^* = 1/2$ everywhere, and lower $V$ to $-\ln 4 = -1.386$.
