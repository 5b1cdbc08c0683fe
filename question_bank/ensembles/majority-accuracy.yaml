title: The accuracy of a majority vote
difficulty: easy
minutes: 4
solver: ensemble-vote
draw:
  accuracies: uniform(0.6, 0.88, size=3, distinct=True)
  task: choice(["an email is spam", "a scan shows a fracture", "a review is genuine"])
mistakes:
  accuracies-averaged:
    why: This is the accuracy of one member picked at random; a vote can overrule a member that errs.
    instead: {accuracy: mean(accuracies)}
  one-is-enough:
    why: This is the probability that at least one member is right; a majority needs two.
    instead: {accuracy: 1 - prod(1 - accuracies)}
  unanimous-errors-left-out:
    why: Only the cases with exactly two wrong members were subtracted from 1; the vote is also wrong if all three are.
    instead: {accuracy: accuracy + prod(1 - accuracies)}
  pattern-left-out:
    why: The case in which only the third member is wrong was left out; each of the three can be the one that errs.
    instead: {accuracy: 'accuracy - accuracies[0] * accuracies[1] * (1 - accuracies[2])'}
text: |
  Three classifiers each decide whether << task >>. They are right with the probabilities << listed(accuracies) >>, independently of each other.
  What is the probability that their majority vote is right?
answer: accuracy
decimals: 3
