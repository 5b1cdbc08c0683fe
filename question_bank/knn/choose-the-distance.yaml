title: Choosing the distance on validation data
difficulty: medium
minutes: 8
type: numeric
solver: knn-selection
given:
  ks: [1]
  norms: [l1, linf]
  y_train: [A, A, B, B]
draw:
  X_train: concat(integer(0, 5, size=[2, 2]), integer(4, 9, size=[2, 2]))
  X_validation: integer(0, 9, size=[3, 2])
  X_test: integer(0, 9, size=[4, 2])
  y_validation: '["B" if sum(x) > normal(9, 1.5) else "A" for x in X_validation]'
  y_test: '["B" if sum(x) > normal(9, 2.5) else "A" for x in X_test]'
require:
  - len(unique([10 * x[0] + x[1] for x in concat(X_train, X_validation, X_test)])) == 11
  - not tie and best_accuracy > 0.5 and test_accuracy >= 0.5
text: |
  A 1-nearest-neighbour classifier uses either the Manhattan distance $L_1$ or the maximum distance $L_\infty$, which is the largest absolute
  difference in any coordinate. Only the training points serve as neighbours.

  << table({"Training $x_1$": X_train.T[0], "$x_2$": X_train.T[1], "Class": y_train}, across=True) >>

  << table({"Validation $x_1$": X_validation.T[0], "$x_2$": X_validation.T[1], "Class": y_validation}, across=True) >>

  << table({"Test $x_1$": X_test.T[0], "$x_2$": X_test.T[1], "Class": y_test}, across=True) >>

  Give three numbers from 0 to 1: the validation accuracy with $L_1$, that with $L_\infty$, and the test accuracy with the distance that validation chooses.
answer: '[validation_accuracy["l1"][0], validation_accuracy["linf"][0], test_accuracy]'
decimals: 2
solution: |
  These are the distances behind the predictions. Each row lists those from one point to the four training points, and the smallest decides.

  | Point | $L_1$ | $L_\infty$ |
  | :-- | :-: | :-: |
  <% for name, points in [["Validation", X_validation], ["Test", X_test]] %>
  <% for point in points %>
  | << name >> $<< point >>$ | << listed(sum(abs(X_train - point), axis=1)) >> | << listed(max(abs(X_train - point), axis=1)) >> |
  <% endfor %>
  <% endfor %>
