"""The functions with which question text and solutions ask for a figure."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

from examgen.errors import ExamgenError

if TYPE_CHECKING:
    from examgen.record.figures import Figure

_MODULES = {
    "plot": "plots",
    "roc_plot": "plots",
    "pr_plot": "plots",
    "empty_axes": "plots",
    "density_plot": "plots",
    "scatter_plot": "plots",
    "boundary_plot": "fields",
    "contour_plot": "fields",
    "dendrogram": "dendrograms",
    "heat_map": "cells",
    "grid_world": "cells",
    "graph_diagram": "diagrams",
    "state_diagram": "states",
    "network_diagram": "diagrams",
    "tree_diagram": "diagrams",
}


class FigureError(ExamgenError):
    """The data is too large or of the wrong form. A worked solution then leaves the figure out."""


def cannot_draw(problem: str, fix: str = "") -> FigureError:
    return FigureError(f"the figure cannot be drawn: {problem}", fix)


class _Builder:
    """One of those functions. It is imported when it is first called, since most questions call none."""

    def __init__(self, name: str) -> None:
        self._name = name

    @property
    def __wrapped__(self) -> Callable[..., "Figure"]:
        """The function itself. `inspect.signature` looks here, for the message about a wrong call."""
        function: Callable[..., Figure] = getattr(
            import_module(f"{__name__}.{_MODULES[self._name]}"), self._name
        )
        return function

    def __call__(self, /, *arguments: Any, **options: Any) -> "Figure":
        return self.__wrapped__(*arguments, **options)


FIGURES: dict[str, Callable[..., "Figure"]] = {name: _Builder(name) for name in _MODULES}
