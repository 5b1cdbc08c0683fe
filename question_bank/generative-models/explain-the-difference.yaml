title: Generative or discriminative, and why
difficulty: medium
minutes: 6
given:
  generative_models: [naive Bayes, Gaussian discriminant analysis, one Gaussian mixture for each class]
  discriminative_models: [logistic regression, a neural network with a softmax output]
draw:
  generative: choice(generative_models)
  discriminative: choice(discriminative_models)
  order: shuffle([generative, discriminative])
  task: choice(["tell healthy from diseased leaves", "tell genuine from forged banknotes", "tell rocks from mines by their echoes"])
type: open
lines: 9
text: |
  To << task >>, one team uses << order[0] >> and another uses << order[1] >>. Write $x$ for the features and $y$ for the class.

  Say which approach is generative and which is discriminative, what distribution each one fits, and how each arrives at a
  prediction. Name one thing that only the generative model can do.
model_answer: |
  The generative approach is << generative >>. It fits how common each class is, $p(y)$, and what its examples look like, $p(x \mid y)$. Their product is the
  joint distribution. It predicts the most probable class by Bayes' rule:

  $$p(y \mid x) = \frac{p(y) \, p(x \mid y)}{\sum_c p(c) \, p(x \mid c)}.$$

  The discriminative approach is << discriminative >>. It fits $p(y \mid x)$ directly, and predicts the class for which that is largest.

  Only the generative model knows how $x$ is distributed. So only it can sample new inputs, notice an improbable input, or sum out a missing feature.
rubric:
  - {points: 1, text: Both approaches are classed correctly.}
  - {points: 1, text: The generative model fits the joint distribution and predicts by Bayes' rule.}
  - {points: 1, text: The discriminative model fits the class given the features.}
  - {points: 1, text: One use of the model of the features is named.}
