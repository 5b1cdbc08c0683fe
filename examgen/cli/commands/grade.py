"""`examgen grade`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from examgen.cli import completion
from examgen.cli.options import Banks, Encoding, ExamFolder, Fonts, Solvers, Templates, parse_columns


def grade(
    folder: ExamFolder,
    responses: Annotated[
        list[Path],
        Argument(
            metavar="RESPONSES",
            help="CSV or xlsx files with the columns code, student, Q1, Q2a, Q2a.points, …, "
            "or the reports of Moodle or Canvas.",
        ),
    ],
    corrections: Annotated[
        Path | None,
        Option(
            metavar="FILE",
            help="A corrections file. By default the one used last time, or DIR/staff/corrections.yaml.",
        ),
    ] = None,
    drop_corrections: Annotated[
        bool, Option("--drop-corrections", help="Grade without corrections.")
    ] = False,
    allow_absent: Annotated[
        bool, Option("--allow-absent", help="Go on even if students who were graded last time turn absent.")
    ] = False,
    column: Annotated[
        list[str] | None,
        Option(
            metavar="FIELD=HEADING",
            help="The column for code, student, version, answers or an item, or those to ignore.",
        ),
    ] = None,
    scanner: Annotated[
        str | None,
        Option(
            metavar="NAME",
            autocompletion=completion.scanners,
            help="The file is an export of zipgrade, gradescope, remark or scantron.",
        ),
    ] = None,
    encoding: Encoding = None,
    feedback: Annotated[bool, Option(help="Write a feedback PDF for each student.")] = True,
    student: Annotated[
        str | None, Option(metavar="ID", help="Show one student's marks and corrections, as for an appeal.")
    ] = None,
    worksheet: Annotated[
        Path | None,
        Option(metavar="FILE", help="A Moodle assignment's grading worksheet: pack the feedback for it."),
    ] = None,
    bank: Banks = None,
    solvers: Solvers = None,
    templates: Templates = None,
    fonts: Fonts = None,
) -> None:
    """Write grades, gradebook files, feedback and an item analysis.

    A sheet in doubt is reported and gets no score. The others are graded, and the exit status is 1.

    Example: examgen grade midterm responses.csv
    """
    from examgen.cli.grade_view import show_class, show_problems, show_student
    from examgen.cli.progress import progress_bar
    from examgen.workflows import grade as workflow

    with progress_bar() as progress:
        grading = workflow.grade(
            folder,
            responses,
            corrections=corrections,
            drop_corrections=drop_corrections,
            allow_absent=allow_absent,
            columns=parse_columns(column or (), example="code='Paper code'"),
            scanner=scanner,
            encoding=encoding,
            feedback=feedback,
            student=student,
            worksheet=worksheet,
            bank=bank,
            templates=templates,
            fonts=fonts,
            progress=progress,
        )
    if student is None:
        show_class(grading)
    else:
        show_student(grading, grading.result(student))
    show_problems(grading, None if student is None else grading.result(student))
    raise typer.Exit(1 if grading.problems else 0)
