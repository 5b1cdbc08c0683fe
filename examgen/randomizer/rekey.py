"""A printed question solved again by a repaired template: the same inputs and options, and a new key."""

import re
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np

from examgen.errors import ExamgenError
from examgen.questions.chain import Chain
from examgen.questions.template import PartTemplate, Template
from examgen.questions.values import NoAnswer, is_number, leaves, to_json_value
from examgen.randomizer.building import needed_steps, rubric_of
from examgen.randomizer.draws import answer_of
from examgen.randomizer.numeric_keys import repaired_key
from examgen.randomizer.options.composite import has_formula
from examgen.randomizer.options.listed import CUT, ROUNDED, closeness, number_in
from examgen.randomizer.options.other_mistakes import with_other_mistakes
from examgen.randomizer.options.statements import is_key
from examgen.randomizer.recorded_inputs import as_formulas, recorded_inputs
from examgen.randomizer.trial_draws import is_whole
from examgen.randomizer.writer import Writer
from examgen.randomizer.wrong_answers import WrongAnswers
from examgen.record.exam import Option, Part, Question
from examgen.text.numbers import as_decimal, decimals_of, to_significant

_NUMBER = re.compile(r"-?(?:\\[dt]?frac\{\d+\}\{\d+\}|\d+(?:(?:\.|\{,\})\d+)?(?: \\times 10\^\{-?\d+\})?)")
_USUAL_DIGITS, _ROUNDED_FROM = 3, 1e9


def rekey(template: Template, question: Question, writer: Writer) -> Question:
    """If no printed option equals the new answer, none is correct. A part may also lose its answer."""
    if [part.keys.type for part in template.parts] != [part.type for part in question.parts]:
        fix = "Keep the number and the types of the parts as they were printed."
        raise ExamgenError(f"the parts differ from those of {question.id}", fix, template.file.place())
    with np.errstate(all="ignore"):
        chain = Chain(template, recorded_inputs(template, question.given))
        parts = [_rekeyed(*pair, chain, writer) for pair in zip(template.parts, question.parts, strict=True)]
        try:
            needed = needed_steps(chain)
            solutions = [writer.solution(each.solution, chain, needed) for each in template.parts]
            whys = {name: writer.solution(each.why, chain) for name, each in template.mistakes.items()}
            solution = writer.worked(chain, needed)
        except NoAnswer:
            needed, solutions, solution = {}, [""] * len(parts), ""
            whys = dict.fromkeys(template.mistakes, "")
    return replace(
        question,
        parts=tuple(replace(part, solution=text) for part, text in zip(parts, solutions, strict=True)),
        values=to_json_value(needed),
        solution=solution,
        mistakes={**question.mistakes, **whys},
    )


def _rekeyed(template: PartTemplate, part: Part, chain: Chain, writer: Writer) -> Part:
    try:
        return (_with_statements if template.statements else _with_answer)(template, part, chain, writer)
    except NoAnswer:
        options = tuple(replace(option, correct=False, mistakes=()) for option in part.options)
        return replace(
            part, answer=None, answer_text="", tolerance=None, wrong_answers=(), options=options, rubric=()
        )


def _with_answer(template: PartTemplate, printed: Part, chain: Chain, writer: Writer) -> Part:
    answer = answer_of(template, chain)
    wrong = WrongAnswers(template, chain, answer)
    text = writer.value(answer) if template.answer else printed.answer_text
    part = replace(printed, answer=to_json_value(answer), answer_text=text)
    if part.type == "numeric":
        return repaired_key(part, printed, wrong, writer)
    if part.type == "open":
        text = writer.solution(template.model_answer, chain) or part.answer_text
        return replace(part, answer_text=text, rubric=rubric_of(template, part, chain, writer))
    shown = _Shown(template, printed, writer)
    right = [shown.place_of(each) for each in (leaves(answer) if part.type == "multi" else [answer])]
    before = [each.mistakes for each in part.options if set(each.mistakes) <= chain.template.mistakes.keys()]
    slips = [*filter(None, before), *((name,) for name in wrong.singles), *wrong.pairs()]
    leading = {shown.place_of(wrong.after(mistakes)): mistakes for mistakes in reversed(slips)}
    options = [
        replace(
            option,
            correct=set(right) <= {None} if option.statement == "none_of_the_above" else index in right,
            mistakes=() if index in right else leading.get(index, ()),
        )
        for index, option in enumerate(part.options)
    ]
    return replace(part, options=with_other_mistakes(tuple(options), wrong))


