"""How many significant digits a student must keep at every step to land on the key."""

from functools import partial
from typing import Any

from examgen.questions.chain import Chain
from examgen.questions.template import PartTemplate
from examgen.questions.values import leaves, to_json_value
from examgen.randomizer.guarantees.altered import AlteredChain, each_float, skipping_failure
from examgen.randomizer.options.statements import is_key
from examgen.randomizer.parts import POSERS
from examgen.record.parts import Part
from examgen.solvers.base import Solver
from examgen.text.numbers import USUAL_DIGITS
from examgen.text.values import is_formula

_MORE_DIGITS = (6, 8, 10)


class RoundingChain(AlteredChain):
    """Solves a draw with every step rounded. Inputs, and steps that the question prints, stay exact."""

    def __init__(self, exact: Chain, digits: int = USUAL_DIGITS) -> None:
        super().__init__(exact, partial(_rounded, f".{digits}g"))

    def _usual_value(self, name: str) -> Any:
        template = self.template
        feeds_solver = template.solver and name in template.solver.inputs()
        is_printed = name in template.steps and any(name in text.names for text in template.texts)
        is_unknown = template.unknown and name == template.unknown.name
        return (
            self.exact[name]
            if name in self.inputs or feeds_solver or is_printed or is_unknown
            else super()._usual_value(name)
        )

    def _solver_with_inputs(self) -> Solver:
        return self.exact.solver


def _rounded(number_format: str, name: str, value: Any) -> Any:
    # Nobody rounds a count.
    return each_float(value, lambda x: x if x.is_integer() else float(format(x, number_format)))


def has_steps_to_round(steps: dict[str, Any]) -> bool:
    """Returns whether the steps are numbers, and not all whole."""
    entries = leaves(steps)
    has_fractions = any(type(entry) is float and not entry.is_integer() for entry in entries)
    return has_fractions and not any(map(is_formula, entries))


def working_digits(template: PartTemplate, part: Part, usual: RoundingChain) -> int | None:
    """Returns the digits that each step needs, or None if four will do or more would not help."""
    if not key_change(template, part, usual):
        return None
    enough = (n for n in _MORE_DIGITS if not key_change(template, part, RoundingChain(usual.exact, n)))
    return next(enough, None)


def key_change(template: PartTemplate, part: Part, chain: AlteredChain) -> str | None:
    """Returns in words how the altered chain misses the part's key, or None if it earns the mark."""
    # A solver may refuse what rounding has spoilt, such as probabilities that no longer sum to 1.
    with skipping_failure():
        shown = {option.statement for option in part.options}
        for each in template.offer.statements:
            # A student sees that 0.9999 is meant to equal 1.
            if each.id not in shown or not each.correct or tests_equality(each.correct.source):
                continue
            if is_key(each, template, chain) != is_key(each, template, chain.exact):
                return f"statement {each.id} changes sides"
        if template.answer and not part.is_marked_by_hand:
            answer = to_json_value(chain.evaluate(template.answer))
            is_equality = isinstance(answer, bool) and tests_equality(template.answer.source)
            if not (is_equality or answer == part.answer or POSERS[part.type].earns_the_mark(answer, part)):
                return f"{short(part.answer)} becomes {short(answer)}"
    return None


def tests_equality(source: str) -> bool:
    """Returns whether an expression seems to test two numbers for being equal."""
    return any(sign in source for sign in ("==", "!=", "isclose", "abs("))


def short(value: Any) -> str:
    """Returns an answer as a message shows it."""
    if isinstance(value, list):
        return f"({', '.join(map(short, value))})"
    if value is None:
        return "no answer"
    return f"{value:.5g}" if isinstance(value, float) else str(value)
