"""Helping people to find a solver and to give it their inputs."""
