"""Reads the parameters of a named distribution, in whichever form a course writes them."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import Field

from examgen.solvers.base import Refusal, validated
from examgen.solvers.inputs import (
    Count,
    Positive,
    PositiveCount,
    PositiveVector,
    Probabilities,
    Probability,
    Real,
)
from examgen.solvers.mathematics.matrices import Point, Square, require_covariance
from examgen.solvers.mathematics.rounded_probabilities import rescaled
from examgen.solvers.statistics.families import FAMILIES
from examgen.solvers.statistics.vector_families import VECTOR_FAMILIES

ALL_FAMILIES: dict[str, tuple[str, Callable[..., Any]]] = {**FAMILIES, **VECTOR_FAMILIES}
MOST = 10**7
"""Beyond this, differences of log-factorials lose too many digits."""
_Shape = Annotated[Positive, Field(le=MOST)]
_Whole = Annotated[int, Field(ge=-(10**14), le=10**14)]
_Chance = Annotated[Probability, Field(gt=0)]
_TYPES: dict[str, Any] = {
    **dict.fromkeys(["mean", "mu", "low", "high"], Real),
    **dict.fromkeys(["shape", "df", "a", "b", "r", "poisson.rate", "poisson.mean"], _Shape),
    **dict.fromkeys(["n", "successes"], Annotated[Count, Field(le=MOST)]),
    **dict.fromkeys(["discrete-uniform.low", "discrete-uniform.high"], _Whole),
    **dict.fromkeys(["geometric.p", "negative-binomial.p"], _Chance),
    "population": Annotated[PositiveCount, Field(le=MOST)],
    "draws": Annotated[Count, Field(le=10_000)],
    "start": Annotated[Count, Field(le=1)],
    "p": Probability,
    "probabilities": Probabilities,
    "alpha": PositiveVector,
    "covariance": Square,
    "exponential.mean": Positive,
    "multivariate-normal.mean": Point,
}
"""The type of a parameter, by its name or by its family and name. Any other is positive."""
_OTHER_FORMS: dict[str, dict[str, tuple[str, Callable[[float], float]]]] = {
    "normal": {"sd": ("variance", lambda sd: sd**2), "precision": ("variance", lambda each: 1 / each)},
    "exponential": dict.fromkeys(["mean", "scale"], ("rate", lambda scale: 1 / scale)),
    "gamma": {"scale": ("rate", lambda scale: 1 / scale)},
    "poisson": {"mean": ("rate", float)},
}
_DEFAULTS = {"normal": {"mean": 0, "variance": 1}, "geometric": {"start": 1}, "laplace": {"mean": 0}}


def standard_parameters(family: str, written: dict[str, Any]) -> dict[str, Any]:
    """Returns the checked parameters under their standard names, in the family's order."""
    names, others = ALL_FAMILIES[family][0].split(), _OTHER_FORMS.get(family, {})
    forms = (" or ".join([name, *(key for key in others if others[key][0] == name)]) for name in names)
    wrong = Refusal(f"the 'parameters' of the {family} family are: {'; '.join(forms)}", input="parameters")
    found: dict[str, Any] = {}
    for key, value in written.items():
        name, convert = others.get(key, (key, lambda each: each))
        if name not in names or name in found:
            raise wrong
        kind = _TYPES.get(f"{family}.{key}", _TYPES.get(key, Positive))
        try:
            found[name] = convert(validated(key, kind, value, None))
        except Refusal as refusal:
            raise Refusal(f"the parameter {refusal}", input="parameters") from None
    found = _DEFAULTS.get(family, {}) | found
    if len(found) < len(names):
        raise wrong
    _require_consistent(family, found)
    if "probabilities" in found:
        found["probabilities"] = rescaled("parameters", found["probabilities"], "'probabilities'")
    return {name: found[name] for name in names}


def _require_consistent(family: str, found: dict[str, Any]) -> None:
    if "covariance" in found:
        require_covariance(len(found["mean"]), covariance=found["covariance"])
    if found.get("variance") == 0:
        raise Refusal("the variance is too small to compute with", "Use other units.", input="parameters")
    if "low" in found and found["low"] >= found["high"] + (family == "discrete-uniform"):
        raise Refusal("'low' should be below 'high'", input="parameters")
    if "population" in found and max(found["successes"], found["draws"]) > found["population"]:
        raise Refusal("'successes' and 'draws' should not exceed 'population'", input="parameters")
