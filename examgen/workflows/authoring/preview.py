"""A question or exam as a page that follows the files as they are saved."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

from examgen.errors import ExamgenError, Place, Problem, located
from examgen.files.used_files import UsedFiles, note_use, recording
from examgen.questions.bank import SUFFIXES, Bank, question_files
from examgen.questions.loaded_questions import LoadedQuestions
from examgen.questions.plans import Plan, Pool, load_plan
from examgen.questions.template import Template
from examgen.randomizer.like_questions import with_like_questions
from examgen.randomizer.papers import assemble
from examgen.randomizer.recipients import numbered_recipients
from examgen.randomizer.streams import new_seed
from examgen.record.exam import Exam
from examgen.render.formats.html.preview import preview_page
from examgen.workflows.arguments import Source, Sources, as_list
from examgen.workflows.own_code import load_solvers
from examgen.workflows.solve import solve
from examgen.workflows.sources import open_source, refuse_uncopied_example

_PAGES_KEPT = 16


@dataclass(frozen=True)
class Page:
    html: str
    seed: str
    problems: tuple[Problem, ...]


class Preview:
    """Draws as `make` draws its first paper. A faulty file gives a page that shows its problems."""

    def __init__(
        self,
        source: Source,
        *,
        seed: str | int | None = None,
        bank: Sources | None = None,
        solvers: Sources | None = None,
    ) -> None:
        self._solvers = as_list(solvers)
        self.seed = new_seed() if seed is None else str(seed)
        self._source, self._folders = source, as_list(bank)
        self._path = _path_of(source, Bank(self._folders))
        self._pages: dict[str, tuple[Page, UsedFiles]] = {}
        self._lock = Lock()

    def page(self, seed: str | None = None) -> Page:
        """Returns the page for the files as they are now. It is drawn again only if one has changed."""
        seed = self.seed if seed is None else seed
        with self._lock:
            page, used = self._pages.pop(seed, (None, UsedFiles()))
            if page is None or used.have_changed():
                with recording() as used:
                    page = self._drawn(seed)
            self._pages = dict([*self._pages.items(), (seed, (page, used))][-_PAGES_KEPT:])
            return page

    def _drawn(self, seed: str) -> Page:
        name = str(self._source)
        note_use(self._path)
        try:
            with located(Place(self._path)):
                exam, is_exam, problems = self._record(seed)
                return Page(preview_page(name, seed, problems, exam, as_paper=is_exam), seed, tuple(problems))
        except ExamgenError as error:
            problems = error.problems
        except OSError as error:
            problems = [Problem(error.strerror or str(error), "", Place(Path(error.filename or self._path)))]
        except (
            Exception
        ) as error:  # A half-typed file may meet a fault of ours; the next save must still show.
            fix = "This is a fault in examgen or in a solver. Please report it, with the file."
            problems = [Problem(f"{type(error).__name__}: {error}", fix, Place(self._path))]
        return Page(preview_page(name, seed, problems), seed, tuple(problems))

    def _record(self, seed: str) -> tuple[Exam, bool, Sequence[Problem]]:
        load_solvers(self._solvers)
        loaded = LoadedQuestions(Bank(self._folders))
        for top in loaded.bank.own_folders:
            # A folder changes when a question is added to it.
            for folder in {top, *(path.parent for path in question_files(top))}:
                note_use(folder)
        found = open_source(self._source, loaded)
        if not isinstance(found, Template):
            recipients = numbered_recipients(1)
            return (
                assemble(with_like_questions(load_plan(found, loaded), recipients), recipients, seed),
                True,
                (),
            )
        if found.text.source.strip() or any(part.text.source.strip() for part in found.parts):
            return assemble(Plan(pools=(Pool((found,)),)), numbered_recipients(1), seed), False, ()
        solution = solve(self._source, seed=seed, bank=self._folders)
        return solution.exam, False, solution.problems


def _path_of(source: Source, bank: Bank) -> Path:
    if (path := Path(source)).is_file():
        return path
    refuse_uncopied_example(path)
    if path.is_dir() or isinstance(source, Path) or source.lower().endswith(SUFFIXES):
        raise ExamgenError("there is no such file", "Give a question or exam file, or an id.", Place(path))
    return bank.path(source)
