"""The names that a question's text sees, with the solver's formula inputs ready to be typeset."""

from contextlib import suppress
from functools import partial
from typing import Any

from examgen.errors import ExamgenError
from examgen.questions.chain import Chain, parse_input_formula
from examgen.questions.expressions.scope import Scope
from examgen.questions.values import leaves, map_leaves, plain
from examgen.solvers.base import Refusal, validated
from examgen.text.values import FormulaText


def text_scope(chain: Chain) -> Scope:
    return Scope(partial(_value_for_text, chain), chain.scope.budget, lambdas=chain.template.lambdas)


def _value_for_text(chain: Chain, name: str) -> Any:
    value, solver = chain[name], chain.template.solver
    declared = solver.inputs().get(name) if solver else None
    if not declared or not any(isinstance(leaf, str) for leaf in leaves(value)):
        return value
    formulas: dict[str, Any] = {}

    def parse_and_keep(text: str) -> Any:
        formulas[text] = parse_input_formula(text)
        return formulas[text]

    # Only reading the input tells which of its texts are formulas. Solving reports a faulty input.
    with suppress(Refusal):
        validated(name, declared.annotation, plain(value), parse_and_keep)
    return map_leaves(value, partial(_marked, formulas)) if formulas else value


def _marked(formulas: dict[str, Any], value: Any) -> Any:
    """Returns a text that is among the formulas as a `FormulaText`, and any other value unchanged."""
    if not isinstance(value, str):
        return value
    formula = formulas.get(value, formulas.get(f"matrix({value})"))
    if formula is None and "=" in value:
        from examgen.questions.expressions.formula_builder import parse_equation

        with suppress(ExamgenError):
            formula = parse_equation(value, formulas.values())
    if formula is None:
        return value
    marked = FormulaText(value)
    marked.formula = formula
    return marked
