"""Derivatives and minimisers of formulas in numbers, vectors and matrices."""
