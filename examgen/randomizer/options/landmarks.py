"""Landmarks: numbers that a student can read off a question, to pick the nearest option unsolved."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations
from statistics import fmean
from typing import Any

from examgen.questions.chain import Chain
from examgen.questions.template import Template
from examgen.questions.values import NoAnswer, is_finite, is_number, leaves

USUAL_KEY = "the usual key"
SHARE_OF_A_SOLUTION = 0.9
"""A landmark that equals the answer in this share of the draws is the solution, not a shortcut."""


def shown_inputs(chain: Chain) -> dict[str, list[Any]]:
    """Returns the entries of each value that the text shows or the solver is given."""
    found = {}
    for name in _shown_names(chain.template):
        try:
            found[name] = leaves(chain[name])
        except NoAnswer:
            continue
    return found


@lru_cache(maxsize=1024)
def _shown_names(template: Template) -> list[str]:
    shown = {name for text in template.texts for name in text.names}
    shown.update(template.solver.inputs() if template.solver else ())
    return [name for name in (*template.given, *template.draw, *template.steps) if name in shown]


def are_numbers(entries: list[Any]) -> bool:
    return bool(entries) and all(is_number(entry) and abs(entry) < 1e100 for entry in entries)


def landmarks(inputs: dict[str, list[Any]]) -> dict[str, float]:
    """Returns each landmark by its description, such as "the mean of `counts`"."""
    numeric = {name: entries for name, entries in inputs.items() if are_numbers(entries)}
    found = dict(_prior_values(numeric))
    for name, entries in numeric.items():
        found |= summaries(entries, f"`{name}`") if len(entries) > 1 else {f"`{name}`": entries[0]}
    if len(numeric) > 1:
        found["the mean of all inputs"] = fmean([entry for entries in numeric.values() for entry in entries])
    return {name: value for name, value in found.items() if is_finite(value)}


def summaries(numbers: list[float], name: str) -> dict[str, float]:
    return {
        f"the first of {name}": numbers[0],
        f"the last of {name}": numbers[-1],
        f"the mean of {name}": fmean(numbers),
        f"the largest of {name}": max(numbers),
        f"the smallest of {name}": min(numbers),
    }


def _prior_values(inputs: dict[str, list[float]]) -> Iterator[tuple[str, float]]:
    """Yields the means that a prior with two parameters may have: a/b for a gamma, a/(a + b) for a beta."""
    parameters = {
        name: entries[0]
        for name, entries in inputs.items()
        if "prior" in name and len(entries) == 1 and entries[0] > 0
    }
    for (first, a), (second, b) in permutations(parameters.items(), 2):
        yield f"the prior's value `{first} / {second}`", a / b
        yield f"the prior's value `{first} / ({first} + {second})`", a / (a + b)
