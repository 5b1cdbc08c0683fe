"""What a worked solution says about a question's unknown."""

from examgen.questions.chain import Chain
from examgen.questions.expressions.compiler import Expression
from examgen.questions.find.unknown import Unknown
from examgen.questions.values import NoAnswer, is_number, leaves
from examgen.text.values import Style, in_prose

_NEARBY, _BESIDE_AN_EXTREME = 1e-3, 0.1
"""How far from the solution, as a share of it, the values lie that the verification tries."""


def statement(unknown: Unknown, chain: Chain, style: Style) -> str:
    """Returns Markdown: the equation or the change that is sought, and its solution."""
    low, high = (in_prose(chain.evaluate(end), style) for end in unknown.between)
    value = chain[unknown.name]
    kind = "whole value" if isinstance(value, int) else "value"
    verb = (
        "holds" if _is_balanced(unknown, chain) else ("changes", "is least", "is greatest")[unknown.extreme]
    )
    return (
        f"We seek the {kind} of `{unknown.name}` at which {_as_code(unknown.where)} {verb}. "
        f"Between {low} and {high} there is only one: {in_prose(value, style)}. To verify it, put it in."
    )


def verification(unknown: Unknown, chain: Chain, style: Style) -> str:
    """Returns Markdown: the sides of the equation at the solution, or the outcomes on either side of it."""
    value = chain[unknown.name]
    shown = [side for side in unknown.sides or (unknown.where,) if side.names]

    def outcome(at: float) -> str:
        trial = chain.assuming(unknown.name, at)
        try:
            values = [f"{_as_code(side)} is {in_prose(trial.evaluate(side), style)}" for side in shown]
        except NoAnswer:
            return ""
        return f"With `{unknown.name}` = {in_prose(at, style)}, {' and '.join(values)}"

    if _is_balanced(unknown, chain):
        return f"{outcome(value)}, as required."
    low, high = (chain.evaluate(end) for end in unknown.between)
    if isinstance(value, int):
        points: list[float] = [value - 1, value, value + 1]
    else:
        step = (_BESIDE_AN_EXTREME if unknown.extreme else _NEARBY) * (abs(value) or high - low)
        points = [value - step, *[value] * abs(unknown.extreme), value + step]
    lines = (outcome(at) for at in points if low <= at <= high)
    return "\n".join(f"- {line}." for line in lines if line)


def _is_balanced(unknown: Unknown, chain: Chain) -> bool:
    """Returns whether the solution is that of an equation of numbers, and not the point of a change."""
    if not (unknown.is_equation and unknown.sides):
        return False
    try:
        left, right = (leaves(chain.evaluate(side)) for side in unknown.sides)
    except NoAnswer:
        return False
    is_label = (
        isinstance(left[0], int) and isinstance(right[0], int) and isinstance(chain[unknown.name], float)
    )
    return all(map(is_number, left + right)) and not is_label


def _as_code(expression: Expression) -> str:
    return f"`{expression.source.replace('`', '')}`"
