"""JSON Schemas of question and exam files, from which editors complete and check keys."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from examgen.questions.exam_schema import ExamKeys
from examgen.questions.file_keys import FileKeys
from examgen.solvers.registry import all_solvers, is_built_in

_FRACTION = {"type": "string", "pattern": r"^\d+ ?/ ?\d+$"}


class _ForEditors(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def float_schema(self, schema: Any) -> dict[str, Any]:
        """Also allows a fraction such as 1/3, which is text to other YAML readers."""
        return {"anyOf": [super().float_schema(schema), _FRACTION]}

    def tagged_union_schema(self, schema: Any) -> dict[str, Any]:
        """Lets several branches fit, as a list of statements is also a list of values."""
        return {"anyOf": super().tagged_union_schema(schema)["oneOf"]}


def json_schemas() -> dict[str, str]:
    """Returns the text of each file in `templates/schemas/`, by its name."""
    question, exam = (model.model_json_schema(schema_generator=_ForEditors) for model in (FileKeys, ExamKeys))
    # Other packages may bring further solvers, so the names are offered and not enforced.
    built_in = [name for name, solver in all_solvers().items() if is_built_in(solver)]
    question["properties"]["solver"]["examples"] = built_in
    exam["properties"]["paper"]["enum"] += ["A4", "Letter"]
    return {
        f"{name}.schema.json": json.dumps(
            {"$schema": _ForEditors.schema_dialect, **schema, "title": f"examgen {name}"}, indent=2
        )
        + "\n"
        for name, schema in (("question", question), ("exam", exam))
    }
