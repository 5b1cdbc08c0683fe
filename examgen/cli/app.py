"""The `examgen` command."""

import gc
import io
import os
import signal
import sys
import time
from contextlib import suppress
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup, TyperOption

from examgen.errors import ExamgenError
from examgen.garbage import collect_seldom

_SECONDS_TO_CLEAR_UP = 2
_COMMANDS = {
    "make": "make",
    "solve": "solve",
    "list": "listing",
    "new": "new",
    "import": "importing",
    "translate": "translate",
    "preview": "preview",
    "practice": "practice",
    "check": "check",
    "render": "render",
    "scan": "scan",
    "grade": "grade",
    "examples": "examples",
    "manual": "manual",
}
"""Each command's name in `commands/`, which is that of its module and of the function there."""


class _Commands(TyperGroup):
    """Builds a command when it is asked for, so that a run pays for only one."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(_COMMANDS)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if args[:1] == ["--install-completion"]:
            _refuse_powershell()
        return super().parse_args(ctx, args)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, command, words = super().resolve_command(ctx, args)
        if sys.platform == "win32" and command and not ctx.resilient_parsing:
            from examgen.cli.windows_arguments import expanded

            options = [each for each in command.params if isinstance(each, TyperOption) and not each.is_flag]
            words = expanded(words, {flag for option in options for flag in option.opts})
        return name, command, words

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except typer.BadParameter as error:
            _reword(error)
            raise

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        # For an unknown name, typer suggests one of those that are built.
        for name in [cmd_name] if cmd_name in _COMMANDS else _COMMANDS:
            module = import_module(f"examgen.cli.commands.{_COMMANDS[name]}")
            single = typer.Typer(add_completion=False, rich_markup_mode=None)
            single.command(name)(getattr(module, _COMMANDS[name]))
            self.commands[name] = typer.main.get_command(single)
        return self.commands.get(cmd_name)


def _reword(error: typer.BadParameter) -> None:
    """Replaces pydantic's wording, which typer passes on."""
    from pydantic_core import ValidationError

    from examgen.files.invalid_values import fault_in

    if isinstance(error.__cause__, ValidationError):
        first = error.__cause__.errors()[0]
        error.message = fault_in(first) if first["type"] == "value_error" else f"it {fault_in(first)}."


def _refuse_powershell() -> None:
    """Stops typer's installer, which would let PowerShell run any script from then on."""
    from shellingham import ShellDetectionFailure, detect_shell

    with suppress(ShellDetectionFailure):
        if detect_shell()[0] in ("powershell", "pwsh"):
            fix = "Add the script that `examgen --show-completion` prints to the file that $PROFILE names."
            raise ExamgenError("in PowerShell, completion is installed by hand", fix)


app = typer.Typer(
    cls=_Commands,
    help="Write, solve, print and grade randomized machine-learning exams.\n\n"
    "Example: examgen make --topic gda",
    epilog="`examgen COMMAND --help` describes a command. `examgen manual` opens the manual, "
    "and `examgen examples` gives you exams to start from.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _show_version(ctx: typer.Context, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        from importlib.metadata import version

        typer.echo(f"examgen {version('examgen-cli')}")
        raise typer.Exit


@app.callback()
def _commands(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    pass


def _described(error: OSError) -> str:
    message = f"{error.filename or 'examgen'}: {error.strerror or error}"
    if sys.platform == "win32" and isinstance(error, PermissionError):
        message += "\n  If it is open in a program such as Excel or a PDF viewer, close it and try again."
    return message


def _stop_by_exception() -> None:
    """Turns a request to stop into an exception, so that unfinished files are cleared away."""
    deaf_until = 0.0

    def stop(number: int, frame: object) -> None:
        nonlocal deaf_until
        # A second Ctrl-C, or a closed terminal's second signal, would interrupt the clearing.
        if time.monotonic() >= deaf_until:
            deaf_until = time.monotonic() + _SECONDS_TO_CLEAR_UP
            raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)

    for request in (signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(request) in (signal.SIG_DFL, signal.default_int_handler):
            signal.signal(request, stop)


def main() -> None:
    if sys.getfilesystemencoding() == "ascii" and "utf8" not in sys._xoptions:
        # Under the C locale Python cannot open a file that an exam names with an accent.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # The default of a pipe on Windows has no mathematical signs.
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    collect_seldom()
    # Our matrices are tiny, and a pool of threads for them only slows the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Otherwise pydantic reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    _stop_by_exception()
    try:
        app(prog_name="examgen", windows_expand_args=False)
    except ExamgenError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(_described(error))
    except MemoryError:
        sys.exit("examgen: out of memory")
    except Exception as error:
        if os.environ.get("EXAMGEN_DEBUG"):
            raise
        sys.exit(
            f"examgen: internal error: {error!r}\n"
            "  This is a fault in examgen. Please report it, with what EXAMGEN_DEBUG=1 prints."
        )
    finally:
        # The interpreter's last search for garbage, on its way out, would add a quarter to a short run.
        gc.freeze()
