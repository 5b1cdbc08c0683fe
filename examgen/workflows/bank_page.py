"""A page on which to browse and search the bank."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from examgen.errors import ExamgenError, Place, located
from examgen.files.cache import remembered
from examgen.files.replacing import replacing
from examgen.parallel import MadeBy, in_parallel
from examgen.progress import Progress, silent
from examgen.questions.bank import Bank, Entry
from examgen.questions.loaded_questions import LoadedQuestions
from examgen.questions.loading import require_text
from examgen.questions.plans import Plan, Pool
from examgen.questions.solver_help.solver_index import built_in_solvers
from examgen.randomizer.papers import assemble
from examgen.randomizer.recipients import Recipient
from examgen.render.formats.html.bank import BANK_MARK, BankPage, Card
from examgen.solvers.modules import MODULES
from examgen.solvers.own_code import OWN_FIGURES
from examgen.workflows.arguments import Source, Sources, as_list
from examgen.workflows.own_code import load_solvers
from examgen.workflows.own_files import refuse_other_file

_READER = Recipient(("bank page", 1))


@dataclass(frozen=True)
class WrittenBankPage:
    path: Path
    notes: tuple[str, ...]


def write_bank_page(
    entries: Sequence[Entry],
    *,
    out: Source = "bank.html",
    bank: Iterable[str | Path] = (),
    solvers: Sources | None = None,
    progress: Progress = silent,
) -> WrittenBankPage:
    """Writes one HTML file with a draw of each entry. It replaces nothing but another such page.

    A question that cannot be drawn is shown with its fault, and named in the notes.
    """
    load_solvers(solvers)
    refuse_other_file(path := Path(out), BANK_MARK, "a page of the bank")
    if not entries:
        raise ExamgenError("there is no such question to show", "`examgen list` shows what the bank has.")
    cards: list[Card] = []
    for card in in_parallel(MadeBy(partial(_card_writer, Bank(as_list(bank)))), entries):
        cards.append(card)
        progress("Drawing", len(cards), len(entries))
    with replacing(path) as draft:
        draft.write_text(BankPage().whole(cards), encoding="utf-8")
    return WrittenBankPage(path, tuple(card.fault for card in cards if card.fault))


def _card_writer(bank: Bank) -> Callable[[Entry], Card]:
    page = BankPage()
    other_names = {solver.name: " ".join(solver.also_called) for solver in built_in_solvers()}

    def card(entry: Entry) -> Card:
        path = bank.path(entry.id)
        draw = partial(_drawn, entry, bank, page)
        # A change to other people's Python would go unnoticed.
        uses_other_code = OWN_FIGURES or (entry.solver and entry.solver not in MODULES)
        try:
            with located(Place(path)):
                html = draw() if uses_other_code else remembered(f"card {entry.id} {path.resolve()}", draw)
        except ExamgenError as error:
            return Card(entry, fault=str(error))
        return Card(entry, html, other_names.get(entry.solver or "", ""))

    return card


def _drawn(entry: Entry, bank: Bank, page: BankPage) -> str:
    """Returns the HTML of one draw of the question."""
    template = LoadedQuestions(bank).template(entry.id)
    require_text(template)
    return page.question(assemble(Plan(pools=(Pool((template,)),)), [_READER], seed="bank page"))
