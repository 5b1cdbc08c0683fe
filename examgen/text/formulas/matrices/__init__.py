"""Formulas in vectors and matrices.

A formula has two forms. The written form is what was typed or is printed: its symbols have no shapes.
In the shaped form each vector or matrix is an `array` with a size, which the algebra needs.
In both, `product` is the matrix product, and sympy's own operations work entry by entry, as in numpy.
"""
