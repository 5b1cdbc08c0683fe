"""What each solver is for, read from its source without importing it, which would take a second."""

import re
import sys
from ast import literal_eval
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import entry_points
from inspect import cleandoc
from pathlib import Path

from examgen.errors import ExamgenError
from examgen.solvers import modules

SUBJECTS = {
    "regression": "Regression",
    "classifiers": "Classifiers and kernels",
    "trees": "Trees and ensembles",
    "neural": "Neural networks and optimisers",
    "generative": "Generative models",
    "evaluation": "Evaluation and learning theory",
    "unsupervised": "Clustering and other unsupervised learning",
    "statistics": "Probability and statistics",
    "bayesian": "Bayesian inference and decisions",
    "gaussians": "Gaussian distributions",
    "graphical": "Graphical models",
    "sequences": "Sequences and language",
    "recommenders": "Recommender systems",
    "reinforcement": "Reinforcement learning",
    "symbolic": "Derivations in symbols",
}
"""The heading of each folder of solvers, in the catalogue's order."""
_OTHER_NAMES = "Also called:"


@dataclass(frozen=True)
class SolverEntry:
    """One solver, as `examgen list --search` shows it."""

    name: str
    subject: str
    summary: str
    also_called: tuple[str, ...]
    details: str
    """The rest of its description."""


def built_in_solvers() -> list[SolverEntry]:
    entries = []
    for name, module in modules.MODULES.items():
        folder, *below = module.split(".")
        source = Path(modules.__file__).parent.joinpath(folder, *below).with_suffix(".py").read_text("utf-8")
        found = re.search(rf'name="{name}"[^:]*:\s+(r?""".*?""")', source, re.DOTALL)
        docstring = literal_eval(found[1]) if found else ""
        entries.append(_entry(name, SUBJECTS.get(folder, folder.capitalize()), docstring))
    return entries


def installed_solvers() -> list[SolverEntry]:
    """Returns the solvers of other packages and of `--solvers`, leaving out any that cannot be loaded."""
    # Without `--solvers`, this spares the import of numpy.
    base = sys.modules.get("examgen.solvers.base")
    names = {*entry_points(group=modules.ENTRY_POINT_GROUP).names, *(base.Solver.registered if base else ())}
    entries = []
    for name in sorted(names - modules.MODULES.keys()):
        from examgen.solvers.registry import find_solver

        with suppress(ExamgenError):
            entries.append(_entry(name, "Your own and other packages", find_solver(name).__doc__ or ""))
    return entries


def _entry(name: str, subject: str, docstring: str) -> SolverEntry:
    description, _, others = cleandoc(docstring).partition(_OTHER_NAMES)
    summary, _, details = description.partition("\n\n")
    also_called = (" ".join(each.split()).rstrip(".") for each in others.split(","))
    return SolverEntry(name, subject, " ".join(summary.split()), tuple(filter(None, also_called)), details)
