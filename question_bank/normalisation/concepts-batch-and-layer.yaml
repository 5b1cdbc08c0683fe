title: Batch and layer normalisation
difficulty: medium
minutes: 2
text: A fully connected layer is followed by batch normalisation or by layer normalisation, with a learned scale and shift. Which statement is true?
options:
  - about: axis
    correct: true
    text: Batch normalisation averages each feature over the examples of a batch.
    why: Each feature gets its own mean and variance.
  - about: axis
    correct: false
    text: Layer normalisation averages each feature over the examples of a batch.
    why: It averages over the features of one example.
  - about: others
    correct: true
    text: In training, batch normalisation makes an output depend on the other examples.
    why: They enter the batch's mean and variance.
  - about: others
    correct: false
    text: In training, layer normalisation makes an output depend on the other examples.
    why: Its mean and variance come from that example alone.
  - about: test
    correct: true
    text: At test time, batch normalisation normally uses statistics stored in training.
    why: A prediction then does not depend on the rest of the batch.
  - about: test
    correct: false
    text: At test time, batch normalisation is normally removed from the network.
    why: Later layers expect normalised inputs. It uses stored statistics.
  - about: count
    correct: true
    text: Batch normalisation of $d$ features learns $2d$ parameters by gradient descent.
    why: Each feature has a scale and a shift.
  - about: count
    correct: false
    text: Batch normalisation of $B$ examples learns $2B$ parameters by gradient descent.
    why: The scale and shift belong to features. The batch size plays no part.
  - about: bias
    correct: true
    text: A bias added just before batch normalisation has no effect in training.
    why: It is removed with the batch's mean.
  - about: bias
    correct: false
    text: A shift added just after batch normalisation has no effect in training.
    why: It sets the mean of the output. It is a bias before it that cancels.
  - about: output
    correct: true
    text: After the scale and shift, a feature can have any mean.
    why: The learned shift sets it.
  - about: output
    correct: false
    text: After the scale and shift, a feature always has mean zero.
    why: That holds before them. The learned shift then sets the mean.
  - about: small
    correct: true
    text: Layer normalisation works even with only one example in a batch.
    why: It uses no statistics of the batch.
  - about: small
    correct: false
    text: Batch statistics tend to get more reliable as the batch gets smaller.
    why: Means and variances of fewer examples are noisier.
  - about: shape
    correct: true
    text: Standardising a skewed feature leaves it skewed.
    why: Shifting and scaling do not alter the shape of a distribution.
  - about: shape
    correct: false
    text: Standardising a skewed feature makes it Gaussian.
    why: It fixes the mean and variance, and leaves the shape alone.
