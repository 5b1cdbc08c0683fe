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
  winner: choice([0, 1])
  picks: integer(0, 999, size=7)
  validation_order: shuffle([0, 2, 3])
  test_order: shuffle([1, 4, 5, 6])
  # A point marked -1 is one that the better distance gets wrong.
  validation_hits: where(validation_order == choice([2, 9]), -1, 1)
  test_hits: shuffle(concat([1, 1], choice([1, -1], size=2)))
steps:
  grid: columns(arange(100) // 10, arange(100) % 10)
  l1: '[sum(abs(grid - point), axis=1) for point in X_train]'
  linf: '[max(abs(grid - point), axis=1) for point in X_train]'
  # For each distance and grid point: 1 if class B is nearer, -1 if class A is, and 0 for a tie or a training point.
  sides: '[sign(min(d[:2], axis=0) - min(d[2:], axis=0)) * sign(min(d, axis=0)) for d in [l1, linf]]'
  agreed: grid[sides[0] * sides[1] > 0]
  disputed: grid[sides[0] * sides[1] < 0]
  # Validation and test each get one point on which the distances disagree.
  points: concat(disputed[picks[:2] % len(disputed)], agreed[picks[2:] % len(agreed)])
  X_validation: points[validation_order]
  X_test: points[test_order]
  y_validation: where(sides[winner][X_validation @ [10, 1]] * validation_hits > 0, "B", "A")
  y_test: where(sides[winner][X_test @ [10, 1]] * test_hits > 0, "B", "A")
require:
  - len(disputed) >= 2
  - len(unique(y_validation)) == 2 and len(unique(y_test)) == 2
  - len(unique(concat(X_train, points) @ [10, 1])) == 11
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
