"""The answers that a question's mistakes give in one draw."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import combinations
from typing import Any, TypeVar

from examgen.errors import ExamgenError, OutOfTime
from examgen.questions.chain import Chain
from examgen.questions.template import PartTemplate, Template
from examgen.questions.values import NoAnswer, has_formula, is_finite, is_number, leaves, plain

NOISE_BESIDE_ZERO = 1e-12

T = TypeVar("T")
Mistakes = tuple[str, ...]
NOWHERE: Any = object()
"""The result of mistakes that cannot be carried through. None would mean that the answer does not exist."""


def same_value(first: Any, second: Any) -> bool:
    """Returns whether two answers are equal, but for binary noise and the form of a formula."""
    if is_number(first) and is_number(second):
        return bool(abs(first - second) <= 1e-9 * max(abs(first), abs(second)))
    if has_formula(first) or has_formula(second):
        from examgen.text.formulas.comparing import same_formula

        return same_formula(first, second)
    ones, others = leaves(first), leaves(second)
    are_equal = len(ones) == len(others) and all(
        same_value(one, other) if is_number(one) and is_number(other) else one == other
        for one, other in zip(ones, others, strict=True)
    )
    return are_equal and not rows_differ(first, second)


def rows_differ(first: Any, second: Any) -> bool:
    """Returns whether both values have rows, of different lengths: [[0, 1], [2]] and [[0], [1, 2]].

    A single row and a single column count as the same vector.
    """
    lengths = _row_lengths(first), _row_lengths(second)
    are_vectors = all(len(each) == 1 or set(each) == {1} for each in lengths)
    return all(lengths) and lengths[0] != lengths[1] and not are_vectors


def _row_lengths(value: Any) -> list[int]:
    rows = plain(value)
    has_rows = isinstance(rows, list) and all(isinstance(row, list) for row in rows)
    return [len(leaves(row)) for row in rows] if has_rows else []


class WrongAnswers:
    """One part's right answer in one draw, and its wrong ones, each solved when first asked for."""

    def __init__(self, part: PartTemplate, chain: Chain, answer: Any) -> None:
        self.part, self.chain, self.answer = part, chain, answer
        # Questions in symbols draw few different inputs, and their mistakes are slow to follow.
        is_shared = type(chain) is Chain and not chain.mistakes and has_formula(answer)
        self._results = _results_of_draw(part, repr(plain(chain.inputs))) if is_shared else {}

    def after(self, mistakes: Mistakes) -> Any:
        """Returns the answer of a student who makes these mistakes, or NOWHERE if there is none."""
        if not mistakes:
            return self.answer
        if mistakes not in self._results:
            self._results[mistakes] = self._solved_with(mistakes)
        return self._results[mistakes]

    def _solved_with(self, mistakes: Mistakes) -> Any:
        assert self.part.answer
        try:
            value = self.chain.evaluate_with(mistakes, self.part.answer)
        except NoAnswer:
            return NOWHERE
        except OutOfTime:
            raise
        except ExamgenError:
            # An author's own mistake that cannot be computed at all is a slip in the file.
            if len(mistakes) == 1 and self.chain.template.mistakes[mistakes[0]].instead:
                raise
            return NOWHERE
        if is_number(self.answer) and not self.answer:
            value = 0 if is_number(value) and abs(value) < NOISE_BESIDE_ZERO else value
        return value if is_finite(value) else NOWHERE

    @cached_property
    def possible(self) -> list[str]:
        """The mistakes that may change the answer."""
        return [name for name in self.chain.template.mistakes if not self.chain.is_untouched_by(name)]

    @cached_property
    def singles(self) -> dict[str, Any]:
        """The answer of each single mistake that changes it, by the mistake's name."""
        results = ((name, self.after((name,))) for name in self.possible)
        return {name: v for name, v in results if v is not NOWHERE and not same_value(v, self.answer)}

    @cached_property
    def numbers(self) -> dict[str, float]:
        """Those of `singles` that are numbers."""
        return {name: value for name, value in self.singles.items() if is_number(value)}

    def commonest_first(self, results: dict[str, T]) -> dict[str, T]:
        """Returns the results with the file's mistakes first and then the solver's, each in their order."""
        own = self.chain.template.keys.mistakes
        return {name: results[name] for name in own if name in results} | results

    def fewest(self, mistakes: Mistakes) -> Mistakes:
        """Returns the fewest of these mistakes that give the same answer as all of them."""
        fewer = (some for size in range(1, len(mistakes)) for some in combinations(mistakes, size))
        return next((some for some in fewer if same_value(self.after(some), self.after(mistakes))), mistakes)

    def go_together(self, mistakes: Mistakes) -> bool:
        """Returns whether one student can make all these mistakes."""
        return _compatible(self.chain.template).issuperset(combinations(mistakes, 2))

    def pairs(self, among: Iterable[str]) -> list[Mistakes]:
        """Returns the pairs of these mistakes that can be made together."""
        compatible = _compatible(self.chain.template)
        return [pair for pair in combinations(among, 2) if pair in compatible]

    def singles_then_pairs(self) -> list[Mistakes]:
        """Returns each mistake that changes the answer, and then each pair of them."""
        return [*((name,) for name in self.singles), *self.pairs(self.singles)]


@lru_cache(maxsize=4096)
def _results_of_draw(part: PartTemplate, inputs: str) -> dict[Mistakes, Any]:
    """Returns the store of results that all draws with these inputs share."""
    return {}


@lru_cache(maxsize=1024)
def _compatible(template: Template) -> frozenset[Mistakes]:
    """Returns the pairs of mistakes that change different steps, in the file's order."""
    pairs = combinations(template.mistakes.items(), 2)
    return frozenset((a, b) for (a, one), (b, other) in pairs if one.replaces.isdisjoint(other.replaces))
