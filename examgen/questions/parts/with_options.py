"""The keys that the types with options share."""

from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import Discriminator, Field, Tag

from examgen import limits
from examgen.files.yaml_models import Model, Text
from examgen.questions.key_types import Ordered, Truth
from examgen.questions.parts.base import PartKeys
from examgen.questions.parts.named_answers import answer_among
from examgen.questions.reader import Reader
from examgen.questions.template import (
    ALL_OF_THEM,
    MOST_IN_A_PLAIN_LIST,
    NONE_OF_THEM,
    Offer,
    Picking,
    Statement,
)
from examgen.text.option_references import cites_option, may_name_options, names_options


class StatementKeys(Model):
    text: Text = Field(description="The statement.")
    correct: Truth | None = Field(None, description="Whether the statement is true; may be an expression.")
    why: Text = Field("", description="Why it is true or false.")
    about: Text | None = Field(None, description="At most one statement with this tag is shown.")
    id: Text | None = Field(None, description="Names the statement in corrections and reports.")
    last: bool = Field(False, description="Always shown, at the end.")

    guessed_keys = {
        "text": "option statement label",
        "correct": "is_correct right answer",
        "why": "feedback explanation reason",
    }

    def load(self, number: int, read: Reader) -> Statement:
        last = self.last or bool(NONE_OF_THEM.fullmatch(self.text))
        says_all = bool(ALL_OF_THEM.fullmatch(self.text))
        if self.correct is None and (says_all or not last):
            read.report("this statement has no 'correct'", "Add `correct: true` or `correct: false`.")
        return Statement(
            self.id or str(number),
            read.prose(self.text, "text"),
            read.prose(self.why, "why"),
            read.optional(self.correct, "correct"),
            self.about,
            last or says_all,
        )


def _kind_of_options(value: Any) -> str:
    if not isinstance(value, (list, dict)):
        return "count"
    return "statements" if any(isinstance(item, dict) for item in value) else "values"


Options = Annotated[
    Annotated[int, Field(ge=2, le=limits.OPTIONS), Tag("count")]
    | Annotated[list[StatementKeys], Tag("statements")]
    | Annotated[list[Any], Field(min_length=2, max_length=limits.OPTIONS), Tag("values")],
    Discriminator(_kind_of_options),
]


class OptionsKeys(PartKeys):
    options: Options | None = Field(None, description="How many, or a list of values or statements.")

    picking: ClassVar[Picking]

    @property
    def option_list(self) -> list[Any]:
        return self.options if isinstance(self.options, list) else []

    @property
    def statements(self) -> list[StatementKeys]:
        return [option for option in self.option_list if isinstance(option, StatementKeys)]

    def check(self, read: Reader) -> None:
        super().check(read)
        statements = self.statements
        if statements and self.answer is not None:
            read.report("statements take no 'answer'", "Each says with `correct` whether it holds.", "answer")
        if len({each.id or str(number) for number, each in enumerate(statements, start=1)}) < len(statements):
            read.report("two statements have the same id", "Give each its own.", "options")

    def has_key(self, read: Reader) -> bool:
        return bool(self.statements) or super().has_key(read)

    def answer_code(self, read: Reader) -> str | None:
        code = self.answer if self.statements else super().answer_code(read)
        if self.answer is None or self.statements or not self.option_list:
            return code
        return answer_among(self.answer, self.option_list, read, several=self.picking is Picking.ANY_KEYS)

    def offer(self, read: Reader) -> Offer:
        values = () if self.statements else self.option_list
        return Offer(
            place=read.place("options"),
            picking=self.picking,
            statements=tuple(
                each.load(index + 1, read.within("options", index))
                for index, each in enumerate(self.statements)
            ),
            listed=tuple(
                read.prose(value, "options", index) if isinstance(value, str) else value
                for index, value in enumerate(values)
            ),
            count=self.options if isinstance(self.options, int) else None,
        )


class ListKeys(OptionsKeys):
    """The keys of a type that prints a list of options."""

    shuffle: bool = Field(True, description="Whether listed options change order from paper to paper.")
    show: int | None = Field(
        None, ge=1, le=limits.OPTIONS, description="How many statements or pairs to show."
    )
    find: bool = Field(True, description="Whether the key is a true or a false statement.")
    ordered: Ordered = None

    def check(self, read: Reader) -> None:
        super().check(read)
        for key in () if self.statements else sorted(self.model_fields_set & {"show", "find"}):
            read.report(f"'{key}' is for a list of statements", "Delete it.", key)
        if self.statements and self.ordered is not None:
            read.report("'ordered' is for an answer that is a list", "Delete it.", "ordered")
        if self.show and self.show < len(self.statements) and self._must_show_all():
            fix = "Delete `show`. If that option's letters are no options, write them as math: $A$."
            read.report("an option names other options, so all must be shown", fix, "show")

    def offer(self, read: Reader) -> Offer:
        return replace(
            super().offer(read),
            show=self.show,
            find=self.find,
            shuffles=self._may_shuffle(read),
            shows_all=self._must_show_all(),
        )

    def _must_show_all(self) -> bool:
        """Returns whether a statement names others by letter or place, so that none may be left out."""
        return any(names_options(each.text) for each in self.statements if not _stays_last(each.text))

    def _may_shuffle(self, read: Reader) -> bool:
        """Returns whether no text depends on the options' order. In doubt, the author's `shuffle` decides."""
        worded = (each for each in self.option_list if not isinstance(each, (int, float)))
        texts = [each.text if isinstance(each, StatementKeys) else str(each) for each in worded]
        texts = [text for text in texts if not _stays_last(text) or text.lower().startswith("neither")]
        if any(map(names_options, texts)):
            return False
        if "shuffle" in self.model_fields_set:
            return self.shuffle
        if (self.show or MOST_IN_A_PLAIN_LIST) < len(self.statements):
            # In a pool, file order would hint at the key. It is kept only for an ending like "Both of these".
            ending = self.statements[-1]
            return ending.last or _stays_last(ending.text) or not may_name_options([ending.text])
        around = [read.question.text, read.question.solution, self.text, self.solution]
        around += [each.why for each in self.statements]
        is_cited = (cites_option(text) for text in around if text)
        return not (self.option_list and (may_name_options(texts) or any(is_cited)))


def _stays_last(text: str) -> bool:
    return bool(NONE_OF_THEM.fullmatch(text) or ALL_OF_THEM.fullmatch(text))
