"""Finding solvers and questions by the words that courses use."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from examgen.errors import ExamgenError
from examgen.files.yaml_files import read_source
from examgen.questions.bank import Bank, Entry
from examgen.questions.solver_help.solver_index import SolverEntry, built_in_solvers, installed_solvers
from examgen.text.search import Field, ranked
from examgen.workflows.arguments import Sources, as_list, as_names
from examgen.workflows.own_code import load_solvers


@dataclass(frozen=True)
class Matches:
    """What a search found, best first."""

    solvers: list[SolverEntry]
    questions: list[Entry]


def search(
    words: str,
    *,
    topics: Iterable[str] = (),
    types: Iterable[str] = (),
    difficulties: Iterable[str] = (),
    bank: Iterable[str | Path] = (),
    solvers: Sources | None = None,
) -> Matches:
    """Returns the solvers and questions that match the words. The filters apply to the questions."""
    load_solvers(solvers)
    if not words.strip():
        raise ExamgenError("there is nothing to search for", "Give a word or two, such as 'dendrogram'.")
    by_name = {each.name: each for each in (*built_in_solvers(), *installed_solvers())}
    question_bank = Bank(as_list(bank))
    questions = question_bank.entries(*map(as_names, (topics, types, difficulties)))
    documents: dict[SolverEntry | Entry, list[Field]] = {each: _fields_of(each) for each in by_name.values()}
    for entry in questions:
        solver = by_name.get(entry.solver or "")
        documents[entry] = [
            Field(entry.title, 2.5),
            Field(entry.id, 2.5),
            Field(" ".join((solver.name, *solver.also_called)) if solver else "", 1),
            Field(read_source(question_bank.path(entry.id)), 0.8),
        ]
    found = ranked(words, documents, group=type)
    return Matches(
        solvers=[each for each in found if isinstance(each, SolverEntry)],
        questions=[each for each in found if isinstance(each, Entry)],
    )


def _fields_of(solver: SolverEntry) -> list[Field]:
    # The first other names are the usual ones.
    others = (Field(name, 2.6 + 0.4 / rank) for rank, name in enumerate(solver.also_called, start=1))
    return [
        Field(solver.name, 3.5),
        Field(solver.name.partition("-")[0], 1.2),
        *others,
        Field(solver.subject, 2),
        Field(solver.summary, 1.8),
        Field(solver.details, 0.7),
    ]
