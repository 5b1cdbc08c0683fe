"""The checks that a draw must pass before it is printed."""
