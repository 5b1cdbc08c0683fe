"""Markov decision processes, and learning to act from rewards."""
