"""The model of the usual question file: one part, with no keys beyond those of the default type.

It is a subset of `FileKeys`, which takes longer to build and imports every type.
"""

from contextlib import suppress
from typing import Annotated, Any

from pydantic import Discriminator, Field, Tag, ValidationError, create_model

from examgen.questions.parts import KEYS
from examgen.questions.schema import FindKeys, QuestionKeys
from examgen.record.part_types import DEFAULT_TYPE

_Find = Annotated[
    Annotated[FindKeys, Tag("unknown")] | Annotated[bool, Tag("truth")],
    Discriminator(lambda value: "unknown" if isinstance(value, (dict, FindKeys)) else "truth"),
]


def find_field() -> Any:
    """Returns the key `find` at the top of a file, where it has both meanings.

    Each model needs its own, since pydantic 2.11 changes the field that it is given.
    """
    description = "An unknown to solve for. For statements: whether the key is true or false."
    return _Find, Field(True, description=description)


_BASES: Any = (QuestionKeys, KEYS[DEFAULT_TYPE])
UsualKeys: type[QuestionKeys] = create_model("UsualKeys", __base__=_BASES, find=find_field())


def usual_keys(data: Any) -> QuestionKeys | None:
    """Returns the keys of a usual file, or None if it has others or has a fault."""
    if isinstance(data, dict) and data.keys() <= UsualKeys.model_fields.keys() - {"parts"}:
        with suppress(ValidationError):
            return UsualKeys.model_validate(data)
    return None
