"""The key `grades`, as exam files and corrections files have it."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from examgen.files.yaml_models import Text, as_typed


def _percentage(value: Any) -> Any:
    return as_typed(value).removesuffix("%").strip() if isinstance(value, str) else value


def _in_percent(grades: dict[str, float]) -> dict[str, float]:
    if any(0 < least < 1 for least in grades.values()):
        raise ValueError("are percentages: write 85 for 0.85")
    return grades


Percentage = Annotated[
    float, Field(ge=0, le=100), BeforeValidator(_percentage, json_schema_input_type=float | str)
]
Grades = Annotated[dict[Text, Percentage], AfterValidator(_in_percent)]
