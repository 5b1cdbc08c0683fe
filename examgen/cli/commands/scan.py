"""`examgen scan`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from examgen.cli.options import Encoding, ExamFolder, Templates
from examgen.cli.output import counted, show_note, show_notes
from examgen.remarks import reporting_remarks
from examgen.text.shortening import first_few

if TYPE_CHECKING:
    from examgen.workflows.scan import Scanning

_MOST_SHOWN = 20
_KINDS = {
    "sheet": "read as answer sheets",
    "no code": "with an unreadable code",
    "foreign": "from another exam",
    "other": "skipped as not answer sheets",
    "blank": "skipped as blank",
    "broken": "that cannot be opened",
}


def scan(
    folder: ExamFolder,
    scans: Annotated[
        list[Path], Argument(metavar="SCAN", help="PDF, TIFF, PNG or JPEG files, or folders of them.")
    ],
    out: Annotated[
        Path, Option("--out", "-o", metavar="FILE", help="The responses file. One that exists is added to.")
    ] = Path("responses.csv"),
    trust_blanks: Annotated[
        bool,
        Option("--trust-blanks", help="Everyone used a pen, so a blank in black and white is no answer."),
    ] = False,
    encoding: Encoding = None,
    templates: Templates = None,
) -> None:
    """Read scanned answer sheets into the file that `grade` takes.

    What is in doubt gets a ? there and a picture on a review page. Your edits to the file are kept.

    Example: examgen scan midterm stack.pdf -o responses.csv
    """
    from examgen.cli.progress import progress_bar
    from examgen.workflows import scan as workflow

    with reporting_remarks(show_note), progress_bar() as progress:
        scanning = workflow.scan(
            folder,
            scans,
            out,
            trust_blanks=trust_blanks,
            encoding=encoding,
            templates=templates,
            progress=progress,
        )
    _show(scanning)
    problems = [f"{page.source}: {page.remark}" for page in scanning.pages if page.kind == "broken"]
    if not any(page.kind in ("sheet", "no code", "broken") for page in scanning.pages):
        problems.append(f"{folder}: none of these pages is an answer sheet of this exam")
    show_notes(problems)
    raise typer.Exit(1 if problems else 0)


def _show(scanning: "Scanning") -> None:
    from examgen.record.scans import LOST_PENCIL, PENCIL_IN_BLACK_AND_WHITE

    kinds: Counter[str] = Counter(page.kind for page in scanning.pages)
    counts = ", ".join(f"{kinds[kind]} {words}" for kind, words in _KINDS.items() if kinds[kind])
    print(f"{counted(len(scanning.pages), 'page')}: {counts}")
    if scanning.repeats:
        print(f"{counted(len(scanning.repeats), 'duplicate page')} had been read before, and changed nothing")
    _list(
        "To review",
        [
            f"{scanning.responses}:{each.line}: {f'{each.code} {each.column}'.strip()}: {each.reason}"
            for each in scanning.findings
        ]
        + [f"{page.source}: {page.code}: {page.remark}" for page in scanning.pages if page.kind == "foreign"],
    )
    _list(
        "Missing students",
        [f"{each.student.id} {each.student.name} ({each.code})" for each in scanning.missing if each.student],
    )
    if any(each.reason in (LOST_PENCIL, PENCIL_IN_BLACK_AND_WHITE) for each in scanning.findings):
        print(
            "\nTo keep light pencil, scan in grey at normal contrast. If all used a pen, add --trust-blanks."
        )
    print(f"\n{scanning.responses} has {counted(scanning.rows, 'row')}. The review page is {scanning.review}")


def _list(title: str, lines: list[str]) -> None:
    if lines:
        print(f"\n{title}: {len(lines)}", *first_few(lines, _MOST_SHOWN), sep="\n  ")
