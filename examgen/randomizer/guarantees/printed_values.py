"""Making sure that the key follows from the printed numbers, where a question prints them rounded."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

from examgen.questions.chain import Chain
from examgen.questions.template import Template
from examgen.questions.text.prose import Prose
from examgen.questions.values import NoAnswer, is_number, leaves, map_leaves, plain, to_json_value, to_runtime
from examgen.randomizer.draws import Tally, UnfitDraw, accept
from examgen.randomizer.guarantees.altered import AlteredChain, each_float, skipping_failure
from examgen.randomizer.guarantees.working_digits import key_change, short, tests_equality
from examgen.randomizer.parts import POSERS
from examgen.randomizer.writer import Writer
from examgen.record.parts import Part
from examgen.text.numbers import Roundings, noting_roundings
from examgen.text.values import Style, printed

_PLAIN_VALUE = re.compile(r"<<\s*(\w+)\s*>>")


class PrintedText(NamedTuple):
    """A text as Markdown, and what it rounds."""

    text: str
    rounded: dict[str, Any]
    """The inputs and steps that the text shows rounded, each with the value that it shows."""


def printed_texts(chain: Chain, writer: Writer) -> list[PrintedText]:
    """Returns the question's own text, and then each part's."""
    texts = [_printed_text(prose, chain, writer) for prose in chain.template.texts]
    for part, text in zip(chain.template.parts, texts[1:], strict=True):
        for side in part.side_texts:
            text.rounded.update(_printed_text(side, chain, writer).rounded | text.rounded)
    return texts


def _printed_text(prose: Prose, chain: Chain, writer: Writer) -> PrintedText:
    with noting_roundings() as roundings:
        text = writer.text(prose, chain)
    if not roundings.shown:
        return PrintedText(text, {})

    def prints_alike(name: str, value: Any) -> bool:
        with skipping_failure():
            return writer.scratch().text(prose, AlteredChain(chain, {name: value}.get)) == text
        return False

    template, known = chain.template, {**chain.inputs, **chain.computed()}
    values = {name: known[name] for name in prose.names if name in known and name not in _claims(template)}
    unnamed = {exact: shown for exact, shown in roundings.shown.items() if exact not in leaves(values)}
    rounded = {}
    for name, value in values.items():
        if name in _plainly_shown(template):
            shown = each_float(value, _rounded_by_default)
        else:
            shown = _as_shown(value, roundings, unnamed, partial(prints_alike, name))
        if leaves(shown) != leaves(value):
            rounded[name] = shown
    return PrintedText(text, rounded)


def _as_shown(
    value: Any, roundings: Roundings, unnamed: dict[float, float], prints_alike: Callable[[Any], bool]
) -> Any:
    """Returns the value that a student reads off the text.

    `unnamed` has the rounded numbers that are no input or step. `prints_alike` says whether another value
    would give the same text.
    """
    entries = {entry for entry in leaves(value) if is_number(entry)} & roundings.shown.keys()
    if entries:
        shown = to_runtime(map_leaves(plain(value), partial(_replaced, roundings.shown)))
        # The same number may also stand in full, for this name or by chance for another.
        return shown if entries.isdisjoint(roundings.exact) or prints_alike(shown) else value
    # The text may show a multiple of the value, as in fixed(100 * p, 1).
    scaled = (float(value * shown / exact) for exact, shown in unnamed.items() if is_number(value) and shown)
    return next(filter(prints_alike, scaled), value)


def _replaced(numbers: dict[float, float], value: Any) -> Any:
    return type(value)(numbers.get(value, value)) if is_number(value) else value


@lru_cache(maxsize=1024)
def _claims(template: Template) -> set[str]:
    """Returns the names that a true-false answer compares for equality. A claim may be printed rounded."""
    answers = (part.answer for part in template.parts if part.answer and part.keys.is_a_claim)
    tests = (template.steps.get(answer.source, answer) for answer in answers)
    return {name for test in tests if tests_equality(test.source) for name in test.names}


@lru_cache(maxsize=1024)
def _plainly_shown(template: Template) -> set[str]:
    """Returns the names that some text prints with no function around them, as in << x >>."""
    texts = [*template.texts, *(side for part in template.parts for side in part.side_texts)]
    return {name for text in texts for name in _PLAIN_VALUE.findall(text.source)}


def _rounded_by_default(number: float) -> float:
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


def as_read(chain: Chain, texts: list[PrintedText]) -> Chain:
    """Returns the draw as a student solves it, from the rounded numbers that these texts print."""
    rounded = {name: value for text in texts for name, value in text.rounded.items()}
    return AlteredChain(chain, rounded.get) if rounded else chain


def require_keys_from_print(chain: Chain, texts: list[PrintedText], parts: tuple[Part, ...]) -> None:
    """Raises UnfitDraw if a student who works from a rounded number misses the key."""
    for index, (template, part) in enumerate(zip(chain.template.parts, parts, strict=True)):
        so_far = texts[: index + 2]
        student = as_read(chain, so_far)
        if not isinstance(student, AlteredChain) or part.is_marked_by_hand:
            continue
        change = key_change(template, part, student)
        if not change and template.answer and part.single_choice and template.keys.asks_for_a_value:
            answer = to_json_value(student.evaluate(template.answer))
            if POSERS[part.type].looks_wrong(answer, part):
                change = f"{short(part.answer)} becomes {short(answer)}"
        if change:
            names = [name for text in so_far for name in text.rounded]
            name = next((name for name in names if name in student.computed()), names[0])
            raise UnfitDraw(
                f"the question prints '{name}' rounded, and with the printed value {change}",
                f"Print more digits, or round '{name}' where it is defined, as in round(..., 2).",
                chain.template.place_of(name),
            )
