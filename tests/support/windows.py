"""Windows's rule that an open file cannot be moved or replaced, on any system."""

import errno
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from examgen.files import replacing


@contextmanager
def held_open(path, *, until_waited=False):
    """Keeps a file open as another program would. With `until_waited`, it is closed when examgen waits."""
    with path.open("rb") as file, pytest.MonkeyPatch.context() as patch:
        patch.setattr(replacing, "time", SimpleNamespace(sleep=lambda _: until_waited and file.close()))
        if sys.platform != "win32":
            patch.setattr(replacing, "sys", SimpleNamespace(platform="win32"))
            for name in ("rename", "replace"):
                patch.setattr(Path, name, _refusing(getattr(Path, name), path, file))
        yield


def _refusing(move, path, file):
    def guarded(source, target):
        if not file.closed and (path.is_relative_to(source) or path == target):
            raise PermissionError(errno.EACCES, "Access is denied", str(source), None, str(target))
        return move(source, target)

    return guarded
