"""The model of a whole question file, put together from the keys of all types.

A file is checked against it first. A key of another type can then be called that, rather than unknown.
"""

from copy import copy
from typing import Annotated, Any

from pydantic import Discriminator, Field, Tag, create_model

from examgen import limits
from examgen.questions.parts import KEYS
from examgen.questions.schema import FindKeys, QuestionKeys, SharedKeys

_FIELDS: dict[str, Any] = {
    name: (field.annotation, copy(field))
    for keys in KEYS.values()
    for name, field in keys.model_fields.items()
}
AnyPartKeys: Any = create_model("AnyPartKeys", __base__=SharedKeys, **_FIELDS)

_PARTS = Field(
    None, min_length=1, max_length=limits.PARTS, description="Items that share the text and the draw."
)
_Find = Annotated[
    Annotated[FindKeys, Tag("unknown")] | Annotated[bool, Tag("truth")],
    Discriminator(lambda value: "unknown" if isinstance(value, dict | FindKeys) else "truth"),
]
_FIND = Field(True, description="An unknown to solve for. For statements: whether the key is true or false.")
FileKeys: type[QuestionKeys] = create_model(
    "FileKeys",
    __base__=(QuestionKeys, AnyPartKeys),
    __doc__="A question file.",
    parts=(list[AnyPartKeys] | None, _PARTS),
    find=(_Find, _FIND),
)
