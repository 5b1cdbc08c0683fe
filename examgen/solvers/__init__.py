"""The solvers, in a folder for each subject. They do no I/O and draw no random numbers."""

from examgen.solvers.base import Refusal, Solver, mistake, step

__all__ = ["Refusal", "Solver", "mistake", "step"]
