"""Priors, posteriors and decisions."""
