"""Whether two typed formulas are equal, judged by their values at trial points."""

from collections import Counter
from functools import lru_cache
from typing import Literal

from examgen.text.algebra.evaluation import Outcome, Value, value_at
from examgen.text.algebra.spelling import Tree
from examgen.text.algebra.symbols import Alphabet, trial_points

_LEAST_AGREEMENTS = 6
_SAFETY = 8
_ROUGHEST_AGREEMENT = 1e-9
_SIGN_FUNCTIONS = ("abs", "sign", "max", "min", "relu")

_Finding = Literal["agree", "differ", "gap", "none"]


@lru_cache(maxsize=16384)
def is_equal(answer: Tree, key: Tree, alphabet: Alphabet) -> bool | None:
    """Returns whether the answer equals the key wherever that is defined, or None if that stays open."""
    found: Counter[_Finding] = Counter()
    key_values = _values(key, alphabet)
    for point, expected in zip(trial_points(alphabet), key_values, strict=True):
        if isinstance(expected, Value):
            finding = _compared(value_at(answer, point), expected)
            if finding == "differ" and (point.is_usual or not _may_assume_positive(answer, key)):
                return False
            found[finding] += 1
    if found["gap"] and not found["agree"]:
        return False if any(isinstance(each, Value) for each in _values(answer, alphabet)) else None
    if found["gap"] and _uses(key, _SIGN_FUNCTIONS):
        return False
    # ln(a) - ln(b) will do for ln(a/b), whose symbols are restricted anyway. 2 ln(x) may not for ln(x^2).
    lacks_values = found["gap"] and "undefined" not in key_values
    return None if found["differ"] or lacks_values or found["agree"] < _LEAST_AGREEMENTS else True


@lru_cache(maxsize=4096)
def _values(tree: Tree, alphabet: Alphabet) -> list[Outcome]:
    return [value_at(tree, point) for point in trial_points(alphabet)]


def _compared(found: Outcome, expected: Value) -> _Finding:
    if not isinstance(found, Value):
        return "gap" if found == "undefined" else "none"
    allowed = _SAFETY * (found.error + expected.error)
    if abs(found.number - expected.number) > allowed:
        return "differ"
    is_sharp = allowed <= _ROUGHEST_AGREEMENT * (abs(expected.number) or 1e-3)
    return "agree" if is_sharp and not (found.lost_a_term or expected.lost_a_term) else "none"


def _may_assume_positive(answer: Tree, key: Tree) -> bool:
    """Returns whether the question's text could make the two equal by calling a symbol positive.

    That is so for s sqrt(2) and sqrt(2 s^2). Whoever writes |x| or max(0, x) thinks of negative values too.
    """
    return _has_root(key) and not (_uses(key, _SIGN_FUNCTIONS) or _uses(answer, _SIGN_FUNCTIONS))


def _has_root(tree: Tree) -> bool:
    return any(each[0] == "sqrt" or (each[0] == "^" and _uses(each[2], ("/",))) for each in _branches(tree))


def _uses(tree: Tree, operations: tuple[str, ...]) -> bool:
    return any(each[0] in operations for each in _branches(tree))


def _branches(tree: Tree) -> list[Tree]:
    return [tree, *(inner for each in tree[1:] if isinstance(each, tuple) for inner in _branches(each))]
