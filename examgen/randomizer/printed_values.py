"""Keeping the key true to the numbers that a question prints, where it prints them rounded."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from examgen.questions.chain import Chain
from examgen.questions.prose import Prose
from examgen.questions.template import Template
from examgen.questions.values import NoAnswer, is_number, leaves, stored
from examgen.randomizer.altered import AlteredChain, each_float
from examgen.randomizer.draws import Tally, UnfitDraw, accept
from examgen.randomizer.working_digits import key_change, short
from examgen.randomizer.writer import Writer
from examgen.record.exam import Part
from examgen.text.numbers import noting_roundings
from examgen.text.values import Style, printed

_PLAIN_VALUE = re.compile(r"<<\s*(\w+)\s*>>")
_MOST_DRIFT = 0.01
"""How far an answer worked from the printed numbers may lie from a key that is one of several options."""


@dataclass(frozen=True)
class PrintedText:
    text: str
    rounded: dict[str, Any]
    """The inputs and steps that the text shows rounded, each with the value that it shows."""


def printed_texts(chain: Chain, writer: Writer) -> list[PrintedText]:
    """Writes the question's own text, and then each part's."""
    return [_printed_text(prose, chain, writer) for prose in chain.template.texts]


def _printed_text(prose: Prose, chain: Chain, writer: Writer) -> PrintedText:
    with noting_roundings() as roundings:
        text = writer.text(prose, chain)
    rounded = {}
    known = {**chain.inputs, **chain.computed()} if roundings else {}
    for name in (name for name in prose.names if name in known):
        is_plain = name in _plainly_shown(chain.template)
        shown = each_float(known[name], _by_default) if is_plain else _rounded_as(roundings, known[name])
        if leaves(shown) != leaves(known[name]):
            rounded[name] = shown
    return PrintedText(text, rounded)


def _rounded_as(roundings: dict[float, float], value: Any) -> Any:
    if type(value) is int:
        return round(roundings.get(value, value))
    return each_float(value, lambda number: roundings.get(number, number))


@lru_cache(maxsize=1024)
def _plainly_shown(template: Template) -> set[str]:
    return {name for text in template.texts for name in _PLAIN_VALUE.findall(text.source)}


def _by_default(number: float) -> float:
    shown = printed(number, Style())
    return number if shown is None or abs(float(shown) - number) <= 1e-12 * abs(number) else float(shown)


def as_printed(chain: Chain, writer: Writer) -> tuple[Chain, list[PrintedText]]:
    """Returns the draw with each drawn value replaced by the one that is printed, and its texts."""
    texts = printed_texts(chain, writer)
    rounded = {name: value for text in reversed(texts) for name, value in text.rounded.items()}
    if drawn := {name: value for name, value in rounded.items() if name in chain.template.draw}:
        chain = Chain(chain.template, {**chain.inputs, **drawn})
        try:
            accept(chain, Tally())
        except NoAnswer as failure:
            fix = f"The question prints '{next(iter(drawn))}' rounded, and is solved with the printed value."
            raise UnfitDraw.of(replace(each, fix=fix) for each in failure.problems) from None
        texts = printed_texts(chain, writer)
    return chain, texts


def require_keys_from_print(chain: Chain, texts: list[PrintedText], parts: tuple[Part, ...]) -> None:
    """Raises UnfitDraw if a student who works from a rounded number misses the key."""
    rounded = dict(texts[0].rounded)
    for template, part, text in zip(chain.template.parts, parts, texts[1:], strict=True):
        rounded |= text.rounded
        if not rounded or part.type == "open":
            continue
        student = AlteredChain(chain, dict(rounded).get)
        change = key_change(template, part, student)
        if not change and template.answer and part.options and is_number(part.answer):
            change = _drift(stored(student.evaluate(template.answer)), part)
        if change:
            name = next(name for name in rounded if name in student.inputs or name in student.computed())
            raise UnfitDraw(
                f"the question prints '{name}' rounded, and with the printed value {change}",
                f"Print more digits, or round '{name}' where it is defined, as in round(..., 2).",
                chain.template.place_of(name),
            )


def _drift(answer: Any, part: Part) -> str | None:
    """Describes an answer that is nearest to the right option and still does not look like it."""
    keys = [option.value for option in part.options if option.correct and option.value is not None]
    allowed = max([_MOST_DRIFT * abs(part.answer), *(2 * abs(key - part.answer) for key in keys)])
    is_near = is_number(answer) and abs(answer - part.answer) <= allowed
    return None if is_near else f"{short(part.answer)} becomes {short(answer)}"
