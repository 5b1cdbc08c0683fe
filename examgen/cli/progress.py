"""A progress bar on standard error, for runs that last long enough to need one."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from examgen.progress import Progress, silent

if TYPE_CHECKING:
    import rich.progress

_PATIENCE_SECONDS = 1
_REDRAW_SECONDS = 0.2


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Yields the function that workflows report to. A quick run shows nothing, and does not import rich.

    Nor does a run whose standard error is a file or a pipe, where a bar cannot move.
    """
    if not (sys.stderr and sys.stderr.isatty()):
        yield silent
        return
    started = drawn = time.monotonic()
    bar: rich.progress.Progress | None = None
    tasks: dict[str, rich.progress.TaskID] = {}

    def report(stage: str, done: int, total: int) -> None:
        nonlocal bar, drawn
        if bar is None:
            if time.monotonic() - started < _PATIENCE_SECONDS:
                return
            from rich.console import Console
            from rich.progress import Progress as Bar

            bar = Bar(console=Console(file=sys.stderr), auto_refresh=False, redirect_stdout=False)
            stack.enter_context(bar)
        if stage not in tasks:
            tasks[stage] = bar.add_task(stage, total=total)
        bar.update(tasks[stage], completed=done, total=total)
        if time.monotonic() - drawn > _REDRAW_SECONDS:
            drawn = time.monotonic()
            bar.refresh()

    with ExitStack() as stack:
        yield report
