"""LaTeX formulas as MathML and as Unicode."""