class _Shown:
    """The options of a part, at the precision with which they were printed."""

    def __init__(self, template: PartTemplate, part: Part, writer: Writer) -> None:
        self._keys, self._options, self._style = template.keys, part.options, writer.style
        self._values = [self._value(option) for option in part.options]
        # An author may have cut the digits of an option; examgen rounds them.
        self._loosest = CUT if template.listed else ROUNDED
        is_rounded = template.listed or self._keys.decimals is not None or self._keys.significant
        self._are_counts = not is_rounded and is_number(part.answer) and is_whole(part.answer)

    def place_of(self, value: Any) -> int | None:
        """The index of the option that shows the value best."""
        fits = [(fit, index) for index in range(len(self._options)) if (fit := self._fit(index, value))]
        return min(fits)[1] if fits else None

    def _fit(self, index: int, value: Any) -> tuple[int, float] | None:
        option, printed = self._options[index], self._values[index]
        if option.last or value is None:
            return (0, 0) if value is None and option.statement == "does_not_exist" else None
        if has_formula(value) and option.value is None:
            printed = as_formulas(option.literal)
        grade = closeness(printed, value)
        distance = abs(option.value - value) if option.value is not None and is_number(value) else 0
        is_count = self._are_counts and isinstance(printed, Decimal) and decimals_of(printed) == 0
        if grade is None or grade > self._loosest or (is_count and distance and distance > abs(value) / 100):
            return None
        return grade, distance

    def _value(self, option: Option) -> Any:
        texts = [option.text] if option.value is not None else _NUMBER.findall(option.text)
        found = (number_in(text.replace("{,}", "."), self._style) for text in texts)
        digits = {float(number): number for number in found if number is not None}
        return self._with_digits(option.literal if option.value is None else option.value, digits)

    def _with_digits(self, value: Any, digits: dict[float, Decimal | Fraction]) -> Any:
        if isinstance(value, list | dict):
            return [self._with_digits(leaf, digits) for leaf in leaves(value)]
        if not is_number(value):
            return value
        number = digits.get(value, as_decimal(value))
        least = self._keys.significant or _USUAL_DIGITS * (abs(value) >= _ROUNDED_FROM)
        if least and isinstance(number, Decimal) and decimals_of(number) == 0:
            # The last zeros of 12300 only keep the place.
            return to_significant(value, max(least, len(number.normalize().as_tuple().digits)))
        return number


def _with_statements(template: PartTemplate, part: Part, chain: Chain, writer: Writer) -> Part:
    _refuse_moved(template, part, chain, writer)
    known = {statement.id: statement for statement in template.statements}
    if gone := {option.statement for option in part.options} - known.keys():
        message = f"the papers show a statement '{gone.pop()}' that is gone"
        fix = "Keep the statements in their order, or keep their ids."
        raise ExamgenError(message, fix, template.options_place)
    shown = [known[option.statement or ""] for option in part.options]
    right = [bool(each.correct) and is_key(each, template, chain) for each in shown]
    if part.type == "true-false":
        right[1] = not right[0]
    options = [
        replace(
            option,
            correct=correct if each.correct else not any(right),
            why=writer.solution(each.why, chain) * (correct or part.type != "true-false"),
        )
        for option, each, correct in zip(part.options, shown, right, strict=True)
    ]
    part = replace(part, options=tuple(options))
    if part.type == "true-false":
        return replace(part, answer=right[0], answer_text=writer.value(right[0]))
    return replace(part, answer=part.key)


def _refuse_moved(template: PartTemplate, part: Part, chain: Chain, writer: Writer) -> None:
    """A statement without an id is known by its number, which a line added or deleted above it changes."""
    texts = {each.id: writer.text(each.text, chain) for each in template.statements}
    for option in part.options:
        if part.type == "true-false":
            now = [id for id, text in texts.items() if part.text.endswith(text)]
        else:
            now = [id for id, text in texts.items() if text == option.text]
        if now and option.statement not in now:
            raise ExamgenError(
                f"the statement '{option.statement}' of the papers has become '{now[0]}'",
                "Keep the statements in their order, or keep their ids. Add new ones at the end.",
                template.options_place,
            )
