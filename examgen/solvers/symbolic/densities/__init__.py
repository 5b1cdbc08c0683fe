"""The solvers that start from a density: estimators, posteriors, moments and information."""
