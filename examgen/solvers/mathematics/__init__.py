"""Mathematics that several solvers share. Nothing here is a solver."""
