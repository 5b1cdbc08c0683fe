"""Clustering, mixtures and dimensionality reduction."""
