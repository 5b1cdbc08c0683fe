"""Finding inputs that the answer needs and the question never shows.

A drawn one is an error. A constant may be stated in the text in any words, so it only gets advice.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import cycle, islice
from typing import Any

import numpy as np

from examgen.errors import ExamgenError, Problem
from examgen.questions.template import Template
from examgen.questions.values import is_number, leaves, map_leaves, plain, to_runtime
from examgen.randomizer.audit.report import Finding
from examgen.randomizer.audit.sampling import Sample
from examgen.randomizer.guarantees.hidden_draws import Probe, hidden_draws

_TRIALS = 8
_CONVENTIONS = {0, 1, -1}
"""Words say these in too many ways to list: no bias, a flat prior, add-one smoothing, the identity."""
_IN_WORDS: dict[float, str] = {
    0.5: "half|halves|fair|even|equal\\w*",
    2: "two|twice|double\\w*|second|pairs?|both|binary|bits?|euclidean|square\\w*|quadratic|plane",
    3: "three|third|triple\\w*|cub\\w+",
    4: "four\\w*|quarter",
    5: "five|fifth",
    6: "six\\w*",
    7: "seven\\w*",
    8: "eight\\w*",
    9: "nine|ninth",
    10: "ten|tenth",
    12: "twelve|dozen",
    20: "twenty",
    100: "hundred",
    1000: "thousand",
}


def hidden_inputs(template: Template, samples: Sequence[Sample]) -> Iterator[Finding]:
    for problem in hidden_draws(template):
        yield Finding("error", problem, samples[0].seed, "make")
    literals = _Literals(template, samples)
    for name in (*template.given, *template.draw):
        if sample := literals.draw_that_hides(name):
            message = f"the answer depends on '{name}', which the question never shows"
            fix = f"State it in the text, as << {name} >>, or compute the answer from what is shown."
            yield Finding("hidden-input", Problem(message, fix, template.place_of(name)), sample.seed)


class _Literals:
    """Looks for constants that change the key and that the text does not state."""

    def __init__(self, template: Template, samples: Sequence[Sample]) -> None:
        self.template, self.samples, self.probe = template, samples, Probe(template)

    def draw_that_hides(self, name: str) -> Sample | None:
        """Returns a draw whose key changes with this literal while its printed form does not."""
        probe = self.probe
        if probe.is_random(name) or probe.is_plainly_shown(name) or not self._is_unstated_constant(name):
            return None
        for trial, sample in enumerate(islice(cycle(self.samples), _TRIALS)):
            chain = sample.chain
            with suppress(ExamgenError):
                other = probe.changed(chain, name, _shifted(chain.inputs[name], trial))
                if probe.print(other) == probe.print(chain) and probe.keys_differ(chain, other):
                    return sample
        return None

    def _is_unstated_constant(self, name: str) -> bool:
        """Returns whether an input is constant, and no text gives it in digits or words."""
        if (
            name in self.template.draw
            and self.template.draw[name].names & self.samples[0].chain.inputs.keys()
        ):
            return False
        numbers = leaves(self.samples[0].chain.inputs[name])
        if not all(map(is_number, numbers)):
            return False
        is_uniform = len(set(numbers)) == 1 and abs(sum(numbers) - 1) < 1e-9
        if is_uniform and all(re.search("equal|uniform|same|fair", text) for text in self._some_texts):
            return False
        return not all(self._is_stated(abs(number)) for number in set(numbers) - _CONVENTIONS)

    @cached_property
    def _some_texts(self) -> list[str]:
        return [self.probe.print(sample.chain).casefold() for sample in self.samples[:6]]

    @cached_property
    def _typed_numbers(self) -> set[float]:
        """The numbers that every draw prints, with the values of fractions and percentages."""
        found = []
        for text in self._some_texts:
            text = re.sub(r"(?<=\d)(?:\{,\}|\\,|,)(?=\d{3}\b)", "", text)
            numbers = {float(each) for each in re.findall(r"\d+(?:\.\d+)?", text)}
            numbers |= {
                float(each) / 100 for each in re.findall(r"(\d+(?:\.\d+)?)\W{0,3}(?:%|per ?cent)", text)
            }
            numbers |= {int(a) / int(b) for a, b in re.findall(r"(\d+)(?: ?/ ?|\}\{)([1-9]\d*)", text)}
            numbers |= {10.0 ** int(power) for power in re.findall(r"10\^\{?(-?\d\d?)", text)}
            found.append({round(number, 9) for number in numbers})
        return set.intersection(*found)

    def _is_stated(self, number: float) -> bool:
        if {round(number, 9), round(1 - number, 9)} & self._typed_numbers:
            return True
        words = _IN_WORDS.get(number)
        return bool(words) and all(re.search(rf"\b({words})\b", text) for text in self._some_texts)


def _shifted(value: Any, trial: int) -> Any:
    """Returns other numbers of the same kind. Some trials reverse them, which keeps their sum."""
    if trial % 4 == 3 and isinstance(value, np.ndarray):
        return np.flip(value)

    def shift(item: Any) -> Any:
        if not is_number(item):
            return item
        if isinstance(item, int):
            return (item + 1, item - 1, 2 * item)[trial % 3]
        return item * (0.8, 1.25)[trial % 2]

    return to_runtime(map_leaves(plain(value), shift))
