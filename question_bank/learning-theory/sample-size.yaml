title: The sample size for a finite hypothesis class
difficulty: medium
minutes: 4
type: numeric
solver: vc-dimension
draw:
  things: choice(["decision rules", "small decision trees", "neural networks"])
  hypothesis_count: choice([20, 50, 100, 200, 500, 1000, 5000])
  epsilon: choice([0.04, 0.05, 0.08, 0.1])
  delta: choice([0.01, 0.02, 0.05, 0.1])
text: |
  The error of each of << hypothesis_count >> fixed << things >> is measured on the same $n$ independent examples. For any
  one of them, Hoeffding's inequality says that the measured error differs from the true one by more than $\varepsilon$ with a probability of at most
  $2 e^{-2 n \varepsilon^2}$.

  With a probability of at least << 1 - delta >>, all the measured errors are to lie within << epsilon >> of the true ones. What is the least $n$ for which
  this inequality and the union bound guarantee that?
answer: agnostic_samples
decimals: 0
