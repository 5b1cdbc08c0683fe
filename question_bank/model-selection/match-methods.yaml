title: Methods and their properties
difficulty: easy
minutes: 3
type: matching
text: Match each method, in its standard form, to the property that describes it.
show: 4
spares: 2
pairs:
  - id: lasso
    left: Lasso regression
    right: Its penalty can set some weights exactly to zero
    why: The absolute value has a corner at zero, where the minimum often lies.
  - id: ridge
    left: Ridge regression
    right: It shrinks the weights of least squares, in closed form
    why: The weights are $(X^\top X + \lambda I)^{-1} X^\top y$.
  - id: knn
    left: Nearest-neighbour classification
    right: It stores all examples, and predicts by a vote of a few
    why: Training only stores the data. The examples closest to a query then vote.
  - id: naive-bayes
    left: Naive Bayes
    right: It takes the features as independent within each class
    why: The likelihood of an example is a product with one factor for each feature.
  - id: svm
    left: Support vector classification
    right: It minimises a hinge loss and favours a wide margin
    why: Its objective is the hinge loss plus the squared norm of the weights, and a small norm is a wide margin.
  - id: tree
    left: A single decision tree
    right: It applies one hierarchy of tests, each on one feature
    why: Each inner node tests one feature, and the leaf that is reached gives the prediction.
  - id: forest
    left: Random forest
    right: It averages models that are fitted to bootstrap samples
    why: Each tree sees its own resample of the data, and averaging them lowers the variance.
  - id: adaboost
    left: AdaBoost
    right: It fits models in turn, reweighting the examples each time
    why: Each round raises the weights of the examples that the last model got wrong.
  - id: kmeans
    left: K-means
    right: It alternates between assigning points and moving centres
    why: Neither step can raise the sum of squared distances to the centres.
  - id: pca
    left: Principal component analysis
    right: It finds orthogonal directions of greatest variance
    why: They are the leading eigenvectors of the covariance matrix.
