"""Pickling loaded questions, so that a new process can draw them."""

import pickle
from io import BytesIO
from pkgutil import resolve_name
from typing import Any

from examgen.questions import file_keys
from examgen.questions.text.prose import Prose
from examgen.questions.text.sandbox import sandbox
from examgen.solvers.base import Solver
from examgen.solvers.own_code import OWN_FIGURES

_MODEL_NAMES = {file_keys.FileKeys: "FileKeys", file_keys.AnyPartKeys: "AnyPartKeys"}
"""These classes go by other names in the schema, under which pickle would not find them."""


def packed(value: object) -> bytes | None:
    """Returns the pickle of a value with questions in it, or None if they may need the author's own code."""
    if OWN_FIGURES:
        return None
    try:
        _Pickler(content := BytesIO()).dump(value)
    except (pickle.PicklingError, AttributeError, TypeError, RecursionError):
        return None
    return content.getvalue()


class _Pickler(pickle.Pickler):
    """Leaves out what Jinja has compiled, which the new process makes again."""

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, type) and value in _MODEL_NAMES:
            return resolve_name, (f"{file_keys.__name__}:{_MODEL_NAMES[value]}",)
        if isinstance(value, type) and issubclass(value, Solver):
            if not value.__module__.startswith("examgen."):
                raise pickle.PicklingError("importing this solver could run the caller's script again")
        elif isinstance(value, Prose):
            state = {name: each for name, each in vars(value).items() if name != "_template"}
            return object.__new__, (type(value),), state
        elif value is sandbox(None):
            return sandbox, (None,)
        return NotImplemented
