title: The accuracy of a majority vote
difficulty: easy
minutes: 4
solver: ensemble-vote
draw:
  accuracies: uniform(0.6, 0.88, size=3, distinct=True)
  task: choice(["an email is spam", "a scan shows a fracture", "a review is genuine"])
text: |
  Three classifiers each decide whether << task >>. They are right with the probabilities << listed(accuracies) >>, independently of each other.
  What is the probability that their majority vote is right?
answer: accuracy
decimals: 3
