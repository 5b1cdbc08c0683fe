"""Printing, evaluating and comparing sympy formulas. These modules load sympy."""
