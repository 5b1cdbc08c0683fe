"""Where a question's mistakes lead, for one draw."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import combinations
from typing import Any, TypeVar

from examgen.errors import ExamgenError, OutOfTime
from examgen.questions.chain import Chain
from examgen.questions.kinds import has_formula
from examgen.questions.template import PartTemplate, Template
from examgen.questions.values import NoAnswer, is_finite, is_number, leaves, plain

NOISE_BESIDE_ZERO = 1e-12

T = TypeVar("T")
Mistakes = tuple[str, ...]
NOWHERE: Any = object()
"""The result of mistakes that lead to no answer."""


def same_value(first: Any, second: Any) -> bool:
    if is_number(first) and is_number(second):
        return bool(abs(first - second) <= 1e-9 * max(abs(first), abs(second)))
    if has_formula(first) or has_formula(second):
        from examgen.text.formulas.comparing import same_formula

        return same_formula(first, second)
    ones, others = leaves(first), leaves(second)
    return len(ones) == len(others) and all(
        same_value(one, other) if is_number(one) and is_number(other) else one == other
        for one, other in zip(ones, others, strict=True)
    )


class WrongAnswers:
    def __init__(self, part: PartTemplate, chain: Chain, answer: Any) -> None:
        self.part, self.chain, self.answer = part, chain, answer
        # Questions in symbols draw few different inputs, and their mistakes are slow to follow.
        recurs = type(chain) is Chain and not chain.mistakes and has_formula(answer)
        self._results = _results_of_draw(part, repr(plain(chain.inputs))) if recurs else {}

    def after(self, mistakes: Mistakes) -> Any:
        if not mistakes:
            return self.answer
        if mistakes not in self._results:
            self._results[mistakes] = self._work(mistakes)
        return self._results[mistakes]

    def _work(self, mistakes: Mistakes) -> Any:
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
    def singles(self) -> dict[str, Any]:
        """The mistakes that change the answer."""
        names = (name for name in self.chain.template.mistakes if not self.chain.is_untouched_by(name))
        results = ((name, self.after((name,))) for name in names)
        return {name: v for name, v in results if v is not NOWHERE and not same_value(v, self.answer)}

    @cached_property
    def numbers(self) -> dict[str, float]:
        """The mistakes that change the answer to another number."""
        return {name: value for name, value in self.singles.items() if is_number(value)}

    def commonest_first(self, results: dict[str, T]) -> dict[str, T]:
        """Returns the results with the file's mistakes first and then the solver's, each in their order."""
        own = self.chain.template.keys.mistakes
        return {name: results[name] for name in own if name in results} | results

    def fewest(self, mistakes: Mistakes) -> Mistakes:
        """Leaves out the mistakes whose effect another one wipes out."""
        fewer = (some for size in range(1, len(mistakes)) for some in combinations(mistakes, size))
        return next((some for some in fewer if same_value(self.after(some), self.after(mistakes))), mistakes)

    def go_together(self, mistakes: Mistakes) -> bool:
        return _compatible(self.chain.template).issuperset(combinations(mistakes, 2))

    def pairs(self, among: Iterable[str] | None = None) -> list[Mistakes]:
        compatible = _compatible(self.chain.template)
        return [
            pair for pair in combinations(self.singles if among is None else among, 2) if pair in compatible
        ]


@lru_cache(maxsize=4096)
def _results_of_draw(part: PartTemplate, inputs: str) -> dict[Mistakes, Any]:
    """Returns the store of results that all draws with these inputs share."""
    return {}


@lru_cache(maxsize=1024)
def _compatible(template: Template) -> frozenset[Mistakes]:
    """The pairs of mistakes that touch different steps, in the file's order."""
    pairs = combinations(template.mistakes.items(), 2)
    return frozenset((a, b) for (a, one), (b, other) in pairs if one.replaces.isdisjoint(other.replaces))
