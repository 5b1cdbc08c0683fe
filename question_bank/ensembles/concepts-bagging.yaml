title: Bagging and random forests
difficulty: medium
minutes: 2
text: Each tree of an ensemble is grown on a bootstrap sample of the $N$ training examples. Which statement is true?
options:
  - about: sample
    correct: true
    text: A bootstrap sample can hold one example several times.
    why: It is drawn with replacement.
  - about: sample
    correct: false
    text: The bootstrap samples split the data into disjoint parts.
    why: Each is drawn afresh from all $N$ examples, so they overlap.
  - about: left-out
    correct: true
    text: For large $N$, a tree never sees about 37% of the examples.
    why: An example is missed with probability $(1 - 1/N)^N \approx e^{-1}$.
  - about: left-out
    correct: false
    text: For large $N$, a tree never sees about 63% of the examples.
    why: That is the share it sees. The share it misses is $(1 - 1/N)^N \approx 0.37$.
  - about: variance
    correct: true
    text: Averaging deep trees mainly lowers the variance.
    why: Their errors partly cancel, and the average has the bias of one tree.
  - about: variance
    correct: false
    text: Averaging deep trees tends mainly to lower the bias.
    why: The average has the same expected prediction as one tree. It is the variance that falls.
  - about: features
    correct: true
    text: A random forest limits the features at a split to make its trees less alike.
    why: Averaging removes more variance if the trees are less correlated.
  - about: features
    correct: false
    text: A random forest limits the features at a split to make each tree more accurate.
    why: A single tree usually gets worse. The gain is that the trees are less correlated.
  - about: number
    correct: true
    text: As trees are added, the test error tends to level off.
    why: The average converges, so more trees do not lead to overfitting.
  - about: number
    correct: false
    text: As trees are added, the test error tends to rise again.
    why: The average converges. More trees cost time, and do not lead to overfitting.
  - about: order
    correct: true
    text: All the trees can be grown at the same time.
    why: No tree depends on another.
  - about: order
    correct: false
    text: Each tree is usually fitted to the errors of earlier trees.
    why: That is boosting. Bagged trees do not depend on each other.
  - about: out-of-bag
    correct: true
    text: An out-of-bag prediction uses only the trees that did not see the example.
    why: For those trees it is a test example.
  - about: out-of-bag
    correct: false
    text: An out-of-bag prediction needs a validation set that no tree has seen.
    why: Each training example is predicted by the trees whose samples lack it.
  - about: correlation
    correct: true
    text: If the trees are correlated, some variance remains however many there are.
    why: With correlation $\rho > 0$ the variance of the average tends to $\rho\sigma^2$.
  - about: correlation
    correct: false
    text: Even if the trees are correlated, averaging $B$ of them divides the variance by $B$.
    why: That needs uncorrelated trees. The variance is $\rho\sigma^2 + (1 - \rho)\sigma^2/B$.
