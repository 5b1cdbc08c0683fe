"""Checks for solvers whose problem can be posed in several forms."""

from collections.abc import Container

from examgen.solvers.base import Refusal, Solver


def given(solver: Solver, *names: str) -> list[str]:
    """Returns those of the named inputs that were not left out."""
    return [name for name in names if getattr(solver, name) is not None]


def step_asked_by(inputs: Container[str], otherwise: str, /, **steps: str) -> str:
    """Returns the step that is named for the first of these inputs that a question has."""
    return next((step for name, step in steps.items() if name in inputs), otherwise)


def require_at_most_one(solver: Solver, *names: str) -> None:
    """Refuses if two of the named inputs are given."""
    if len(found := given(solver, *names)) > 1:
        raise Refusal(f"give '{found[0]}' or '{found[1]}', not both", input=found[1])


def require_one_form(solver: Solver, *names: str) -> None:
    """Refuses unless exactly one of the named inputs is given."""
    require_at_most_one(solver, *names)
    if not given(solver, *names):
        raise Refusal(f"give {', '.join(map(repr, names[:-1]))} or {names[-1]!r}", input=names[0])


def require_with(solver: Solver, name: str, *needed: str) -> None:
    """Refuses if the input `name` is given without all of the inputs that it needs."""
    for other in needed:
        if given(solver, name) and not given(solver, other):
            raise Refusal(f"'{name}' needs '{other}' too", input=name)
