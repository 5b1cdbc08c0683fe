# Calculations, choices and concepts for a first course in data mining. No answer needs a marker.
title: Data Mining, final exam
duration: 90 minutes
scoring:
  partial_credit: true
  grades: {A: 85, B: 70, C: 55, D: 45, F: 0}
sections:
  - title: Data and similarity
    questions:
      - {pool: [descriptive-statistics/box-plot, descriptive-statistics/standardise], points: 3}
      - {pool: [similarity/jaccard-and-matching, similarity/cosine-of-documents], points: 2}
      - {question: pca/concepts-components, points: 2}
  - title: Patterns and recommendations
    questions:
      - {question: association-rules/apriori-levels, points: 4}
      - {question: association-rules/confidence-and-lift, points: 3}
      - {question: recommenders/similar-users, points: 3}
  - title: Trees and ensembles
    questions:
      - {question: decision-trees/best-split-point, points: 4}
      - {question: decision-trees/concepts-overfitting, points: 2}
      - {pool: [ensembles/majority-accuracy, ensembles/variance-of-a-forest], points: 2}
      - {pool: [ensembles/concepts-bagging, ensembles/concepts-boosting], points: 2}
      - {question: boosting/reweight-examples, points: 4}
  - title: Clusters and outliers
    questions:
      - {question: kmeans/moved-centre, points: 3}
      - {question: kmeans/concepts-clustering, points: 2}
      - {question: clustering/merge-heights, points: 4}
      - {question: clustering/core-border-noise, points: 3}
      - {pool: [clustering/concepts-density, clustering/concepts-linkage], points: 2}
      - {pool: [cluster-validity/point-silhouette, cluster-validity/purity], points: 2}
      - {question: anomaly-detection/relative-density, points: 3}
