"""Checking questions, exams and folders over many draws."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from examgen import limits
from examgen.errors import ExamgenError, Place, Problem, Problems, located
from examgen.files.work_folders import temporary_folder
from examgen.parallel import in_parallel
from examgen.progress import Progress, silent
from examgen.questions.bank import Bank
from examgen.questions.loaded_questions import LoadedQuestions
from examgen.questions.plans import Pool, load_plan
from examgen.questions.template import Template
from examgen.randomizer.audit.question import audit
from examgen.randomizer.audit.report import Finding as Finding
from examgen.randomizer.audit.report import PartFigures as PartFigures
from examgen.randomizer.audit.report import Report as Report
from examgen.randomizer.following.notes import following_notes
from examgen.randomizer.papers import assemble
from examgen.randomizer.recipients import numbered_recipients
from examgen.record.exam import Exam
from examgen.workflows.arguments import Source, Sources, as_list, as_names
from examgen.workflows.own_code import load_solvers
from examgen.workflows.sources import open_question, open_source, sources_in

USUAL_DRAWS = 100


@dataclass(frozen=True)
class Checked:
    reports: tuple[Report, ...]
    """One for each file. An exam is followed by its questions."""

    @property
    def errors(self) -> list[Finding]:
        return [finding for report in self.reports for finding in report.errors]

    @property
    def advice(self) -> list[Finding]:
        return [finding for report in self.reports for finding in report.advice]


@dataclass(frozen=True)
class _Task:
    source: str
    path: Path | None = None
    is_exam: bool = False
    problems: tuple[Problem, ...] = ()
    """What keeps the file from loading."""
    exam_macros: str = ""


def check(
    sources: Sources = (),
    *,
    topics: str | Sequence[str] = (),
    bank: Sources | None = None,
    solvers: Sources | None = None,
    draws: int = USUAL_DRAWS,
    seed: str | int | None = None,
    progress: Progress = silent,
) -> Checked:
    """Draws each question many times and typesets it. What is wrong with a file is reported, not raised.

    `sources` are question files, ids, exam files and folders. With none and no topics, the folders of `bank`
    are checked, or else the built-in bank. The draws have the seeds 1, 2, 3, … or S, S-2, S-3, …
    """
    load_solvers(solvers)
    if not 1 <= draws <= limits.VARIANTS:
        raise ExamgenError(f"a check has from 1 to {limits.VARIANTS:,} draws, not {draws:,}", "Change -n.")
    seeds = _seeds(seed, draws)
    question_bank = Bank(as_list(bank))
    named = as_list(sources) + [id for topic in as_names(topics) for id in question_bank.ids(topic)]
    tasks: dict[Path | str, _Task] = {}
    for source in named or as_list(bank) or question_bank.paths:
        for task in _tasks(source, question_bank):
            key = task.path.resolve() if task.path else task.source
            if key not in tasks or (task.exam_macros and not tasks[key].exam_macros):
                tasks[key] = task

    reports: list[Report] = []
    work = partial(_audit_file, bank=question_bank, seeds=seeds)
    for report, records in in_parallel(work, list(tasks.values()), seconds_each=1):
        reports.append(_typeset(report, records, question_bank, seeds[0]))
        if len(tasks) > 1:
            progress("Checking", len(reports), len(tasks))
    return Checked(_without_repeated_errors(reports))


def _seeds(first: str | int | None, draws: int) -> list[str]:
    if first is None:
        return [str(n) for n in range(1, draws + 1)]
    return [str(first), *(f"{first}-{n}" for n in range(2, draws + 1))]


def _tasks(source: Source, bank: Bank) -> Iterator[_Task]:
    """Yields a task for each file that the source names, and for each question of an exam."""
    if Path(source).is_dir() and str(source) not in bank.paths:
        files = sources_in(Path(source))
        if not files:
            problem = Problem(
                "this folder has no .yaml file", "`examgen new` starts one.", Place(Path(source))
            )
            yield _Task(str(source), problems=(problem,))
        for file in files:
            yield from _tasks(file, bank)
        return
    problems, loaded = Problems(), LoadedQuestions(bank)
    path = Path(source) if Path(source).is_file() else bank.paths.get(str(source))
    is_exam = False
    with problems.collect():
        found = open_source(source, loaded)
        if not isinstance(found, Template):
            is_exam = True
            load_plan(found, loaded)
    yield _Task(str(source), path, is_exam, tuple(dict.fromkeys(problems)))
    for member in loaded.templates if is_exam else ():
        name = member.id if bank.paths.get(member.id) == member.path else str(member.path)
        yield _Task(name, member.path, exam_macros=loaded.exam_macros)


def _audit_file(task: _Task, bank: Bank, seeds: list[str]) -> tuple[Report, list[Exam]]:
    """Returns a file's report, and the records to typeset.

    Each question is opened alone, so that it has the id, and thus the draws, that `solve` gives it.
    """
    if task.problems or task.is_exam:
        findings = tuple(Finding("error", problem) for problem in task.problems)
        return Report(source=task.source, file=task.path, is_exam=task.is_exam, findings=findings), []
    return audit(open_question(task.source, LoadedQuestions(bank, task.exam_macros)), task.source, seeds)


def _typeset(report: Report, records: list[Exam], bank: Bank, seed: str) -> Report:
    """Returns the report with any errors of typesetting added. Typst can hang in a forked worker."""
    from examgen.render.formats.pdf import solution_pdf

    errors: dict[Problem, Finding] = {}
    for record in records:
        problems = Problems()
        with problems.collect(), located(Place(report.file or Path(report.source), 1)):
            solution_pdf(record)
        for problem in problems:
            errors.setdefault(problem, Finding("error", problem, record.seed, "make"))
    if report.is_exam and not report.findings:
        errors = {
            each: Finding("error", each, seed, "make")
            for each in _problems_of_making(report.source, bank, seed)
        }
        if not errors:
            return replace(report, findings=_following_advice(report.source, bank, seed))
    return replace(report, findings=(*errors.values(), *report.findings))


def _following_advice(source: str, bank: Bank, seed: str) -> tuple[Finding, ...]:
    """Returns advice on the parts of an exam, in any member of its pools, that cannot follow through."""
    loaded = LoadedQuestions(bank)
    found = open_source(source, loaded)
    assert not isinstance(found, Template)
    plan = load_plan(found, loaded)
    if not plan.settings.scoring.follow_through:
        return ()
    members = dict.fromkeys(each for pool in plan.pools for each in pool.members if len(each.parts) > 1)
    plan = replace(plan, pools=tuple(Pool((each,)) for each in members) or plan.pools)
    try:
        notes = following_notes(plan, assemble(plan, numbered_recipients(1), seed))
    except ExamgenError:
        return ()  # That question's own report has the error.
    return tuple(Finding("follow-through", note, seed, "make") for note in notes)


def _problems_of_making(source: str, bank: Bank, seed: str) -> Problems:
    from examgen.workflows.making.make import make

    problems = Problems()
    with (
        problems.collect(),
        located(Place(Path(source), 1)),
        temporary_folder() as folder,
    ):
        make(source, out=folder / "exam", seed=seed, bank=bank.own_folders)
    return problems


def _without_repeated_errors(reports: list[Report]) -> tuple[Report, ...]:
    """Returns the reports without an exam's errors that its questions' reports already show."""

    def spot(finding: Finding) -> object:
        place = finding.problem.place
        return place and (place.file.resolve(), place.line)

    told = {spot(finding) for report in reports if not report.is_exam for finding in report.errors} - {None}
    return tuple(
        replace(
            report,
            findings=tuple(each for each in report.findings if not each.is_error or spot(each) not in told),
        )
        if report.is_exam
        else report
        for report in reports
    )
