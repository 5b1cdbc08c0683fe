"""The keys of a question file. The descriptions are what editors show."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Discriminator, Field, Tag

from examgen import limits
from examgen.files.yaml_models import Model, Text, as_typed
from examgen.record.exam import PartType

Difficulty = Literal["easy", "medium", "hard"]


def _expression(value: Any) -> Any:
    """YAML reads `[a, b]` as a list, which means what the expression would."""
    if isinstance(value, list) and not any(isinstance(item, dict) for item in value):
        return f"[{', '.join('None' if item is None else _expression(item) for item in value)}]"
    return as_typed(value) if not isinstance(value, int) or isinstance(value, bool) else str(int(value))


def _truth(value: Any) -> Any:
    return {"yes": "True", "no": "False"}.get(str(value).lower()) or _expression(value)


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) or value is None else [value]


_ANY_SCALAR = str | float | bool
Code = Annotated[str, BeforeValidator(_expression, json_schema_input_type=_ANY_SCALAR | list[Any])]
Truth = Annotated[str, BeforeValidator(_truth, json_schema_input_type=_ANY_SCALAR)]
Points = Annotated[float, Field(ge=0, le=10_000)]


class StatementKeys(Model):
    text: Text = Field(description="The statement.")
    correct: Truth | None = Field(None, description="Whether the statement is true; may be an expression.")
    why: Text = Field("", description="Why it is true or false.")
    about: Text | None = Field(None, description="At most one statement with this tag is shown.")
    id: Text | None = Field(None, description="Names the statement in corrections and reports.")
    last: bool = Field(False, description="Always shown, at the end.")


class CriterionKeys(Model):
    points: Points = Field(description="What meeting the criterion earns.")
    text: Text = Field(description="What the marker looks for.")


class MistakeKeys(Model):
    why: Text = Field(description="What the student did wrong.")
    instead: dict[str, Code] = Field(min_length=1, description="New expressions for steps or inputs.")


def _kind_of_options(value: Any) -> str:
    if not isinstance(value, list):
        return "count"
    return "statements" if any(isinstance(item, dict) for item in value) else "values"


Options = Annotated[
    Annotated[int, Field(ge=2, le=limits.OPTIONS), Tag("count")]
    | Annotated[list[StatementKeys], Tag("statements")]
    | Annotated[list[Any], Field(min_length=2, max_length=limits.OPTIONS), Tag("values")],
    Discriminator(_kind_of_options),
]


class PartKeys(Model):
    type: PartType = Field("choice", description="How the student answers.")
    text: Text = Field("", description="Markdown with $math$ and << values >>.")
    points: Points | None = Field(None, description="1 by default; 1/3 is exact.")
    answer: Code | None = Field(None, description="An expression; by default the solver's main result.")
    decimals: int | None = Field(None, ge=0, le=12, description="Decimals of the options.")
    significant: int | None = Field(
        None, ge=1, le=12, description="Significant digits of the options; 3 by default."
    )
    options: Options | None = Field(None, description="How many, or a list of values or statements.")
    range: list[Code | None] | None = Field(
        None, min_length=2, max_length=2, description="[low, high] of the generated options."
    )
    choices: Code | None = Field(None, description="All the labels that the answer could be.")
    none_of_the_above: bool = Field(False, description="Adds that option, and sometimes makes it the key.")
    does_not_exist: bool = Field(False, description="Offer 'Does not exist' even if it is never the key.")
    shuffle: bool = Field(True, description="Whether listed options change order from paper to paper.")
    show: int | None = Field(None, ge=1, le=limits.OPTIONS, description="How many statements to show.")
    find: bool = Field(True, description="Whether the key is a true or a false statement.")
    tolerance: Text | None = Field(None, description="For numeric: 0.05 or 1%.")
    lines: int | None = Field(None, ge=0, le=100, description="For open: room to write.")
    rubric: list[CriterionKeys] = Field([], description="For open: what earns the points.")
    model_answer: Text = Field("", description="For open: the text that the key prints.")
    solution: Text = Field("", description="Worked solution, in Markdown with << values >>.")


class QuestionKeys(PartKeys):
    """A question file."""

    title: Text = Field("", description="Shown in lists and solutions, never on the paper.")
    difficulty: Difficulty = Field("medium", description="easy, medium or hard.")
    minutes: float | None = Field(None, gt=0, description="The time that a student needs.")
    solver: Text | None = Field(None, description="Brings steps, mistakes and a worked solution.")
    given: dict[str, Any] = Field({}, description="Literal data, or {csv: file, column: name}.")
    draw: dict[str, Code] = Field({}, description="Random expressions, run in order.")
    steps: dict[str, Code] = Field({}, description="Named expressions that lead to the answer.")
    require: Annotated[list[Code], BeforeValidator(_listed, json_schema_input_type=str | list[str])] = Field(
        [], description="Conditions; a draw that fails one is drawn again."
    )
    mistakes: dict[Text, MistakeKeys] = Field(
        {}, description="Named wrong turns, which become wrong options."
    )
    ignore_mistakes: list[Text] = Field([], description="The solver's mistakes that do not fit this story.")
    worked: bool = Field(True, description="Whether the solver's worked solution is shown.")
    see: Text = Field("", description="The lecture or book section.")
    versions: int | None = Field(None, ge=1, le=1000, description="Limits an exam to this many draws.")
    parts: list[PartKeys] | None = Field(
        None, min_length=1, max_length=limits.PARTS, description="Items that share the text and the draw."
    )
