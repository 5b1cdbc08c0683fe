# Statements and calculations with a formula sheet. A wrong choice costs half of its points.
title: Pattern Recognition, exam
duration: 2 hours
scoring:
  penalty: 1/2
formula_sheet: |
  **Gaussian density**

  $$p(x) = \frac{1}{\sqrt{2 \pi \sigma^2}} \exp\left(-\frac{(x - \mu)^2}{2 \sigma^2}\right)$$

  **Inverse of a $2 \times 2$ matrix**

  $$\begin{pmatrix} a & b \\ c & d \end{pmatrix}^{-1} = \frac{1}{ad - bc} \begin{pmatrix} d & -b \\ -c & a \end{pmatrix}$$

  **Ridge regression**, for centred $X$ and $y$

  $$w = (X^\top X + \lambda I)^{-1} X^\top y$$

  **Rates**, from the counts of true and false positives and negatives

  $$\text{recall} = \text{TPR} = \frac{\text{TP}}{\text{TP} + \text{FN}} \qquad \text{FPR} = \frac{\text{FP}}{\text{FP} + \text{TN}} \qquad \text{precision} = \frac{\text{TP}}{\text{TP} + \text{FP}}$$

  $$F_1 = \frac{2 \cdot \text{precision} \cdot \text{recall}}{\text{precision} + \text{recall}}$$
sections:
  - title: True or false
    questions:
      - mle/concepts-properties
      - linear-regression/concepts-least-squares
      - cnn/concepts-architectures
      - svm/concepts-support-vectors
      - lda/concepts-fisher
      - model-selection/cross-validation
  - title: Calculations
    questions:
      - {question: mle/damped-sinusoid, points: 6, versions: 4}
      - {question: cnn/layer-by-layer, points: 8, versions: 4}
      - {question: lda/with-and-without-ridge, points: 6, versions: 4}
      - {question: curves/draw-roc, points: 3, versions: 4}
      - {question: curves/draw-precision-recall, points: 3, versions: 4}
  - title: Short calculations
    questions:
      - {question: lda/shrinkage, points: 2}
      - {question: linear-regression/ridge-slope, points: 2}
      - {question: roc-auc/tied-scores, points: 2}
      - {pool: [svm/kernel-distance, svm/soft-margin-objective], points: 2}
      - {question: classifier-metrics/f1-score, points: 2}
