title: Autoencoders
difficulty: medium
minutes: 2
text: An autoencoder maps an input to a code, and the code to a reconstruction. Which statement is true?
options:
  - about: target
    correct: true
    text: A plain autoencoder uses its input as its training target.
    why: So it needs no labels.
  - about: target
    correct: false
    text: A plain autoencoder needs a target code for each training input.
    why: The code is learned. The only target is the input itself.
  - about: linear
    correct: true
    text: At its optimum under squared error, a linear bottleneck spans the subspace of PCA.
    why: For centred data, that subspace has the least reconstruction error.
  - about: linear
    correct: false
    text: At its optimum under squared error, a linear bottleneck must have orthogonal weights.
    why: Any basis of the principal subspace reconstructs equally well.
  - about: wide
    correct: true
    text: With a wide code and no regulariser, it may simply copy its input.
    why: The identity has zero error, and teaches nothing.
  - about: wide
    correct: false
    text: A reconstruction error of zero shows that the code holds useful features.
    why: A wide autoencoder can reach zero by copying.
  - about: denoising
    correct: true
    text: A denoising autoencoder gets a corrupted input and a clean target.
    why: It learns to undo the corruption.
  - about: denoising
    correct: false
    text: A denoising autoencoder gets a clean input and a corrupted target.
    why: It is the input that is corrupted, and the target that is clean.
  - about: anomaly
    correct: true
    text: A large reconstruction error can be used to flag an unusual input.
    why: The model reconstructs best what resembles its training data.
  - about: anomaly
    correct: false
    text: Inputs unlike the training data tend to be reconstructed best.
    why: They tend to be reconstructed worst, which is used to detect anomalies.
  - about: sparse
    correct: true
    text: A sparse autoencoder penalises the activity of its code units.
    why: Few units should be active for any one input.
  - about: sparse
    correct: false
    text: A sparse autoencoder always has fewer code units than inputs.
    why: It often has more. The penalty, not the width, limits the code.
  - about: variational
    correct: true
    text: A variational encoder gives a distribution over codes for each input.
    why: Usually it outputs the mean and variance of a Gaussian.
  - about: variational
    correct: false
    text: A plain autoencoder is trained to make its codes standard normal.
    why: Nothing in its loss shapes the codes. A variational one has a term for that.
  - about: trick
    correct: true
    text: Writing $z = \mu + \sigma\epsilon$ lets gradients reach a variational encoder.
    why: The noise $\epsilon$ does not depend on the parameters.
  - about: trick
    correct: false
    text: Writing $z = \mu + \sigma\epsilon$ removes all randomness from a variational loss.
    why: The noise $\epsilon$ is still drawn. The gain is that $z$ is differentiable in $\mu$ and $\sigma$.
