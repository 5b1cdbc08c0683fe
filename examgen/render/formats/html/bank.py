"""The page that shows a bank's questions."""

from collections.abc import Sequence
from dataclasses import dataclass

from examgen.record.exam import Exam
from examgen.render.formats.html import Pages
from examgen.render.shared.render_options import RenderOptions

BANK_MARK = b'<meta name="generator" content="examgen list">'


@dataclass(frozen=True)
class Card:
    entry: object
    """Its `id`, `topic`, `title`, `type`, `solver`, `difficulty` and `minutes`."""
    html: str = ""
    other_names: str = ""
    """Further words that a search finds it by."""
    fault: str = ""


class BankPage:
    def __init__(self) -> None:
        self._pages = Pages(Exam(seed="", variants=()), RenderOptions())

    def question(self, exam: Exam) -> str:
        """Returns the HTML of the exam's one question, as it is asked and as it is solved."""
        self._pages.figures = exam.figures
        return self._pages.fill("bank-question", question=exam.variants[0].questions[0])

    def whole(self, cards: Sequence[Card]) -> str:
        return self._pages.frame("bank", cards=cards)
