"""Estimating and conditioning Gaussian distributions."""
