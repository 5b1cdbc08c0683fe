"""The keys of type `true-false`."""

from dataclasses import replace
from typing import Any

from examgen.errors import ExamgenError, Place
from examgen.questions.parts.named_answers import is_plain_words
from examgen.questions.parts.with_options import OptionsKeys
from examgen.questions.reader import Reader
from examgen.questions.template import Offer, Picking


class Keys(OptionsKeys):
    picking = Picking.ONE_STATEMENT
    is_a_claim = True

    def check(self, read: Reader) -> None:
        super().check(read)
        if self.options is not None and not self.statements:
            fix = "Give each a `text`."
            read.report("the options of a true-false question are statements", fix, "options")

    def has_key(self, read: Reader) -> bool:
        return self.answer is not None or self.options is not None

    def answer_code(self, read: Reader) -> str | None:
        if self.answer is None or read.defines(self.answer):
            return self.answer
        if self.answer.upper() in ("T", "F") and is_plain_words(self.answer, read):
            return str(self.answer.upper() == "T")
        return {"yes": "True", "no": "False"}.get(self.answer.lower(), self.answer)

    def check_answer(self, answer: Any, place: Place) -> None:
        if not isinstance(answer, bool):
            fix = "Write a comparison, such as auc > 0.5."
            raise ExamgenError("the answer must be true or false", fix, place)

    def offer(self, read: Reader) -> Offer:
        return replace(super().offer(read), shuffles=False)
