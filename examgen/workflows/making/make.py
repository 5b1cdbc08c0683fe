"""Making an exam: its record, and the documents from it."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import TypedDict, Unpack

from examgen import limits
from examgen.errors import ExamgenError, Place
from examgen.parallel import keeping_workers
from examgen.progress import Progress, silent
from examgen.questions.bank import Bank
from examgen.questions.loaded_questions import LoadedQuestions
from examgen.questions.plans import Plan
from examgen.randomizer.audit.telltales import telltales
from examgen.randomizer.like_questions import notes_on_pools, with_like_questions
from examgen.randomizer.papers import assemble
from examgen.randomizer.proofs import with_proofs
from examgen.randomizer.recipients import Recipient, numbered_recipients
from examgen.randomizer.streams import new_seed
from examgen.record.exam import Exam, Question, Student
from examgen.record.folder import FolderTakenError, load_exam, new_folder, refuse_taken, save_exam
from examgen.remarks import reporting_remarks
from examgen.render.formats.table import format_names, write
from examgen.render.shared.render_options import RenderOptions
from examgen.workflows.arguments import Source, Sources, as_folder, as_list, as_names, own_templates
from examgen.workflows.making.early_workers import start_workers_for
from examgen.workflows.making.lengths import notes_on_length
from examgen.workflows.making.planning import plan_of, with_translations
from examgen.workflows.making.remaking import notes_on_changes
from examgen.workflows.own_code import load_solvers

_LEAST_SPARES, _SPARES_PER_STUDENT = 3, 0.02
_SHORTEST_SECRET_SEED, _LEAST_DIFFERENT_SIGNS = 24, 8


class Contents(TypedDict, total=False):
    """What goes into an exam: the keyword arguments that `make` passes on to `generate`."""

    topics: str | Sequence[str]
    types: str | Sequence[str]
    difficulties: str | Sequence[str]
    questions: int | None
    minutes: int | None
    n: int | None
    roster: Source | None
    roster_columns: Mapping[str, str] | None
    encoding: str | None
    spares: int | None
    resit_of: Sources | None
    like: Source | None
    seed: str | int | None
    bank: Sources | None
    solvers: Sources | None
    answer_sheet: bool


@dataclass(frozen=True)
class Made:
    """What `make` returns: the new folder, the exam's record and the notes."""

    folder: Path
    exam: Exam
    notes: tuple[str, ...]
    """What the examiner should know, such as an unequal pool, or where an export differs from the paper."""


def generate(
    sources: Sources = (),
    *,
    topics: str | Sequence[str] = (),
    types: str | Sequence[str] = (),
    difficulties: str | Sequence[str] = (),
    questions: int | None = None,
    minutes: int | None = None,
    n: int | None = None,
    roster: Source | None = None,
    roster_columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    spares: int | None = None,
    resit_of: Sources | None = None,
    like: Source | None = None,
    seed: str | int | None = None,
    bank: Sources | None = None,
    solvers: Sources | None = None,
    answer_sheet: bool = False,
    proof: bool = False,
    templates: Source | None = None,
    progress: Progress = silent,
    on_note: Callable[[str], object] = lambda note: None,
) -> Exam:
    """Draws an exam's record and writes nothing.

    `sources` is an exam file, or question files and ids. There is a paper for each student of the `roster`,
    or else `n` papers, one by default. `on_note` is called with each thing that the examiner should know.
    `encoding` is that of a roster that is not Unicode. `like` is the folder of an exam whose seed and
    students this one takes. `proof` also draws what the format of that name shows.
    """
    load_solvers(solvers)
    model = None if like is None else load_exam(like)
    seed = _seed(seed, model)
    own = own_templates(templates)
    with reporting_remarks(on_note):
        plan = plan_of(
            as_list(sources),
            LoadedQuestions(Bank(as_list(bank))),
            seed,
            topics=as_names(topics),
            types=as_names(types),
            difficulties=as_names(difficulties),
            questions=questions,
            minutes=minutes,
        )
    if answer_sheet or (model and model.settings.answer_sheet):
        plan = replace(plan, settings=replace(plan.settings, answer_sheet=True))
    with reporting_remarks(on_note):
        students = _students(roster, roster_columns, encoding, model)
    unnamed = sum(not paper.student for paper in model.variants) if model else None
    if students:
        if n is not None:
            raise ExamgenError(
                "a roster sets the number of papers", "Leave out -n; --spares adds unnamed papers."
            )
        spares = next((each for each in (spares, unnamed, plan.spares) if each is not None), None)
        recipients = _named_recipients(students, spares, as_list(resit_of))
    elif resit_of:
        raise ExamgenError("a resit needs to know who sits it", "Add --roster with those students.")
    else:
        if spares:
            on_note("--spares is ignored without a roster. Add --roster, or raise -n for more papers.")
        n = (unnamed or 1) if n is None else n
        _refuse_too_many(n, plan)
        recipients = numbered_recipients(n)
    _refuse_too_many(len(recipients), plan)
    plan = with_like_questions(plan, recipients)
    with reporting_remarks(on_note):
        plan = with_translations(plan, list(map(Path, as_list(bank))), own)
    for note in notes_on_pools(plan):
        on_note(str(note))
    if roster is not None and _is_guessable(seed):
        on_note(
            f"The seed '{seed}' is easy to guess, and a student who guesses it can make their own key.\n"
            "  For a real exam, leave out --seed. The random one is kept in the record."
        )
    exam = assemble(plan, recipients, seed, own, progress)
    places = {member.id: Place(member.path) for pool in plan.pools for member in pool.members}
    if exam.settings.scoring.follow_through:
        from examgen.randomizer.following.notes import following_notes

        for note in following_notes(plan, exam):
            on_note(str(note))
    for note in (*telltales(exam, places), *notes_on_length(plan, exam)):
        on_note(str(note))
    for note in notes_on_changes(model, exam, Path(like)) if model and like else ():
        on_note(str(note))
    if proof:
        exam = with_proofs(exam, plan, own)
    if exam.settings.answer_sheet:
        from examgen.render.shared.sheet_layout import with_answer_sheets

        exam = with_answer_sheets(exam)
    return exam


