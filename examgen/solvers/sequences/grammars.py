"""Context-free grammars, as courses write them."""

import re
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field

from examgen.solvers.base import Refusal

RuleLines = Annotated[
    list[str],
    Field(min_length=1),
    BeforeValidator(lambda lines: lines.splitlines() if isinstance(lines, str) else lines),
]

_ARROW = re.compile(r"-+>|→|::=")
_PROBABILITY = re.compile(r"\s[\[(]\s*([\d.]+(?:e-\d+)?)(?:\s*/\s*(\d+))?\s*[\])]\s*$")
_FORM = "Write it like `NP -> Det N [0.6] | she [0.4]`, with or without the probabilities."


class Rule(NamedTuple):
    left: str
    right: tuple[str, ...]
    probability: float | None

    def __str__(self) -> str:
        return f"{self.left} → {' '.join(self.right)}"


def shows_probabilities(grammar: object) -> bool:
    """Returns whether a grammar that has not been checked yet gives probabilities."""
    lines = grammar if isinstance(grammar, list) else str(grammar).splitlines()
    return any(_PROBABILITY.search(str(line)) for line in lines)


def read_rules(lines: list[str]) -> list[Rule]:
    """Returns the rules in the order in which they are written."""
    rules = [rule for line in lines if line.strip() for rule in _alternatives(line)]
    if not rules:
        raise Refusal("the grammar has no rules", _FORM, input="grammar")
    seen = set()
    for rule in rules:
        if str(rule) in seen:
            raise Refusal(f"the rule {rule} is given twice", input="grammar")
        seen.add(str(rule))
        if (rule.probability is None) != (rules[0].probability is None):
            message = f"only one of {rules[0]} and {rule} has a probability"
            raise Refusal(message, "Give one for every rule, or for none.", input="grammar")
    return rules


def _alternatives(line: str) -> list[Rule]:
    sides = _ARROW.split(line)
    if len(sides) != 2 or len(sides[0].split()) != 1:
        raise Refusal(f"'{line.strip()}' is no rule", _FORM, input="grammar")
    return [_rule(sides[0].strip(), right) for right in sides[1].split("|")]


def _rule(left: str, written: str) -> Rule:
    found = _PROBABILITY.search(written)
    right = [re.sub(r"""^(['"])(.+)\1$""", r"\2", each) for each in _PROBABILITY.sub("", written).split()]
    if right in ([], ["ε"]):
        raise Refusal(f"a rule for {left} produces nothing", "Remove the empty rules first.", input="grammar")
    if re.fullmatch(r"[01]?\.\d+|\[.*\]", right[-1]):
        raise Refusal(f"'{right[-1]}' in a rule for {left} is no symbol", _FORM, input="grammar")
    try:
        probability = float(found[1]) / int(found[2] or 1) if found else None
    except (ValueError, ZeroDivisionError):
        probability = 0
    if probability is not None and not 0 < probability <= 1:
        raise Refusal(f"a rule for {left} needs a probability above 0 and at most 1", input="grammar")
    return Rule(left, tuple(right), probability)


def bottom_up(rules: list[Rule]) -> dict[str, list[Rule]]:
    """Returns each symbol's rules. For a rule A → B, the symbol B comes before A."""
    by_symbol: dict[str, list[Rule]] = {}
    for rule in rules:
        by_symbol.setdefault(rule.left, []).append(rule)
    below = {
        symbol: [rule.right[0] for rule in own if len(rule.right) == 1 and rule.right[0] in by_symbol]
        for symbol, own in by_symbol.items()
    }
    try:
        return {symbol: by_symbol[symbol] for symbol in TopologicalSorter(below).static_order()}
    except CycleError as error:
        message = f"the rules {' → '.join(reversed(error.args[1]))} form a loop, which gives endless parses"
        fix = "Remove one of them, or rename a symbol that is spelt like a word."
        raise Refusal(message, fix, input="grammar") from None
