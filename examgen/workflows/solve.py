"""Solving one question."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from examgen import limits
from examgen.errors import ExamgenError, Problem
from examgen.files.replacing import replacing
from examgen.questions.bank import Bank
from examgen.questions.loaded_questions import LoadedQuestions
from examgen.questions.template import Template
from examgen.questions.values import to_json_value
from examgen.randomizer.building import Purpose, needed_steps, pose, unanswered
from examgen.randomizer.guarantees.doubtful_keys import deciding_tie
from examgen.randomizer.guarantees.fair_draws import first_fit_draw, naming_seed
from examgen.randomizer.recipients import numbered_recipients, question_stream
from examgen.randomizer.streams import new_seed
from examgen.randomizer.writer import Writer
from examgen.record.exam import Exam, Question, Variant
from examgen.record.settings import Settings
from examgen.solvers.modules import MODULES
from examgen.text import words
from examgen.time_limit import in_haste, limited_in_all
from examgen.workflows.arguments import Source, Sources, as_list
from examgen.workflows.own_code import load_solvers
from examgen.workflows.own_files import refuse_other_file
from examgen.workflows.sources import open_question

if TYPE_CHECKING:
    from examgen.workflows.own_problem import OwnProblem

_MARK = b"%Written by examgen solve\n"


@dataclass(frozen=True)
class Solution:
    exam: Exam
    """A record with this question as its only one."""
    values: dict[str, Any]
    """Every step at full precision, with None for what does not exist."""
    problems: tuple[Problem, ...]
    """One for each part whose listed options lack the answer."""
    drawn: bool
    """Whether the seed mattered."""
    tie: str | None = None
    """Names the tie on which the answer depends, unless the file chose a rule. `make` refuses such a key."""
    notes: tuple[str, ...] = ()
    """What the user should know, such as that some prose has no translation."""

    @property
    def question(self) -> Question:
        return self.exam.variants[0].questions[0]

    @property
    def answer(self) -> Any:
        """For a question with several parts, a list."""
        return _of_parts([part.answer for part in self.question.parts])

    @property
    def option(self) -> Any:
        """The right letters, or None. For a question with several parts, a list."""
        return _of_parts([part.key or None for part in self.question.parts])


def _of_parts(values: list[Any]) -> Any:
    return values[0] if len(values) == 1 else values


def solve(
    source: Source | None = None,
    *,
    solver: str | None = None,
    given: Mapping[str, Any] | None = None,
    steps: str | Iterable[str] = (),
    seed: str | int | None = None,
    language: str | None = None,
    bank: Sources | None = None,
    solvers: Sources | None = None,
    explain: bool = True,
) -> Solution:
    """Solves a question file or id, or the inputs that are `given` to a `solver`.

    A template is drawn as `make` draws its first paper from that seed. Text in `given` is read as on the
    command line, and `steps` are what to work out. Without `explain`, no text or worked solution is written.
    A `language` such as de sets the fixed words and the decimal sign, and translates what has a translation.
    """
    load_solvers(solvers)
    _refuse_unknown_language(language)
    if solver is not None and source is None:
        from examgen.workflows.own_problem import OwnProblem

        problem = OwnProblem(solver, [steps] if isinstance(steps, str) else steps)
        problem.give_all(given or {})
        return solve_problem(problem, language=language, bank=bank, explain=explain)
    if source is None or solver is not None or given or steps:
        raise ExamgenError("give either a question, or a `solver` with `given` and `steps`")
    if source in MODULES and not Path(source).is_file():
        fix = f"For your own numbers: examgen solve --solver {source}"
        raise ExamgenError(f"'{source}' is a solver, not a question", fix)
    template = open_question(source, LoadedQuestions(Bank(as_list(bank))))
    return _solve(template, seed, language, bank, explain)


def solve_problem(
    problem: "OwnProblem", *, language: str | None = None, bank: Sources | None = None, explain: bool = True
) -> Solution:
    """Solves a problem that has no file. An answer that only lacks an optional input says so."""
    _refuse_unknown_language(language)
    solution = problem.solved_by(lambda template: _solve(template, "0", language, bank, explain))
    if solution.answer is not None or not (lacking := problem.lacking_from_example):
        return solution
    advice = f"None with these inputs. It may need {' or '.join(f'`{name}`' for name in lacking)}."
    question = replace(solution.question, parts=(replace(solution.question.parts[0], answer_text=advice),))
    return replace(solution, exam=replace(solution.exam, variants=(Variant(code="", questions=(question,)),)))


def _solve(
    template: Template, seed: str | int | None, language: str | None, bank: Sources | None, explain: bool
) -> Solution:
    seed = new_seed() if seed is None else str(seed)
    stream = question_stream(seed, numbered_recipients(1)[0], template)
    settings, notes = _in_language(template, language, bank) if language else (Settings(), ())
    writer = Writer.for_exam(settings)
    with (
        np.errstate(all="ignore"),
        naming_seed(seed, template),
        limited_in_all(limits.SYMBOLIC_SOLVE_SECONDS),
    ):
        chain = first_fit_draw(template, stream)
        question = pose(chain, stream, writer, Purpose(for_paper=False, with_prose=explain))
        with in_haste(limits.UNASKED_STEPS_SECONDS):
            values = dict.fromkeys(template.step_names) | to_json_value(needed_steps(chain, every=True))
        tie = deciding_tie(chain)
    variant = Variant(code="", questions=(question,))
    exam = Exam(
        seed=seed,
        settings=replace(settings, title=question.title or template.title),
        variants=(variant,),
        figures=writer.figures,
    )
    problems = unanswered(template, question)
    return Solution(
        exam, values, problems, drawn=template.varies, tie=tie.message if tie else None, notes=notes
    )


def _in_language(template: Template, tag: str, bank: Sources | None) -> tuple[Settings, tuple[str, ...]]:
    """Returns the settings that write the question in this language, and notes on untranslated prose."""
    from examgen.questions.translation.choosing import chosen_entries, translations_for

    translations = translations_for(tag, [Path(folder) for folder in as_list(bank)])
    entries, notes = chosen_entries(
        [template], translations, None, is_english=words.language_code(tag) == "en"
    )
    settings = Settings(
        language=tag,
        decimal_comma=words.language(tag).decimal_comma,
        words=dict(words.translated(tag)),
        translations=entries,
    )
    return settings, tuple(note.message for note in notes)


def _refuse_unknown_language(tag: str | None) -> None:
    if tag is not None and (
        words.language_code(tag) not in words.language_codes() or not re.fullmatch(r"[\w-]+", tag, re.ASCII)
    ):
        raise ExamgenError(
            f"there is no language '{tag}'", f"Use one of: {', '.join(words.language_codes())}."
        )


def write_solutions(solutions: Sequence[Solution], path: Source) -> None:
    """Writes the questions with their worked solutions as one PDF. It replaces only another such PDF."""
    from examgen.render.formats.pdf import solution_pdf

    questions = []
    for number, solution in enumerate(solutions, start=1):
        parts = tuple(replace(part, label=f"Q{number}{part.label[2:]}") for part in solution.question.parts)
        questions.append(replace(solution.question, parts=parts))
    exam = replace(
        solutions[0].exam,
        variants=(Variant(code="", questions=tuple(questions)),),
        figures={name: figure for solution in solutions for name, figure in solution.exam.figures.items()},
    )
    content = solution_pdf(
        exam if len(solutions) == 1 else replace(exam, settings=replace(exam.settings, title=""))
    )
    # A comment before the last offset moves nothing. It does not stay at the end of a PDF that is edited.
    body, keyword, offset = content.rpartition(b"startxref")
    with replacing(Path(path)) as draft:
        draft.write_bytes(body + _MARK + keyword + offset)
        refuse_other_file(Path(path), _MARK, "a PDF as `examgen solve` wrote it", at_end=True)
