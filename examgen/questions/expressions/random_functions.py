"""The functions of `draw`. Each rounds what it draws, so that what is printed is what is solved."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from examgen.questions.expressions.functions import shape_of, whole
from examgen.questions.expressions.operators import numeric, require_broadcastable
from examgen.questions.values import NoAnswer, plain
from examgen.text.numbers import as_decimal, decimals_of

if TYPE_CHECKING:
    from numpy.random import Generator

_WORST_CONDITION = 12
_MATRIX_TRIES = 200
_LARGEST_MATRIX = 20


def _shape(size: Any) -> tuple[int, ...] | None:
    return None if size is None else shape_of(size)


def _rounded(values: Any, decimals: int) -> Any:
    return np.round(values, whole(decimals)) + 0.0 if decimals > 0 else np.round(values, decimals).astype(int)


def _from_grid(random: Generator, first: int, last: int, zero: int | None, size: Any, distinct: bool) -> Any:
    """Draws whole numbers from `first` to `last`, leaving out `zero`."""
    skips = zero is not None and first <= zero <= last
    count = last - first + 1 - skips
    shape = _shape(size)
    if count < 1:
        raise ValueError("there is no value between the two ends")
    if distinct and shape:
        if math.prod(shape) > count:
            raise ValueError(f"there are only {count} distinct values to draw from")
        positions: Any = first + random.choice(count, shape, replace=False)
    else:
        positions = first + random.integers(count, size=shape)
    return positions + (positions >= (zero or 0)) if skips else positions


def integer(
    random: Generator,
    low: int,
    high: int,
    size: Any = None,
    step: int = 1,
    distinct: bool = False,
    nonzero: bool = False,
) -> Any:
    low, high, step = whole(low), whole(high), whole(step)
    zero = -low // step if nonzero and low % step == 0 else None
    return low + step * _from_grid(random, 0, (high - low) // step, zero, size, distinct)


def uniform(
    random: Generator,
    low: float,
    high: float,
    size: Any = None,
    decimals: int = 2,
    step: float | None = None,
    distinct: bool = False,
    nonzero: bool = False,
) -> Any:
    if step is None:
        origin, step = 0.0, 10.0 ** -whole(decimals)
    else:
        origin = low
        decimals = max(0, *(decimals_of(as_decimal(number).normalize()) for number in (low, step)))
    first, last, zero = (round((end - origin) / step, 9) for end in (low, high, 0))
    if low <= high and math.ceil(first) > math.floor(last):
        raise ValueError(f"no number between the ends has {decimals} decimals; raise `decimals`")
    skipped = int(zero) if nonzero and zero % 1 == 0 else None
    positions = _from_grid(random, math.ceil(first), math.floor(last), skipped, size, distinct)
    return _rounded(origin + step * positions, decimals)


def normal(random: Generator, mean: Any = 0, sd: Any = 1, size: Any = None, decimals: int = 2) -> Any:
    require_broadcastable(mean, sd)
    return _rounded(random.normal(numeric(mean), numeric(sd), _shape(size)), decimals)


def exponential(random: Generator, rate: Any, size: Any = None, decimals: int = 2) -> Any:
    return _rounded(
        np.maximum(random.exponential(1 / numeric(rate), _shape(size)), 10.0**-decimals), decimals
    )


def poisson(random: Generator, mean: Any, size: Any = None) -> Any:
    return random.poisson(numeric(mean), _shape(size))


def binomial(random: Generator, n: Any, p: Any, size: Any = None) -> Any:
    require_broadcastable(n, p)
    return random.binomial(numeric(n), numeric(p), _shape(size))


def bernoulli(random: Generator, p: Any, size: Any = None) -> Any:
    return binomial(random, 1, p, size)


def _as_list(items: Any) -> list[Any]:
    return items if isinstance(items, list) else list(plain(items))


def _picked(items: list[Any], positions: Any) -> Any:
    if isinstance(positions, list):
        return [_picked(items, each) for each in positions]
    return plain(items[positions])


def choice(random: Generator, items: Any, size: Any = None, weights: Any = None) -> Any:
    if not (items := _as_list(items)):
        raise ValueError("the list to choose from is empty")
    if weights is None:
        return _picked(items, plain(random.integers(len(items), size=_shape(size))))
    if (weights := numeric(weights)).shape != (len(items),):
        raise TypeError(f"`weights` needs one number for each of the {len(items)} items")
    if (weights < 0).any() or not weights.any():
        raise ValueError("a weight is negative" if weights.any() else "all weights are 0")
    return _picked(items, plain(random.choice(len(items), _shape(size), p=weights / weights.sum())))


def sample(random: Generator, items: Any, size: int) -> Any:
    if not 0 <= size <= len(items):
        raise ValueError(f"there are only {len(items)} items to sample from")
    return shuffle(random, items)[: whole(size)]


def shuffle(random: Generator, items: Any) -> Any:
    return _picked(_as_list(items), random.permutation(len(items)).tolist())


def partition(random: Generator, total: int, parts: int, least: int = 1) -> Any:
    """Returns `parts` whole numbers of at least `least` that add up to `total`."""
    spare = whole(total) - whole(least) * whole(parts)
    if spare < 0 or parts < 1:
        raise ValueError(f"{total} cannot be split into {parts} parts of at least {least}")
    bars = np.sort(random.choice(spare + whole(parts) - 1, shape_of(parts - 1), replace=False))
    return np.diff([-1, *bars, spare + whole(parts) - 1]) - 1 + whole(least)


def probabilities(random: Generator, n: int, decimals: int = 1, size: int | None = None) -> Any:
    if size is not None:
        return np.array([probabilities(random, n, decimals) for _ in range(shape_of([size, n])[0])])
    if not 1 <= decimals <= 12:
        raise ValueError("decimals must be from 1 to 12")
    return partition(random, 10 ** whole(decimals), n) / 10**decimals


def clusters(
    random: Generator,
    labels: Any,
    dimensions: int = 2,
    low: float = 0,
    high: float = 9,
    spread: float = 1,
    decimals: int = 0,
) -> Any:
    """Returns a point for each label, scattered around a random centre for its class."""
    shape = shape_of([len(labels), dimensions])
    classes, membership = np.unique(np.asarray(labels), return_inverse=True)
    margin = min(spread, (high - low) / 4)
    centres = random.uniform(low + margin, high - margin, (len(classes), shape[1]))
    return _rounded(np.clip(centres[membership] + random.normal(0, spread, shape), low, high), decimals)


def _well_conditioned(size: int, draw: Callable[[tuple[int, int]], Any]) -> Any:
    """Returns the first drawn matrix that is easy to invert by hand. `draw` may return None."""
    if not 1 <= size <= _LARGEST_MATRIX:
        raise TypeError(f"the size must be from 1 to {_LARGEST_MATRIX}")
    for _ in range(_MATRIX_TRIES):
        matrix = draw((whole(size), whole(size)))
        if matrix is not None and np.linalg.cond(matrix) <= _WORST_CONDITION * max(1, size / 3):
            return matrix
    raise NoAnswer("no well-conditioned matrix was found", "Allow a wider range of entries.")


def covariance_matrix(random: Generator, size: int, high: int = 5) -> Any:
    def draw(shape: tuple[int, int]) -> Any:
        reach = max(1, whole(high) // shape[0])
        above = np.triu(integer(random, -reach, reach, shape, nonzero=size == 2), 1)
        matrix = above + above.T + np.diag(integer(random, 1 if size < 4 else (high + 1) // 2, high, size))
        return matrix if np.linalg.eigvalsh(matrix)[0] > 0 else None

    return _well_conditioned(size, draw)


def invertible_matrix(random: Generator, size: int, low: int = -3, high: int = 3) -> Any:
    return _well_conditioned(size, lambda shape: integer(random, low, high, shape))


RANDOM_FUNCTIONS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (
        *(integer, uniform, normal, exponential, poisson, binomial, bernoulli, choice, sample, shuffle),
        *(partition, probabilities, clusters, covariance_matrix, invertible_matrix),
    )
}
