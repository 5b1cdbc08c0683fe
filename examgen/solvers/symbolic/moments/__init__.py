"""The solvers that integrate over a density: moments, bias, Fisher information and divergence."""
