"""Inputs that count only beside some other input. Without that one, a solver would silently ignore them."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from typing import Any

from examgen.solvers.base import Refusal, Solver


@dataclass(frozen=True)
class Dependence:
    names: tuple[str, ...]
    partners: tuple[str, ...]
    """Inputs of which one must be given; or none, if they are `rivals`."""
    settings: Mapping[str, tuple[str, ...]]
    """Inputs of which one may instead have one of these values."""
    rivals: bool = False

    def __str__(self) -> str:
        ways = [f"`{name}`" for name in self.partners]
        ways += [f"`{name}: {value}`" for name, values in self.settings.items() for value in values]
        listed = f"{', '.join(ways[:-1])} or {ways[-1]}" if len(ways) > 1 else ways[0]
        return f"has no effect {'beside' if self.rivals else 'without'} {listed}"

    def is_met(self, solver: Solver, varying: Container[str]) -> bool:
        """Returns whether the inputs count. A value that varies may make them count in another draw."""
        has_partner = any(name in varying or _is_set(solver, name) for name in self.partners)
        if self.rivals:
            return not has_partner
        return has_partner or any(
            name in varying or any(each in values for each in _as_list(getattr(solver, name)))
            for name, values in self.settings.items()
        )


def only_with(names: str, *partners: str, **settings: str) -> Dependence:
    """Declares that inputs count only with one of the partners or settings. Words are split at spaces."""
    return Dependence(
        (*names.split(),), partners, {name: (*text.split(),) for name, text in settings.items()}
    )


def never_with(names: str, *rivals: str) -> Dependence:
    """Declares that inputs do not count beside any of the rivals. `names` is split at spaces."""
    return Dependence((*names.split(),), rivals, {}, rivals=True)


def require_inputs_used(solver: Solver, varying: Container[str], read: Container[str]) -> None:
    """Refuses an input that has no effect, unless it is 0, its default, or `read` by the question itself."""
    for name, rule in solver.dependences():
        if name in read or not _is_set(solver, name) or rule.is_met(solver, varying):
            continue
        value = getattr(solver, name)
        if type(value) not in (int, float) or value:
            fix = "Delete one of them." if rule.rivals else f"Add that, or delete '{name}'."
            raise Refusal(f"'{name}' {rule}", f"{fix} If it is a value of your own, rename it.", input=name)


def _is_set(solver: Solver, name: str) -> bool:
    """Returns whether the input was given, and differs from its default."""
    value, default = vars(solver).get(name), type(solver).inputs()[name].default
    return value is not None and (default is None or _as_list(value) != _as_list(default))


def _as_list(value: Any) -> list[Any]:
    value = value.tolist() if hasattr(value, "tolist") else value
    return list(value) if isinstance(value, (list, tuple)) else [value]
