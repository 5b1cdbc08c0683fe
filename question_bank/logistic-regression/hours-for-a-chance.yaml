title: The feature value that gives a probability
difficulty: medium
minutes: 4
solver: logistic
draw:
  w_hours: uniform(0.04, 0.15, decimals=2)
  w_quizzes: uniform(0.2, 0.5, decimals=1)
  bias: uniform(-7, -4.5, decimals=1)
  quizzes: integer(2, 6)
  chance: choice([0.6, 0.7, 0.75, 0.8, 0.9])
steps:
  weights: "[w_hours, w_quizzes]"
  X: "[hours, quizzes]"
find: {name: hours, between: [0, 300], where: "probabilities[0] == chance"}
mistakes:
  no-quizzes:
    why: The quizzes were left out of $z$.
    instead: {quizzes: 0}
  even-chance:
    why: This solves $z = 0$, which gives a probability of one half.
    instead: {chance: 0.5}
text: |
  A model gives the probability that a student passes as $p = 1 / (1 + e^{-z})$, where

  $$z = << linear([w_hours, w_quizzes, bias], ["x_1", "x_2", ""]) >>.$$

  Here $x_1$ is the hours of study and $x_2$ the number of quizzes taken. A student has taken << quizzes >> quizzes.
  How many hours of study give $p = << chance >>$?
solution: |
  By hand, $z = \ln\frac{<< chance >>}{<< 1 - chance >>} = << logits[0] >>$, so
  $x_1 = (<< logits[0] >> + << -bias >> - << w_quizzes * quizzes >>) / << w_hours >> = << hours >>$.
decimals: 1
