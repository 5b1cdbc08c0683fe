"""The values that the shell offers on Tab. Where there are none, it completes file names itself."""

import os
from collections.abc import Iterable
from pathlib import Path

from typer import Context

from examgen.workflows import names


def topics(ctx: Context) -> list[str]:
    return _folders_of(_ids(ctx))


def questions(ctx: Context, incomplete: str) -> list[str]:
    """Returns the question ids, unless what is typed may be the start of a question file or a folder."""
    # In `--roster=cla` or `X=dat`, bash passes what follows the = as if it were an argument.
    if "=" in os.environ.get("COMP_WORDS", "").split()[-2:]:
        return []
    folder, _, start = incomplete.replace("\\", "/").rpartition("/")
    near = (path for path in Path(folder).glob("[!.]*") if path.name.startswith(start))
    if any(path.is_dir() or path.suffix in (".yaml", ".yml") for path in near):
        return []
    return _ids(ctx)


def solvers() -> list[str]:
    return names.solver_names()


def steps(ctx: Context) -> list[str]:
    return names.step_names(ctx.params.get("solver") or "")


def templates() -> list[str]:
    files = names.template_names()
    return [*_folders_of(files), *files]


def scanners() -> list[str]:
    return names.scanner_names()


def languages() -> list[str]:
    from examgen.text.words import language_codes

    return language_codes()


def manual_pages(incomplete: str) -> list[str]:
    """Returns the pages' names. The solvers' many pages wait until their folder is typed."""
    from examgen.render.manual.pages import pages

    return [page.name for page in pages().values() if "/" not in page.name or "/" in incomplete]


def _ids(ctx: Context) -> list[str]:
    # The shell has not yet expanded the ~ in a word that it passes for completion.
    return names.question_ids(Path(bank).expanduser() for bank in ctx.params.get("bank") or ())


def _folders_of(paths: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(path.partition("/")[0] for path in paths))
