title: Choosing K on validation data
difficulty: medium
minutes: 10
solver: knn-selection
given:
  ks: [1, 3, 5]
  norms: [l1]
draw:
  # Multiples of 4 have even midpoints, so an odd query meets no tie in distance.
  X_train: sorted(integer(20, 80, size=8, step=4, distinct=True))
  others: integer(21, 79, size=integer(11, 12), step=2, distinct=True)
  X_validation: sorted(others[:5])
  X_test: sorted(others[5:])
  # The grades overlap, so that the values of K disagree.
  pattern: choice(["grggrrgr", "ggrrggrr", "grrggrrr", "gggrrggr", "grgrgrgr", "grgrggrr", "ggrrgrgr"])
  y_train: '["ripe" if letter == "r" else "green" for letter in pattern]'
  y_validation: '["ripe" if x > normal(50, 12) else "green" for x in X_validation]'
  y_test: '["ripe" if x > normal(50, 12) else "green" for x in X_test]'
steps:
  ripe_by_distance: '[[int(y_train[row] == "ripe") for row in argsort(abs(X_train - x))] for x in X_test]'
  test_hits: '[sum((2 * sum(ripe_by_distance[:, :k], axis=1) > k) == (y_test == "ripe")) for k in ks]'
require:
  # Each K does differently on the test examples, so only the right K gives the key.
  - len(unique(test_hits)) == 3
  - not tie
  - best_accuracy > 0.5 and test_accuracy > 0.5
text: |
  A packer grades plums by their weight $x$ in grams. She takes a majority vote of the $K$ nearest training examples.

  << table({"Training $x$": X_train, "Grade": y_train}, across=True) >>

  << table({"Validation $x$": X_validation, "Grade": y_validation}, across=True) >>

  << table({"Test $x$": X_test, "Grade": y_test}, across=True) >>

  Only the training examples serve as neighbours, in validation and in the test.
parts:
  - text: What are the validation accuracies of $K = 1$, 3 and 5, in that order, as numbers from 0 to 1?
    type: numeric
    answer: validation_accuracy["l1"]
  - text: Choose $K$ by these accuracies. What is the test accuracy with that $K$, as a number from 0 to 1?
    type: numeric
    answer: test_accuracy
solution: |
  These are the votes behind the predictions. Each row lists a plum's five nearest training examples, the nearest first. The first $K$ of them vote.

  | Plum | Nearest weights | Their grades |
  | :-- | :-- | :-- |
  <% for name, plums in [["Validation", X_validation], ["Test", X_test]] %>
  <% for x in plums %>
  <% set nearest = argsort(abs(X_train - x))[:5] %>
  | << name >> << x >> | << listed(X_train[nearest]) >> | << listed(y_train[nearest]) >> |
  <% endfor %>
  <% endfor %>
