"""The keys that every type has, and how they become a template."""

from fractions import Fraction
from typing import Any, ClassVar, TypedDict

from pydantic import Field

from examgen.errors import Place
from examgen.questions.expressions.compiler import Expression
from examgen.questions.key_types import Code, PartType
from examgen.questions.reader import Reader
from examgen.questions.schema import SharedKeys
from examgen.questions.template import Offer, PartTemplate
from examgen.questions.text.prose import Prose
from examgen.record.part_types import DEFAULT_TYPE
from examgen.record.points import exact


class CommonFields(TypedDict):
    keys: "PartKeys"
    place: Place
    points: Fraction
    text: Prose
    solution: Prose
    answer: Expression | None
    offer: Offer


class PartKeys(SharedKeys):
    """The keys of one part. A type adds its own, each with a default and one meaning in all types."""

    type: PartType = Field(DEFAULT_TYPE, description="How the student answers.")
    answer: Code | None = Field(None, description="An expression; by default the solver's main result.")
    decimals: int | None = Field(None, ge=0, le=12, description="Decimals of the options.")
    significant: int | None = Field(
        None, ge=1, le=12, description="Significant digits of the options; 3 by default."
    )

    asks_for_a_value: ClassVar[bool] = False
    """Whether the student computes one value, which `check` then expects to vary and not to be given away."""
    is_a_claim: ClassVar[bool] = False
    """Whether the student judges a claim, which needs no other text and may be printed rounded."""
    is_marked_by_hand: ClassVar[bool] = False
    how_to_give_a_key: ClassVar[str] = "Add one, or name a `solver`."
    marks_each_entry: ClassVar[bool] = False
    """Whether each entry of a vector must be right to its own size, however large the others are."""

    def check(self, read: Reader) -> None:
        """Reports the keys that are missing, or do not go together."""
        if self.decimals is not None and self.significant is not None:
            read.report("both 'decimals' and 'significant' are given", "Keep one.", "significant")
        if not self.has_key(read):
            read.report("the question has no 'answer'", self.how_to_give_a_key)

    def has_key(self, read: Reader) -> bool:
        """Returns whether the file says in some way what the right answer is."""
        return any(each is not None for each in (self.answer, read.question.solver, read.question.unknown))

    def answer_code(self, read: Reader) -> str | None:
        """Returns the expression for the answer, if there is one."""
        if self.answer is None and read.question.unknown:
            return read.question.unknown.name
        if self.answer is not None or not read.solver:
            return self.answer
        computed = dict.fromkeys([*read.question.draw, *read.question.steps], ...)
        result = read.solver.result_for(read.question.given | computed)
        if read.defines(result):
            fix = f"Choose another name, or write `answer: {result}` to ask for your own value."
            read.report(f"'{result}' is a step of the solver, and its default answer", fix)
        return result

    def check_answer(self, answer: Any, place: Place) -> None:
        """Raises if this type cannot ask for the value that the answer came to."""

    def offer(self, read: Reader) -> Offer:
        """Returns how the part's options are made."""
        return Offer(place=read.place("options"))

    def load(self, read: Reader) -> PartTemplate:
        """Returns the part's template."""
        return PartTemplate(**self.common_fields(read))

    def common_fields(self, read: Reader, usual_points: Fraction = Fraction(1)) -> CommonFields:
        return CommonFields(
            keys=self,
            place=read.place("answer"),
            points=usual_points if self.points is None else exact(self.points),
            offer=self.offer(read),
            text=read.prose(self.text, "text"),
            solution=read.prose(self.solution, "solution"),
            answer=read.optional(self.answer_code(read), "answer"),
        )
