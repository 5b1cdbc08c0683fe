"""Linear, logistic and kernel regression."""
