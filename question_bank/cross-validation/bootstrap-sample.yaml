title: The different examples in a bootstrap sample
difficulty: easy
minutes: 3
solver: resampling-count
given:
  bootstrap: true
draw:
  things: choice(["X-ray images", "soil samples", "interviews"])
  examples: integer(8, 30)
  draws: integer(5, 30)
require:
  - examples / 2 <= draws <= examples
text: |
  A data set has << examples >> << things >>. A bootstrap sample of size << draws >> is drawn from it, uniformly and with replacement.
parts:
  - text: What is the probability that the first example of the data set is in the sample at least once?
    type: numeric
    answer: in_bag_probability
  - text: What is the expected number of different examples in the sample?
    type: numeric
    answer: expected_distinct
