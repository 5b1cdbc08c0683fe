# Six calculations from the bank, in the shortest exam file. Start here.
title: Machine Learning, midterm
duration: 45 minutes
questions:
  - gda/identity-covariance
  - conjugate-gamma/dripping-tap
  - poisson-posterior/two-rates
  - lwlr/with-intercept
  - forward-prop/sigmoid-network
  - roc-auc/area-under-curve
