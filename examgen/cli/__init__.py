"""The command line: the commands, and the options, reports and dialogues that they use."""

import sys
from types import TracebackType

_show_traceback = sys.excepthook


def _quiet_on_interrupt(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    if not issubclass(kind, KeyboardInterrupt):
        _show_traceback(kind, error, trace)


# Set here, since Ctrl-C may come while the commands are still being imported.
sys.excepthook = _quiet_on_interrupt
