"""Loading the Python files that `solvers=` and `--solvers` name."""

import os
from pathlib import Path

from examgen.workflows.arguments import Sources, as_list


def load_solvers(solvers: Sources | None) -> None:
    """Runs these Python files. Questions can then use their solvers and figures, until the program ends."""
    for path in as_list(solvers):
        from examgen.solvers.own_code import load_file

        # Figures are drawn in worker processes and threads, where no window can open.
        os.environ.setdefault("MPLBACKEND", "agg")
        load_file(Path(path))
