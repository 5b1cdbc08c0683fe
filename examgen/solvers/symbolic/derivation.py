"""Derivations are remembered, since a template is drawn many times, and given up if they take too long."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from sympy.polys.polyerrors import BasePolynomialError

from examgen import limits
from examgen.solvers.base import Refusal
from examgen.text.formulas.factoring import TooManyTerms
from examgen.time_limit import limited_step

Function = TypeVar("Function", bound=Callable[..., Any])


def derivation(function: Function) -> Function:
    """Caches a pure function's results and refusals, and raises `OutOfTime` if it runs too long.

    Its arguments must be hashable, or lists of what is.
    """

    @lru_cache(maxsize=16384)
    def outcome(*arguments: Any) -> Any:
        try:
            with limited_step(limits.DERIVATION_SECONDS):
                return function(*arguments)
        except Refusal as refusal:
            return refusal.with_traceback(None)
        except TooManyTerms:
            message = f"a formula on the way has more than {limits.FORMULA_TERMS:,} terms when multiplied out"
            return Refusal(message, "Use fewer symbols, or a numeric solver.")
        except (RecursionError, NotImplementedError, OverflowError, BasePolynomialError):
            return Refusal("the formulas are too involved for this solver", "Simplify them.")

    @wraps(function)
    def remembered(*arguments: Any) -> Any:
        result = outcome(*(tuple(each) if isinstance(each, list) else each for each in arguments))
        if isinstance(result, Refusal):
            raise Refusal(str(result), result.fix, input=result.input)
        return result

    return cast(Function, remembered)
