"""The keys of type `open`."""

from dataclasses import dataclass
from fractions import Fraction

from pydantic import Field

from examgen.files.yaml_models import Model, Text
from examgen.questions.key_types import Points
from examgen.questions.parts.base import PartKeys
from examgen.questions.parts.named_answers import is_plain_words
from examgen.questions.reader import Reader
from examgen.questions.template import PartTemplate
from examgen.questions.text.prose import Prose
from examgen.record.points import exact

_USUAL_LINES = 8


class CriterionKeys(Model):
    points: Points = Field(description="What meeting the criterion earns.")
    text: Text = Field(description="What the marker looks for.")


@dataclass(frozen=True, eq=False, kw_only=True)
class OpenTemplate(PartTemplate):
    model_answer: Prose
    rubric: tuple[tuple[Fraction, Prose], ...]
    lines: int

    @property
    def key_texts(self) -> list[Prose]:
        return [self.model_answer, *(text for _, text in self.rubric)]


class Keys(PartKeys):
    lines: int | None = Field(None, ge=0, le=100, description="For open: room to write.")
    rubric: list[CriterionKeys] = Field([], description="For open: what earns the points.")
    model_answer: Text = Field("", description="For open: the text that the key prints.")

    is_marked_by_hand = True
    how_to_give_a_key = "Add a `model_answer` or a `rubric` for the marker."

    def has_key(self, read: Reader) -> bool:
        is_explained = self.model_answer or self.solution or read.question.solution or self.rubric
        return bool(is_explained) or super().has_key(read)

    def answer_code(self, read: Reader) -> str | None:
        if self.answer and is_plain_words(self.answer, read):
            read.report("the `answer` is no expression", "Write prose under `model_answer`.", "answer")
            return None
        return self.answer if self.model_answer else super().answer_code(read)

    def load(self, read: Reader) -> OpenTemplate:
        rubric = tuple(
            (exact(criterion.points), read.prose(criterion.text, "rubric", index, "text"))
            for index, criterion in enumerate(self.rubric)
        )
        by_rubric = sum((points for points, _ in rubric), Fraction())
        return OpenTemplate(
            **self.common_fields(read, usual_points=by_rubric or Fraction(1)),
            model_answer=read.prose(self.model_answer, "model_answer"),
            rubric=rubric,
            lines=_USUAL_LINES if self.lines is None else self.lines,
        )
