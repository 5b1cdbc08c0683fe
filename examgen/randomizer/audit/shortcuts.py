"""Measuring shortcuts: rules that use the question's numbers, or its other draws, without solving it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from examgen.questions.values import leaves
from examgen.randomizer.audit.sampling import Sample
from examgen.randomizer.options.landmarks import (
    SHARE_OF_A_SOLUTION,
    USUAL_KEY,
    are_numbers,
    landmarks,
    shown_inputs,
    summaries,
)
from examgen.randomizer.options.listed import entries_in
from examgen.record.parts import Part
from examgen.text.numbers import MINUS, as_decimal, decimals_of

_NUMBER = re.compile(r"(?<![\w.^])(?<![_^]\{)-?\d+(?:\.\d+)?")
_FIGURE = re.compile(r"!\[.*?\]\(.*?\)")
_MOST_NUMBERS = 40
_COMMON_SHARE = 0.1
_DENOMINATORS = np.arange(1, 401)

Floats = NDArray[np.float64]
Picked = NDArray[np.bool_]


class Family(Enum):
    """A kind of shortcut. Its value says what the author should change."""

    LANDMARK = (
        "Draw inputs that move the answer well away from that number, to either side,"
        " or `require` the two to differ by 15% or more."
    )
    USUAL = "Let the answer vary more between draws: widen the ranges, or draw a scale for the inputs."
    SIGN = (
        "Draw inputs that give answers of both signs, or set `range` so that all options have the key's sign."
    )
    GRID = "Use larger counts or fewer `decimals`, so that every option could be such a fraction."


@dataclass(frozen=True)
class Shortcut:
    family: Family
    score: float
    """The share of draws in which it finds the key."""
    seed: str
    """Of a draw in which it does best."""


@dataclass(frozen=True)
class _Draw:
    sample: Sample
    part: Part
    points: Floats
    """A row for each option that holds numbers."""
    is_key: Picked
    answer: Floats

    @property
    def chance(self) -> float:
        return sum(option.correct for option in self.part.options) / len(self.part.options)


def shortcuts(samples: Sequence[Sample], index: int) -> dict[str, Shortcut]:
    """Returns each shortcut by its rule, for the part at `index`. It needs options that hold numbers."""
    draws = [draw for sample in samples if (draw := _draw_of(sample, index))]
    if len(draws) < max(2, len(samples) / 2):
        return {}
    usual = _usual_keys(draws)
    usual_grid = _usual_denominator(draws)
    gains: dict[tuple[str, Family], dict[str, float]] = defaultdict(dict)
    is_answer: Counter[str] = Counter()
    for draw in draws:
        inputs = shown_inputs(draw.sample.chain)
        targets = [
            *((name, Family.LANDMARK, target) for name, target in _targets(draw, inputs).items()),
            *((name, Family.USUAL, target) for name, target in usual[len(draw.answer)].items()),
        ]
        picks = list(_sign_picks(draw, inputs)) + list(_grid_picks(draw, inputs, usual_grid))
        stacked = np.array([target for _, _, target in targets], dtype=float).reshape(len(targets), 1, -1)
        distances = np.linalg.norm(stacked - draw.points, axis=2)
        nearest = distances <= distances.min(axis=1, keepdims=True) * (1 + 1e-9)
        equal = np.asarray(np.isclose(stacked, draw.answer, rtol=1e-6, atol=0).all(axis=(1, 2)))
        for (name, family, _), picked, is_equal in zip(targets, nearest, equal, strict=True):
            picks.append((f"nearest {name}", family, picked))
            is_answer[f"nearest {name}"] += int(is_equal)
        chance = draw.chance
        for rule, family, picked in picks:
            keys = draw.is_key[picked].tolist()
            gains[rule, family][draw.sample.seed] = sum(keys) / len(keys) - chance if keys else 0
    chance = sum(draw.chance for draw in draws) / len(draws)
    return {
        rule: Shortcut(family, chance + sum(gain.values()) / len(samples), max(gain, key=gain.__getitem__))
        for (rule, family), gain in gains.items()
        if is_answer[rule] < SHARE_OF_A_SOLUTION * len(draws)
    }


def _draw_of(sample: Sample, index: int) -> _Draw | None:
    part = sample.question.parts[index]
    answer = leaves(part.answer)
    offered = [(entries_in(o), o.correct) for o in part.options]
    alike = [each for each in offered if len(each[0]) == len(answer) and are_numbers(each[0])]
    if len(alike) < 3 or not are_numbers(answer) or not part.single_choice:
        return None
    points, is_key = zip(*alike, strict=True)
    return _Draw(sample, part, np.array(points, dtype=float), np.array(is_key), np.array(answer, dtype=float))


def _targets(draw: _Draw, inputs: dict[str, list[Any]]) -> dict[str, Sequence[float]]:
    """Returns what can be read off the question and has as many entries as the answer."""
    if (size := len(draw.answer)) > 1:
        return {f"`{name}`": each for name, each in inputs.items() if len(each) == size and are_numbers(each)}
    found = landmarks(inputs)
    text = _FIGURE.sub("", f"{draw.sample.question.text} {draw.part.text}").replace(MINUS, "-")
    if are_numbers(numbers := [float(each) for each in _NUMBER.findall(text)]):
        found |= summaries(numbers, "the question's numbers")
        for place, number in enumerate(numbers[:_MOST_NUMBERS], start=1):
            found[f"number {place} of the question"] = number
        for place, number in enumerate(numbers[::-1][:_MOST_NUMBERS], start=1):
            found[f"number {place} from the question's end"] = number
    return {name: [value] for name, value in found.items()}


def _usual_keys(draws: list[_Draw]) -> dict[int, dict[str, Sequence[float]]]:
    """Returns the median and the commonest answer, for each size of answer."""
    by_size = defaultdict(list)
    for draw in draws:
        by_size[len(draw.answer)].append(tuple(draw.answer.tolist()))
    usual: dict[int, dict[str, Sequence[float]]] = {}
    for size, keys in by_size.items():
        usual[size] = {USUAL_KEY: np.median(keys, axis=0)}
        ((commonest, times),) = Counter(keys).most_common(1)
        # A key that leads by luck would score by the same luck.
        if times >= _COMMON_SHARE * len(keys):
            usual[size]["the commonest key"] = commonest
    return usual


def _sign_picks(draw: _Draw, inputs: dict[str, list[Any]]) -> Iterator[tuple[str, Family, Picked]]:
    signs = np.sign(draw.points)
    if (signs == signs[0]).all():
        return
    sharing = (signs[:, None] == signs).all(axis=2).sum(axis=1)
    yield "the commoner sign", Family.SIGN, sharing == sharing.max()
    yield "the rarer sign", Family.SIGN, sharing == sharing.min()
    yield "a positive option", Family.SIGN, _agreeing(signs, 1)
    yield "a negative option", Family.SIGN, _agreeing(signs, -1)
    for name, entries in inputs.items():
        if are_numbers(entries) and len(entries) == len(draw.answer):
            yield f"the sign of `{name}`", Family.SIGN, _agreeing(signs, np.sign(entries))
            yield f"the sign opposite to `{name}`", Family.SIGN, _agreeing(signs, -np.sign(entries))


def _agreeing(signs: Floats, wanted: Floats | int) -> Picked:
    return np.asarray((signs == wanted).all(axis=1))


def _grid_picks(
    draw: _Draw, inputs: dict[str, list[Any]], usual: int | None
) -> Iterator[tuple[str, Family, Picked]]:
    decimals = max(decimals_of(as_decimal(each).normalize()) for each in draw.points.ravel().tolist())
    if decimals <= 0:
        return
    on_grid = _fits_denominators(draw.points, 0.5 * 10.0**-decimals)
    counts = dict(_counts(inputs)) | ({str(usual): usual} if usual else {})
    for name, count in counts.items():
        if 1 < count <= len(_DENOMINATORS):
            yield f"a multiple of 1/{name}", Family.GRID, on_grid[count - 1]
    simplest = np.where(on_grid.any(axis=0), on_grid.argmax(axis=0), len(_DENOMINATORS))
    yield "the simplest fraction", Family.GRID, simplest == simplest.min()


def _fits_denominators(points: Floats, rounding: float) -> Picked:
    """Returns, for each denominator and point, whether all its entries can be fractions with it."""
    parts = _DENOMINATORS[:, None, None]
    misses = np.abs(points - np.round(points * parts) / parts)
    return np.asarray((misses <= rounding * (1 + 1e-6)).all(axis=2))


def _usual_denominator(draws: list[_Draw]) -> int | None:
    """Returns the least denominator that most answers can be written with."""
    answers = np.array([draw.answer[:1] for draw in draws])
    shares = _fits_denominators(answers, 1e-9).mean(axis=1)
    return int(_DENOMINATORS[shares.argmax()]) if shares.max() > 0.5 else None


def _counts(inputs: dict[str, list[Any]]) -> Iterator[tuple[str, int]]:
    """Yields the whole numbers that an answer may have been divided by."""
    for name, entries in inputs.items():
        if len(entries) > 1:
            yield f"len(`{name}`)", len(entries)
            yield f"(len(`{name}`) - 1)", len(entries) - 1
        if are_numbers(entries) and all(entry % 1 == 0 for entry in entries):
            yield f"sum(`{name}`)" if len(entries) > 1 else f"`{name}`", round(sum(entries))
        if len(classes := Counter(map(str, entries))) == 2:
            positives, negatives = classes.values()
            yield f"(PN), from the two classes of `{name}`", positives * negatives
