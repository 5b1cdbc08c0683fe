"""The model of a whole question file, put together from the keys of all types.

A file is checked against it first. A key of another type can then be called that, rather than unknown.
"""

from copy import copy
from typing import Any

from pydantic import Field, create_model

from examgen import limits
from examgen.questions.parts import KEYS
from examgen.questions.schema import QuestionKeys, SharedKeys
from examgen.questions.usual_keys import find_field

_FIELDS: dict[str, Any] = {
    name: (field.annotation, copy(field))
    for keys in KEYS.values()
    for name, field in keys.model_fields.items()
}
AnyPartKeys: Any = create_model("AnyPartKeys", __base__=SharedKeys, **_FIELDS)

_PARTS = Field(
    None, min_length=1, max_length=limits.PARTS, description="Items that share the text and the draw."
)
FileKeys: type[QuestionKeys] = create_model(
    "FileKeys",
    __base__=(QuestionKeys, AnyPartKeys),
    __doc__="A question file.",
    parts=(list[AnyPartKeys] | None, _PARTS),
    find=find_field(),
)
