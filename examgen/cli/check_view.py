"""What `examgen check` prints."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from examgen.cli.output import counted
from examgen.text.command_lines import command_line

if TYPE_CHECKING:
    from examgen.workflows.authoring.check import Checked, Finding, PartFigures, Report


def show(checked: "Checked", banks: Sequence[Path]) -> None:
    for report in checked.reports:
        for finding in report.findings:
            problem = finding.problem
            level = typer.style("error", "red") if finding.is_error else typer.style("advice", "yellow")
            command = _command(finding, report, banks)
            lines = [
                f"{problem.place or report.source}: {level}: {problem.message}",
                problem.fix,
                command and f"See it with: {command}",
            ]
            typer.echo("\n  ".join(filter(None, lines)), err=finding.is_error)
        typer.echo(_summary(report))
    if len(checked.reports) > 1:
        typer.echo(f"{len(checked.reports)} files: {_verdict(len(checked.errors), len(checked.advice))}")


def _command(finding: "Finding", report: "Report", banks: Sequence[Path]) -> str:
    if finding.seed is None:
        return ""
    folders = [word for bank in banks for word in ("--bank", str(bank))]
    return command_line("examgen", finding.command, report.source, "--seed", finding.seed, *folders)


def _verdict(errors: int, advice: int) -> str:
    counts = []
    if errors:
        counts.append(counted(errors, "error"))
    if advice:
        counts.append(f"{counted(advice, 'piece')} of advice")
    return ", ".join(counts) or "ok"


def _summary(report: "Report") -> str:
    facts = [f"{report.source}: {_verdict(len(report.errors), len(report.advice))}"]
    if report.draws > 1:
        differing = f"{report.distinct_draws} of {report.draws} draws differ"
        facts.append(differing if report.distinct_draws != 1 else "all draws are alike")
    if report.constraints and (report.draws > 1 or report.errors):
        rates = (f"line {each.line} {_share(each.acceptance)}" for each in report.constraints)
        facts.append(f"acceptance: {', '.join(rates)}")
    if report.redraws:
        rates = (f"line {each.line} {_share(1 - each.acceptance)}" for each in report.redraws)
        facts.append(f"drawn again: {', '.join(rates)}")
    if report.draws > 1:
        facts += filter(None, map(_part_summary, report.parts))
    return "; ".join(facts)


def _part_summary(part: "PartFigures") -> str:
    facts = [f"{part.distinct_answers} answers"] if part.distinct_answers > 1 else []
    if part.best_rule:
        facts.append(f"best blind rule '{part.best_rule}' {part.best_score:.0%} (chance {part.chance:.0%})")
    return (f"({part.label}) " if part.label and facts else "") + ", ".join(facts)


def _share(share: float) -> str:
    return f"{share:.2%}" if 0 < share < 0.01 else f"{share:.0%}"


def as_json(checked: "Checked", banks: Sequence[Path]) -> dict[str, object]:
    return {
        "ok": not checked.errors,
        "errors": len(checked.errors),
        "advice": len(checked.advice),
        "files": [
            {
                **asdict(report),
                "file": report.file and str(report.file),
                "findings": [_finding_json(finding, report, banks) for finding in report.findings],
            }
            for report in checked.reports
        ],
    }


def _finding_json(finding: "Finding", report: "Report", banks: Sequence[Path]) -> dict[str, object]:
    place = finding.problem.place
    return {
        "level": "error" if finding.is_error else "advice",
        "kind": finding.kind,
        "file": place and str(place.file),
        "line": place and place.line,
        "message": finding.problem.message,
        "fix": finding.problem.fix,
        "seed": finding.seed,
        "command": _command(finding, report, banks) or None,
    }
