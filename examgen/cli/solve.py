"""`examgen solve`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from examgen.cli.options import Banks, Seed
from examgen.errors import Problems

if TYPE_CHECKING:
    from examgen.workflows.solve import Solution


def solve(
    sources: Annotated[
        list[str],
        Argument(metavar="FILE|ID", help="Question files, or ids from `examgen list`.", show_default=False),
    ],
    seed: Seed = None,
    as_json: Annotated[bool, Option("--json", help="One line for each file, at full precision.")] = False,
    out: Annotated[
        Path | None, Option("-o", "--out", metavar="FILE.pdf", help="Write the solutions as a PDF.")
    ] = None,
    bank: Banks = None,
) -> None:
    """Solve questions step by step, and say which option is right.

    Example: examgen solve gda/identity-covariance --seed 7
    """
    if out is not None and out.suffix.lower() != ".pdf":
        raise typer.BadParameter("the name must end in .pdf", param_hint="-o")
    from examgen.workflows.solve import solve, write_solutions

    problems = Problems()
    solutions = []
    for source in sources:
        with problems.collect():
            solution = solve(source, seed=seed, bank=bank, explain=bool(out) or not as_json)
            solutions.append(solution)
            problems += solution.problems
            if as_json:
                typer.echo(json.dumps(_as_json(solution)))
            elif out is None:
                _show(solution)
            if solution.tie:
                typer.echo(f"Note: {solution.tie}. Another rule for ties gives another answer.", err=True)
            if solution.drawn and seed is None and not as_json:
                typer.echo(f"For these numbers again: --seed {solution.exam.seed}", err=True)
    if out is not None and len(solutions) == len(sources):
        write_solutions(solutions, out)
        typer.echo(out, err=as_json)
    problems.raise_any()


def _as_json(solution: "Solution") -> dict[str, object]:
    drawn = {"seed": solution.exam.seed, "given": solution.question.given} if solution.drawn else {}
    tie = {"tie": solution.tie} if solution.tie else {}
    return {"answer": solution.answer, "values": solution.values, "option": solution.option, **drawn, **tie}


def _show(solution: "Solution") -> None:
    from rich.console import Console

    from examgen.render.terminal import show_question, show_solution

    console = Console()
    show_question(console, solution.exam, solution.question)
    show_solution(console, solution.exam, solution.question)
