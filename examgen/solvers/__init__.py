"""The solvers, in a folder for each subject. They do no I/O and draw no random numbers."""

from typing import TYPE_CHECKING

import lazy_loader  # type: ignore[import-untyped]

if TYPE_CHECKING:
    from examgen.solvers.base import Refusal, Solver, mistake, step

__all__ = ["Refusal", "Solver", "mistake", "step"]
# They load on first use, so that searching the solvers needs no numpy.
__getattr__, __dir__, _ = lazy_loader.attach(__name__, submod_attrs={"base": __all__})
