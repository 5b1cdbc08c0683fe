"""A question's inputs as they were drawn, from their form in the record."""

import re
from contextlib import suppress
from typing import Any

import numpy as np

from examgen.errors import ExamgenError
from examgen.questions.expressions.compiler import Expression, Scope, constant
from examgen.questions.template import Template
from examgen.questions.values import Budget, NoAnswer, is_formula, leaves, to_json_value, to_runtime

_TRIAL_DRAWS = 40


def recorded_inputs(template: Template, given: dict[str, Any]) -> dict[str, Any]:
    """JSON turned formulas and the keys of mappings into text, and infinity into null. This undoes it."""
    for name in template.draw.keys() - given.keys():
        fix = "A repair can change steps and answers, but not what was drawn."
        raise ExamgenError(f"the papers have no value for '{name}'", fix, template.place_of(name))
    inputs = {
        name: _restored(given[name]) if name in given and given[name] != to_json_value(value) else value
        for name, value in template.given.items()
    }
    random = np.random.default_rng(0)
    for name, expression in template.draw.items():
        inputs[name] = _as_drawn(given[name], expression, inputs, random)
    return inputs


def _as_drawn(recorded: Any, expression: Expression, inputs: dict[str, Any], random: Any) -> Any:
    """Unless it is plain numbers, drawing again finds the value itself, or else one of its kind."""
    value = _restored(recorded)
    if isinstance(value, int | float | np.ndarray):
        return value
    trial = None
    for _ in range(_TRIAL_DRAWS):
        scope = Scope(lambda name: inputs[name] if name in inputs else constant(name), Budget(), random)
        with suppress(NoAnswer):
            if to_json_value(trial := expression.evaluate(scope)) == recorded:
                return trial
    if any(map(is_formula, leaves(trial))):
        return as_formulas(recorded)
    if isinstance(trial, dict) and isinstance(recorded, dict):
        keys = {str(key): key for key in trial}
        if keys.keys() >= recorded.keys():
            return {keys[key]: _restored(item) for key, item in recorded.items()}
    return value


def _restored(value: Any) -> Any:
    if isinstance(value, dict):
        return {int(k) if re.fullmatch(r"-?[1-9]\d*|0", k) else k: _restored(v) for k, v in value.items()}
    return to_runtime(value)


def as_formulas(value: Any) -> Any:
    from examgen.questions.expressions.formula_builder import parse_formula

    if isinstance(value, list):
        return [as_formulas(item) for item in value]
    if isinstance(value, dict):
        return {key: as_formulas(item) for key, item in value.items()}
    return parse_formula(str(value))
