"""Reading a question's inputs back from the record, as the values that were drawn."""

import re
from contextlib import suppress
from typing import Any

import numpy as np

from examgen.errors import ExamgenError
from examgen.questions.expressions.compiler import Expression
from examgen.questions.expressions.scope import draw_scope
from examgen.questions.kinds import as_formulas, from_json_value
from examgen.questions.template import Template
from examgen.questions.values import NoAnswer, has_formula, to_json_value, to_runtime
from examgen.record.exam import Question

_TRIAL_DRAWS = 40


def recorded_inputs(template: Template, question: Question) -> dict[str, Any]:
    """Returns the template's inputs with the values that they had on the paper."""
    given, kinds = question.given, question.kinds
    if name := next((name for name in template.draw if name not in given), None):
        fix = (
            "A repair cannot change what was drawn, so start from the file that made the exam.\n  "
            f"If an upgrade has changed the bank's, take question_bank/{question.id}.yaml from the earlier "
            "version's source.\n  `void`, `accept_mistake` and `tolerance` need no file."
        )
        raise ExamgenError(f"the papers have no value for '{name}'", fix, template.place_of(name))
    inputs = dict(template.given)
    for name in (*template.given, *template.draw):
        if name in template.given and (name not in given or given[name] == to_json_value(inputs[name])):
            continue
        if name in kinds:
            inputs[name] = from_json_value(given[name], kinds[name])
        elif name in template.draw:
            inputs[name] = _guessed(given[name], template.draw[name], inputs)
        else:
            inputs[name] = _restored(given[name])
    return inputs


def _guessed(recorded: Any, expression: Expression, inputs: dict[str, Any]) -> Any:
    """Returns a drawn value of a record that has no `kinds`. Drawing it again shows what kind it is."""
    value = _restored(recorded)
    if isinstance(value, (int, float, np.ndarray)):
        return value
    trial, random = None, np.random.default_rng(0)
    for _ in range(_TRIAL_DRAWS):
        with suppress(NoAnswer):
            if to_json_value(trial := expression.evaluate(draw_scope(inputs, random))) == recorded:
                return trial
    if has_formula(trial):
        return as_formulas(recorded)
    if isinstance(trial, dict) and isinstance(recorded, dict):
        keys = {str(key): key for key in trial}
        if keys.keys() >= recorded.keys():
            return {keys[key]: _restored(item) for key, item in recorded.items()}
    return value


def _restored(value: Any) -> Any:
    """Returns JSON data as a value, with keys that look like whole numbers turned back into them."""
    if isinstance(value, dict):
        return {int(k) if re.fullmatch(r"-?[1-9]\d*|0", k) else k: _restored(v) for k, v in value.items()}
    return to_runtime(value)
