"""The kinds of value that keys of question files take."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from examgen.files.yaml_models import as_typed
from examgen.record.part_types import QUESTION_TYPES, TYPE_NAMES

if TYPE_CHECKING:
    PartType = str
    QuestionType = str
else:
    PartType, QuestionType = Literal[TYPE_NAMES], Literal[QUESTION_TYPES]


def as_expression(value: Any) -> Any:
    """Returns the value as an expression. YAML has read `[a, b]` as a list, which means the same."""
    if isinstance(value, list) and not any(isinstance(item, dict) for item in value):
        return f"[{', '.join('None' if item is None else as_expression(item) for item in value)}]"
    return as_typed(value) if not isinstance(value, int) or isinstance(value, bool) else str(int(value))


def _truth(value: Any) -> Any:
    return {"yes": "True", "no": "False"}.get(str(value).lower()) or as_expression(value)


_ANY_SCALAR = str | float | bool
Code = Annotated[str, BeforeValidator(as_expression, json_schema_input_type=_ANY_SCALAR | list[Any])]
Truth = Annotated[str, BeforeValidator(_truth, json_schema_input_type=_ANY_SCALAR)]
Ordered = Annotated[bool | None, Field(description="False if the answer is a set, true if its order counts.")]
Points = Annotated[float, Field(ge=0, le=10_000)]
