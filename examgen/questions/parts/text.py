"""The keys of type `text`."""

import re
from dataclasses import dataclass
from typing import Any

from pydantic import Field

from examgen.errors import ExamgenError, Place
from examgen.files.yaml_models import Text, as_typed
from examgen.questions.parts.base import PartKeys
from examgen.questions.parts.named_answers import is_plain_words
from examgen.questions.reader import Reader
from examgen.questions.template import PartTemplate
from examgen.questions.text.prose import Prose
from examgen.questions.values import NoAnswer, leaves
from examgen.text.values import escape

_TAGS = re.compile(r"(<<.*?>>|<%.*?%>)")


@dataclass(frozen=True, eq=False, kw_only=True)
class TextTemplate(PartTemplate):
    accept: tuple[Prose, ...]

    @property
    def key_texts(self) -> list[Prose]:
        return list(self.accept)


class Keys(PartKeys):
    accept: list[Text] = Field([], description="For text: the spellings that count as right.")

    def check(self, read: Reader) -> None:
        if not (self.accept or self.has_key(read)):
            read.report("the question accepts no answer", "List the spellings, as in `accept: [lasso, L1]`.")

    def answer_code(self, read: Reader) -> str | None:
        if self.answer and is_plain_words(self.answer, read):
            written = read.written("answer")
            return repr(list(map(as_typed, written)) if isinstance(written, list) else self.answer)
        return self.answer if self.accept else super().answer_code(read)

    def load(self, read: Reader) -> TextTemplate:
        accept = (read.prose(_as_markdown(each), "accept", index) for index, each in enumerate(self.accept))
        return TextTemplate(**self.common_fields(read), accept=tuple(accept))

    def check_answer(self, answer: Any, place: Place) -> None:
        if not is_words(answer):
            error = NoAnswer if answer is None else ExamgenError
            fix = "Give a label or a list of spellings. A number needs `type: numeric`."
            raise error("the answer of a text question must be text", fix, place)


def is_words(value: Any) -> bool:
    """Returns whether the value is a label or a list of labels. A class may be labelled by a whole number."""
    return not isinstance(value, dict) and all(type(leaf) in (str, int) for leaf in leaves(value))


def _as_markdown(spelling: str) -> str:
    """Escapes all but the tags, so that the signs in A* or x_1 stand for themselves."""
    pieces = _TAGS.split(spelling)
    return "".join(piece if index % 2 else escape(piece) for index, piece in enumerate(pieces))
