"""Posing a draw: turning its values into a question of the record, with options, keys and solution."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from string import ascii_lowercase
from typing import Any, NamedTuple

from examgen.errors import OutOfTime, Problem
from examgen.questions.chain import Chain
from examgen.questions.kinds import Kind, to_json_with_kind
from examgen.questions.template import PartTemplate, Template
from examgen.questions.values import NoAnswer, to_json_value
from examgen.randomizer.draws import UnfitDraw
from examgen.randomizer.guarantees.working_digits import RoundingChain, has_steps_to_round, working_digits
from examgen.randomizer.options.statements import statements_in
from examgen.randomizer.parts import POSERS
from examgen.randomizer.parts.base import CommonFields, Posing
from examgen.randomizer.stages import Stage, Staged, run_alone
from examgen.randomizer.streams import Stream
from examgen.randomizer.writer import Writer
from examgen.record.exam import Question
from examgen.record.parts import Part


class Purpose(NamedTuple):
    """What a question is posed for."""

    for_paper: bool = True
    """False for `solve`, where the options stay in the file's order and none need be right."""
    with_prose: bool = True
    is_strict: bool = False
    """Whether to turn down a draw that is fair only with a narrower tolerance or more digits than usual."""


ON_PAPER = Purpose()


def pose(chain: Chain, stream: Stream, writer: Writer, purpose: Purpose = ON_PAPER) -> Question:
    """Returns the question of a draw."""
    return run_alone(posing(chain, stream, writer, purpose))


def posing(
    chain: Chain,
    stream: Stream,
    writer: Writer,
    purpose: Purpose = ON_PAPER,
    number: int = 1,
    earlier: Sequence[Question] = (),
    texts: Sequence[str] = (),
) -> Staged[Question]:
    """Does what `pose` does, in stages. `earlier` has the draws of its template that the student has met.

    `texts` are the question's own and its parts', if they are already written.
    """
    yield Stage.STEPS
    template, writer = chain.template, writer.for_question(chain.template)
    asks_nothing = all(part.keys.answer is None for part in template.parts)
    needed = needed_steps(chain, every=asks_nothing and not purpose.for_paper)
    shared = Posing(purpose.for_paper, needed, statements_in(earlier, template), earlier)
    texts = texts or [writer.text(text, chain) if purpose.with_prose else "" for text in template.texts]
    letters = ascii_lowercase if template.keys.parts else [""]
    labelled = {f"Q{number}{letter}": text for letter, text in zip(letters, texts[1:], strict=False)}
    parts = yield from _posed_parts(chain, stream, writer, purpose, shared, labelled)
    yield Stage.SOLUTION
    solution = writer.worked(chain, needed) if purpose.with_prose else ""
    yield Stage.RECORD
    named = {name for part in parts for blank in part.blanks for name in blank.traps | blank.mistakes}
    given, kinds = _recorded_inputs(chain)
    explained = (name for name in template.mistakes if name in named and purpose.with_prose)
    return Question(
        id=template.id,
        title=writer.style.translate(template.title),
        solver=template.keys.solver,
        given=given,
        kinds=kinds,
        values=to_json_value(needed),
        text=texts[0] if purpose.with_prose else "",
        parts=parts,
        see=writer.style.translate(template.keys.see),
        solution=solution,
        mistakes={name: writer.solution(template.mistakes[name].why, chain) for name in explained},
    )


def _recorded_inputs(chain: Chain) -> tuple[dict[str, Any], dict[str, Kind]]:
    """Returns the inputs' JSON forms and their kinds. All draws share those of the file's own `given`."""
    template, given, kinds = chain.template, {}, {}
    for name, value in inputs_of(chain).items():
        is_fixed = name in template.given and value is template.given[name]
        given[name], kinds[name] = _recorded_given(template, name) if is_fixed else to_json_with_kind(value)
    return given, kinds


@lru_cache(maxsize=1024)
def _recorded_given(template: Template, name: str) -> tuple[Any, Kind]:
    return to_json_with_kind(template.given[name])


def inputs_of(chain: Chain) -> dict[str, Any]:
    """Returns what was given and drawn, and the solver's inputs that steps supply."""
    template = chain.template
    supplied = [name for name in template.steps if template.solver and name in template.solver.inputs()]
    return {**chain.inputs, **{name: chain[name] for name in supplied}}


def needed_steps(chain: Chain, *, every: bool = False) -> dict[str, Any]:
    """Returns the steps that the answers depend on, or every step that has a value."""
    fresh = chain.with_mistakes()
    for part in chain.template.parts:
        for expression in part.marked_expressions:
            fresh.evaluate(expression)
        keyed = (
            () if part.keys.is_marked_by_hand else [name for text in part.key_texts for name in text.names]
        )
        for name in sorted(set(keyed).intersection(chain.template.step_names)):
            fresh[name]
    if chain.template.unknown:
        with suppress(NoAnswer):
            fresh.evaluate(chain.template.unknown.where)
    for name in chain.template.step_names if every else ():
        with suppress(NoAnswer, OutOfTime):
            fresh[name]
    return fresh.computed()


def _posed_parts(
    chain: Chain,
    stream: Stream,
    writer: Writer,
    purpose: Purpose,
    shared: Posing,
    texts: dict[str, str],
) -> Staged[tuple[Part, ...]]:
    """Returns the parts. `texts` has the text of each, by its label."""
    rounding = RoundingChain(chain) if purpose.for_paper and has_steps_to_round(shared.needed) else None
    parts = []
    for index, (template, (label, text)) in enumerate(zip(chain.template.parts, texts.items(), strict=True)):
        poser = POSERS[template.keys.type](template, chain, writer)
        common = CommonFields(
            label=label,
            points=float(template.points),
            text=text,
            answer=to_json_value(poser.wrong.answer),
            answer_text=poser.answer_text(),
            solution=writer.solution(template.solution, chain, shared.needed) if purpose.with_prose else "",
        )
        if purpose.for_paper:
            yield from poser.solving_mistakes()
        yield Stage.OPTIONS
        part = poser.with_credits(poser.pose(common, shared, stream.of("options", index).for_choices()))
        if purpose.for_paper:
            poser.require_fair(part, is_strict=purpose.is_strict)
        yield Stage.DIGITS
        digits = rounding and working_digits(template, part, rounding)
        if digits and purpose.is_strict:
            raise UnfitDraw("four digits in each step are too few to reach the key", place=template.place)
        parts.append(replace(part, working_digits=digits) if digits else part)
    return tuple(parts)


def unanswered(template: Template, question: Question) -> tuple[Problem, ...]:
    """Returns a problem for each part whose listed options lack the answer."""
    parts = zip(template.parts, question.parts, strict=True)
    return tuple(_no_right_option(*each) for each in parts if each[1].options and not each[1].key)


def _no_right_option(template: PartTemplate, part: Part) -> Problem:
    answer = f"{part.answer:.6g}" if isinstance(part.answer, float) else part.answer
    slips = [
        f"{option.label} follows from {' and '.join(option.mistakes)}"
        for option in part.options
        if option.mistakes
    ]
    fix = f"Option {'; option '.join(slips)}." if slips else "Check the inputs and the options."
    return Problem(
        f"no option equals the answer, {'which does not exist' if answer is None else answer}",
        fix,
        template.offer.place,
    )
