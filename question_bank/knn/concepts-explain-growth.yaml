title: Nearest neighbours on a larger data set
difficulty: easy
minutes: 4
draw:
  rows: integer(2000, 9000, step=1000)
  factor: choice([5, 10, 20, 50])
  k: choice([3, 5, 7])
type: open
lines: 6
text: |
  A << k >>-nearest-neighbours classifier compares each query with all of its << rows >> training examples. The training set then grows to
  << rows * factor >> examples from the same source.

  What do you expect to happen to its accuracy, to the time for one prediction and to the memory that it needs? Give a reason for each.
model_answer: |
  The accuracy usually rises. With more examples the << k >> nearest lie closer to the query, so their classes say more about it. It never passes that of the Bayes classifier.

  A prediction takes about << factor >> times as long. It needs one distance for each example, and there are $<< rows * factor >> / << rows >> = << factor >>$ times as many.

  The memory grows by the same factor. The method fits no parameters, and has to store every example.
rubric:
  - {points: 1, text: Accuracy tends to rise because the neighbours are closer.}
  - {points: 1, text: The time grows in proportion to the number of distances.}
  - {points: 1, text: The memory grows because the examples are the model.}
