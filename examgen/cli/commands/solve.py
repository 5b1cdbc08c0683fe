"""`examgen solve`."""

import json
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option

from examgen.cli import completion
from examgen.cli.options import Banks, Seed, Solvers, questions_argument
from examgen.cli.output import columns, is_at_a_terminal, show_note, show_notes
from examgen.errors import Problems
from examgen.remarks import reporting_remarks

if TYPE_CHECKING:
    from examgen.workflows.solve import Solution


def solve(
    arguments: Annotated[
        list[str] | None,
        questions_argument(
            "Question files, ids from `examgen list`, or with --solver its inputs.",
            "FILE|ID|INPUT=VALUE",
        ),
    ] = None,
    solver: Annotated[
        str | None,
        Option(
            metavar="NAME",
            autocompletion=completion.solvers,
            help="Solve your own numbers, and ask for those that are missing.",
        ),
    ] = None,
    steps: Annotated[
        list[str] | None,
        Option(
            "--step",
            metavar="NAME",
            autocompletion=completion.steps,
            help="With --solver, work out only this. May be given several times.",
        ),
    ] = None,
    seed: Seed = None,
    language: Annotated[
        str | None,
        Option(
            metavar="TAG", autocompletion=completion.languages, help="Write in this language, such as de."
        ),
    ] = None,
    as_json: Annotated[bool, Option("--json", help="One line for each file, at full precision.")] = False,
    out: Annotated[
        Path | None, Option("-o", "--out", metavar="FILE.pdf", help="Write the solutions as a PDF.")
    ] = None,
    bank: Banks = None,
    solvers: Solvers = None,
) -> None:
    """Solve questions, or your own numbers, step by step.

    Example: examgen solve --solver kmeans X=1,2,8,9 initial_centers=1,2
    """
    if out is not None and out.suffix.lower() != ".pdf":
        raise typer.BadParameter("the name must end in .pdf", param_hint="-o")
    if solver is None and (steps or not arguments):
        raise typer.BadParameter("--step needs --solver" if steps else "give a file, an id or --solver NAME")
    options = {"language": language, "bank": bank, "explain": bool(out) or not as_json}
    with reporting_remarks(show_note):
        if solver is None:
            _solve_questions(arguments or [], seed, options, as_json, out)
        else:
            _solve_own_numbers(solver, arguments or [], steps or [], options, as_json, out)


def _solve_questions(
    sources: list[str], seed: str | None, options: dict[str, Any], as_json: bool, out: Path | None
) -> None:
    from examgen.workflows.solve import solve

    problems = Problems()
    solutions = []
    for source in sources:
        # In `solve kmeans X=1,2` the fault is the missing --solver, and it has been reported.
        if problems and "=" in source and not Path(source).is_file():
            continue
        with problems.collect():
            solution = solve(source, seed=seed, **options)
            solutions.append(solution)
            problems += solution.problems
            _report(solution, as_json, out)
            if solution.drawn and seed is None and not as_json:
                show_note(f"For these numbers again: --seed {solution.exam.seed}")
    if len(solutions) == len(sources):
        _write(solutions, as_json, out)
    problems.raise_any()


def _solve_own_numbers(
    solver: str,
    arguments: list[str],
    steps: list[str],
    options: dict[str, Any],
    as_json: bool,
    out: Path | None,
) -> None:
    from examgen.cli import solve_inputs
    from examgen.workflows.own_problem import OwnProblem
    from examgen.workflows.solve import solve_problem

    problem, typed = OwnProblem(solver, steps), solve_inputs.assignments(arguments)
    work = partial(solve_problem, problem, **options)
    dialogue = solve_inputs.Dialogue(problem, work)
    solution = dialogue.run(typed) if is_at_a_terminal() else solve_inputs.solve_typed(problem, typed, work)
    _report(solution, as_json, out)
    _write([solution], as_json, out)
    defaults = [f"{name}={value}" for name, value in problem.defaults.items()]
    other_steps = [] if steps else [name for name, value in solution.values.items() if value is not None]
    hints = [
        (title, ", ".join(words))
        for title, words in (("By default:", defaults), ("For --step:", other_steps))
        if words
    ]
    if hints and not as_json:
        typer.secho(columns(hints), dim=True, err=True)
    if dialogue.has_asked:
        show_note(f"To repeat this: {solve_inputs.command(problem, dialogue.typed)}")


def _report(solution: "Solution", as_json: bool, out: Path | None) -> None:
    if as_json:
        typer.echo(json.dumps(_as_json(solution)))
    elif out is None:
        _show(solution)
    show_notes(solution.notes)
    if solution.tie:
        show_note(f"Note: {solution.tie}. Another rule for ties gives another answer.")


def _write(solutions: "list[Solution]", as_json: bool, out: Path | None) -> None:
    if out is not None:
        from examgen.workflows.solve import write_solutions

        write_solutions(solutions, out)
        typer.echo(out, err=as_json)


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
