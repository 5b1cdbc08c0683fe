title: Conditional mean with a third variable marginalised
difficulty: easy
minutes: 4
solver: gaussian-conditional
given:
  variables: [north, centre, south]
draw:
  joint_mean: integer(2, 9, size=3)
  joint_covariance: abs(covariance_matrix(3, high=9))
  pair: sample([0, 1, 2], 2)
  reading: joint_mean[pair[1]] + integer(-5, 5, nonzero=True)
  query: "[variables[pair[0]]]"
  observed: "{variables[pair[1]]: reading}"
require:
  - min(joint_covariance) > 0 and min(eigenvalues(joint_covariance)) > 0.3
  - 0.12 < abs(shift[0]) / marginal_mean[0] < 0.7 and observed_covariance[0][0] > 1
text: |
  The temperatures at the north, centre and south stations of a valley are jointly Gaussian. In that order,

  $$\mu = << column(joint_mean) >>, \qquad \Sigma = << joint_covariance >>.$$

  Today only the << variables[pair[1]] >> station reports, with the value << reading >>. What is the expected temperature at the << query[0] >> station?
answer: mean[0]
decimals: 2
