"""What a template's answers are like, learnt from a few draws that no paper uses."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from examgen.questions.chain import Chain
from examgen.questions.kinds import from_json_value, to_json_with_kind
from examgen.questions.template import PartTemplate, Template
from examgen.questions.values import is_number, leaves
from examgen.randomizer.draws import answer_of, draw
from examgen.randomizer.remembered import remembered
from examgen.randomizer.streams import Stream
from examgen.randomizer.wrong_answers import WrongAnswers
from examgen.text.numbers import as_decimal

_DRAWS = 24
_DRAWS_WITH_MISTAKES = 6
_DRAWS_FOR_LABELS = 400


def is_whole(number: float) -> bool:
    """Returns whether a number is whole, and small enough that it cannot be a rounded float."""
    if isinstance(number, int):
        return abs(number) < 1e15
    return (abs(number) < 1e10 and as_decimal(number) % 1 == 0) or (abs(number) < 1e13 and number % 1 == 0)


@dataclass(eq=False)
class TrialAnswers:
    """One part's answers in the trial draws."""

    part: PartTemplate
    template: Template

    def remembered(self, subject: str, compute: Callable[[], Any]) -> Any:
        """Returns the JSON data that `compute` gives for this part, in this run or an earlier one."""
        return remembered(self.template, f"{self.template.parts.index(self.part)}-{subject}", compute)

    @cached_property
    def chains(self) -> list[Chain]:
        return [trial_draw(self.template, n) for n in range(_DRAWS if self.template.draw else 1)]

    @cached_property
    def answers(self) -> list[Any]:
        def stored() -> list[Any]:
            return [to_json_with_kind(answer_of(self.part, chain)) for chain in self.chains]

        return [from_json_value(*each) for each in self.remembered("answers", stored)]

    @cached_property
    def entries(self) -> list[Any]:
        return leaves(self.answers)

    @cached_property
    def numbers(self) -> list[float]:
        return [entry for entry in self.entries if is_number(entry)]

    @cached_property
    def whole(self) -> bool:
        return all(map(is_whole, self.numbers))

    @cached_property
    def sometimes_missing(self) -> bool:
        return any(answer is None for answer in self.answers)

    @cached_property
    def labels(self) -> set[str]:
        """The labels that the answer can be.

        They come from many more draws, since a rare label that was missed would be offered only when it is
        the key.
        """
        return set(self.remembered("labels", self._labels))

    def _labels(self) -> list[str]:
        more = range(_DRAWS, _DRAWS_FOR_LABELS if self.template.draw else 0)
        others = [answer_of(self.part, draw(self.template, Stream(("survey", n)))) for n in more]
        return sorted({answer for answer in self.answers + others if isinstance(answer, str)})

    @cached_property
    def with_mistakes(self) -> list[WrongAnswers]:
        """The first few draws, each with the answers of its mistakes."""
        sample = zip(self.chains[:_DRAWS_WITH_MISTAKES], self.answers, strict=False)
        return [WrongAnswers(self.part, chain, answer) for chain, answer in sample]

    @cached_property
    def wrong_numbers(self) -> list[float]:
        """What the mistakes give in those draws."""
        return list(self.remembered("wrong", self._wrong_numbers))

    def _wrong_numbers(self) -> list[float]:
        return [value for wrong in self.with_mistakes for value in wrong.numbers.values()]


@lru_cache(maxsize=1024)
def trial_draw(template: Template, index: int) -> Chain:
    """Returns one of the draws that no paper uses. They repeat after a while."""
    return (
        trial_draw(template, index % _DRAWS) if index >= _DRAWS else draw(template, Stream(("survey", index)))
    )


@lru_cache(maxsize=4096)
def trial_answers(part: PartTemplate, template: Template) -> TrialAnswers:
    return TrialAnswers(part, template)