@keeping_workers()
def make(
    sources: Sources = (),
    *,
    out: Source | None = None,
    formats: str | Iterable[str] = "pdf",
    templates: Source | None = None,
    fonts: Source | None = None,
    progress: Progress = silent,
    **contents: Unpack[Contents],
) -> Made:
    """Draws an exam and writes its folder, whole or not at all. An exam that is there is never replaced."""
    wanted = format_names(formats)
    if out is not None:
        refuse_taken(Path(out))
    options = RenderOptions(templates=own_templates(templates), fonts=as_folder(fonts))
    start_workers_for(contents.get("n"), wanted, has_roster=bool(contents.get("roster")))
    notes: list[str] = []
    exam = generate(
        sources,
        proof="proof" in wanted,
        templates=templates,
        progress=progress,
        on_note=notes.append,
        **contents,
    )
    if "pdf" in wanted and len(exam.variants) > 1 and not exam.settings.answer_sheet:
        wanted = format_names([*wanted, "workbook"])  # Without answer sheets, the responses are typed.
    while True:
        folder = _default_folder(exam) if out is None else Path(out)
        try:
            with new_folder(folder) as draft:
                save_exam(exam, draft)  # First, so that a record past the limit is refused early.
                notes += [note for each in wanted for note in write(each, exam, draft, options, progress)]
            return Made(folder, exam, tuple(dict.fromkeys(notes)))
        except FolderTakenError:
            # Without a name given, another run with the same seed was quicker, and the next name will do.
            if out is not None:
                raise


def _seed(given: str | int | None, model: Exam | None) -> str:
    if given is None:
        return model.seed if model else new_seed()
    if not str(given).strip():
        raise ExamgenError("the seed is empty", "Leave it out to get a random one.")
    if model and model.seed != str(given):
        raise ExamgenError("--like takes the seed of that exam", "Leave out --seed.")
    return str(given)


def _is_guessable(seed: str) -> bool:
    return len(seed) < _SHORTEST_SECRET_SEED or len(set(seed)) < _LEAST_DIFFERENT_SIGNS


def _default_folder(exam: Exam) -> Path:
    """Returns a free name from the date and first paper's code, so that parallel runs seldom clash."""
    name = f"exam-{time.strftime('%Y-%m-%d')}-{exam.variants[0].code}"
    return next(path for n in count(1) if not (path := Path(name if n == 1 else f"{name}-{n}")).exists())


def _refuse_too_many(papers: int, plan: Plan) -> None:
    most = min(limits.VARIANTS, limits.QUESTIONS_IN_ALL // sum(pool.count for pool in plan.pools))
    if not 1 <= papers <= most:
        raise ExamgenError(
            f"this exam can have from 1 to {most:,} papers, not {papers:,}", "Make it in several runs."
        )


def _students(
    roster: Source | None, columns: Mapping[str, str] | None, encoding: str | None, model: Exam | None
) -> list[Student]:
    """Returns the students of the roster, or else those of the exam that this one is like."""
    if roster is None:
        return model.students if model else []
    from examgen.grading.reading.roster import read_roster

    return read_roster(Path(roster), columns, encoding)


def _named_recipients(students: list[Student], spares: int | None, sittings: list[Source]) -> list[Recipient]:
    """Returns the students, each with their questions of the earlier `sittings`, and the spares."""
    from examgen.grading.people import People

    earlier: dict[str, tuple[Question, ...]] = {}
    people, spare_kind = People(students), "spare"
    for sitting in sittings:
        papers = load_exam(sitting).variants
        # Even with the same seed, the spare papers must not be those of that sitting.
        spare_kind += f" after {papers[0].code}"
        found = ((people.find(paper.student.id), paper.questions) for paper in papers if paper.student)
        named = [(student.id, questions) for student, questions in found if student]
        if not named:
            fix = "Give the folder of an exam that was made from a roster with the same ids."
            raise ExamgenError("no student of the roster has a paper in this exam", fix, Place(Path(sitting)))
        earlier.update({id: earlier.get(id, ()) + questions for id, questions in named})
    if spares is None:
        spares = max(_LEAST_SPARES, round(_SPARES_PER_STUDENT * len(students)))
    recipients = [
        Recipient(("student", student.id), student, earlier.get(student.id, ())) for student in students
    ]
    return recipients + numbered_recipients(min(spares, limits.VARIANTS), spare_kind)
