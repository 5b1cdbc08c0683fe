title: Naive Bayes with a categorical and a Gaussian feature
difficulty: medium
minutes: 7
type: numeric
solver: mixed-naive-bayes
given:
  stories:
    - {thing: loan applicant, classes: [defaults, repays], flag: has missed a payment before, measure: debt in thousands}
    - {thing: patient, classes: [ill, healthy], flag: has a cough, measure: level of a blood marker}
    - {thing: machine, classes: [faulty, sound], flag: rattles, measure: power use in kilowatts}
draw:
  story: choice(stories)
  share: uniform(0.15, 0.4, step=0.05)
  chances: '[uniform(0.5, 0.8, decimals=1), uniform(0.1, 0.3, decimals=1)]'
  low: integer(14, 22)
  gap: integer(4, 8)
  sds: integer(2, 5, size=2, distinct=True)
  offset: integer(1, 7)
steps:
  names: story["classes"]
  means: '[low + gap, low]'
  class_priors: '{names[0]: share, names[1]: 1 - share}'
  distributions: >-
    {story["flag"]: {names[i]: chances[i] for i in range(2)}, "x": {names[i]: {"mean": means[i], "sd": sds[i]} for i in range(2)}}
  query: '{story["flag"]: 1, "x": low + offset}'
require:
  - offset < gap
  - 0.1 < posterior[names[0]] < 0.9
text: |
  A naive Bayes classifier has two features: whether a << story["thing"] >> << story["flag"] >>, and the << story["measure"] >>, $x$.
  Within each class, $x$ is Gaussian.

  << table({"Class": names, "Prior": [share, 1 - share], "P(" ~ story["flag"] ~ ")": chances, "Mean of $x$": means, "Standard deviation": sds}) >>

  A << story["thing"] >> << story["flag"] >> and has $x = << query["x"] >>$. What is the posterior probability of the class "<< names[0] >>"?
answer: posterior[names[0]]
