"""From a draw to a question of the record."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from string import ascii_lowercase
from typing import Any

from examgen.errors import Problem
from examgen.questions.chain import Chain
from examgen.questions.template import PartTemplate, Template
from examgen.questions.values import NoAnswer, to_json_value
from examgen.randomizer.draws import UnfitDraw, answer_of
from examgen.randomizer.guarantees.working_digits import RoundingChain, has_steps_to_round, working_digits
from examgen.randomizer.numeric_keys import numeric_key, require_fair_tolerance, require_mistakes_off_key
from examgen.randomizer.options import choosing
from examgen.randomizer.options.other_mistakes import with_other_mistakes
from examgen.randomizer.options.statements import pick_statements, statements_in
from examgen.randomizer.streams import Stream
from examgen.randomizer.writer import Writer
from examgen.randomizer.wrong_answers import WrongAnswers
from examgen.record.exam import Criterion, Option, Part, Question
from examgen.text import displays

_USUAL_LINES = 8


@dataclass(frozen=True)
class Purpose:
    for_paper: bool = True
    """Otherwise it is being solved: its options stay in the file's order, and none need be right."""
    with_prose: bool = True
    is_choosy: bool = False
    """Turns down a draw that could be printed only with a narrower tolerance or more digits than usual."""


ON_PAPER = Purpose()


def pose(
    chain: Chain,
    stream: Stream,
    writer: Writer,
    purpose: Purpose = ON_PAPER,
    number: int = 1,
    earlier: Sequence[Question] = (),
    texts: Sequence[str] = (),
) -> Question:
    """Returns the question of a draw. `earlier` has the draws of its template that the student has met.

    `texts` are the question's own and its parts', if they are already written.
    """
    template = chain.template
    asks_nothing = all(part.keys.answer is None for part in template.parts)
    needed = needed_steps(chain, every=asks_nothing and not purpose.for_paper)
    poser = _Poser(chain, writer, purpose, needed, earlier)
    texts = texts or [writer.text(text, chain) if purpose.with_prose else "" for text in template.texts]
    parts = [
        poser.part(part, texts[index + 1], stream.of("options", index).for_choices())
        for index, part in enumerate(template.parts)
    ]
    letters = ascii_lowercase if template.keys.parts else [""]
    named = {name for part in parts for option in part.options for name in option.mistakes}
    named |= {wrong.mistake for part in parts for wrong in part.wrong_answers}
    question = Question(
        id=template.id,
        title=template.title,
        solver=template.keys.solver,
        given=to_json_value(inputs_of(chain)),
        values=to_json_value(needed),
        text="",
        parts=tuple(
            replace(part, label=f"Q{number}{letter}") for part, letter in zip(parts, letters, strict=False)
        ),
        see=template.keys.see,
    )
    if not purpose.with_prose:
        return question
    return replace(
        question,
        text=texts[0],
        solution=writer.worked(chain, needed),
        mistakes={
            name: writer.solution(each.why, chain)
            for name, each in template.mistakes.items()
            if name in named
        },
    )


def inputs_of(chain: Chain) -> dict[str, Any]:
    """What was given and drawn, and the solver's inputs that steps supply."""
    template = chain.template
    supplied = [name for name in template.steps if template.solver and name in template.solver.inputs()]
    return {**chain.inputs, **{name: chain[name] for name in supplied}}


def needed_steps(chain: Chain, *, every: bool = False) -> dict[str, Any]:
    """The steps that the answers depend on, or every step that has a value."""
    fresh = chain.with_mistakes()
    for part in chain.template.parts:
        for expression in filter(None, (part.answer, *(each.correct for each in part.statements))):
            fresh.evaluate(expression)
    for name in chain.template.step_names if every else ():
        with suppress(NoAnswer):
            fresh[name]
    return fresh.computed()


class _Poser:
    def __init__(
        self,
        chain: Chain,
        writer: Writer,
        purpose: Purpose,
        needed: dict[str, Any],
        earlier: Sequence[Question],
    ) -> None:
        self.chain, self.writer, self.purpose, self.needed = chain, writer, purpose, needed
        self.shown_topics: set[str] = set()
        self.met = statements_in(earlier, chain.template)
        self.rounding = RoundingChain(chain) if purpose.for_paper and has_steps_to_round(needed) else None

    def part(self, template: PartTemplate, text: str, random: Random) -> Part:
        wrong = WrongAnswers(template, self.chain, answer_of(template, self.chain))
        part = self._keyed(wrong, text, random)
        if not self.purpose.for_paper:
            return part
        is_choosy = self.purpose.is_choosy
        if part.type == "numeric":
            require_fair_tolerance(part, wrong, unnarrowed=is_choosy)
        elif part.type == "choice" and template.answer:
            require_mistakes_off_key(part, wrong, is_choosy=is_choosy)
        digits = self.rounding and working_digits(template, part, self.rounding)
        if digits and is_choosy:
            raise UnfitDraw("four digits in each step are too few to reach the key", place=template.place)
        return replace(part, working_digits=digits) if digits else part

    def _keyed(self, wrong: WrongAnswers, text: str, random: Random) -> Part:
        template, chain, writer, kind = wrong.part, self.chain, self.writer, wrong.part.keys.type
        with_prose = self.purpose.with_prose
        part = Part(
            label="",
            type=kind,
            points=float(template.points),
            text=text,
            answer=to_json_value(wrong.answer),
            answer_text=self._answer_text(wrong) if template.answer else "",
            solution=writer.solution(template.solution, chain, self.needed) if with_prose else "",
        )
        if kind == "numeric":
            return numeric_key(part, wrong, writer)
        if kind == "open":
            return replace(
                part,
                answer_text=writer.solution(template.model_answer, chain, self.needed) or part.answer_text,
                lines=_USUAL_LINES if template.keys.lines is None else template.keys.lines,
                rubric=rubric_of(template, part, chain, writer),
            )
        if kind == "true-false":
            return self._true_false(part, wrong, random)
        part = replace(part, options=self._options(wrong, random))
        if template.statements:
            return replace(part, answer=part.key)
        part = replace(part, options=with_other_mistakes(part.options, wrong))
        key = next((option for option in part.options if option.correct and not option.last), None)
        if key and self.purpose.for_paper and kind == "choice":
            return replace(part, answer_text=key.text)
        return part

    def _answer_text(self, wrong: WrongAnswers) -> str:
        keys, answer = wrong.part.keys, wrong.answer
        if keys.decimals is not None and not isinstance(answer, int):
            answer = displays.fixed(answer, keys.decimals)
        elif keys.significant and not isinstance(answer, int):
            answer = displays.sig(answer, keys.significant)
        return self.writer.value(answer)

    def _options(self, wrong: WrongAnswers, random: Random) -> tuple[Option, ...]:
        template, for_paper = wrong.part, self.purpose.for_paper
        if template.statements:
            picks = pick_statements(template, self.chain, random, self.shown_topics, self.met)
            made = choosing.statement_options(picks, wrong, self.writer)
        elif template.listed:
            made = choosing.listed_options(wrong, self.writer, for_paper=for_paper)
        elif for_paper or self.chain.template.draw or template.keys.options:
            return choosing.lettered(choosing.generated_options(wrong, self.writer, random), random)
        else:
            return ()
        return choosing.lettered(made, random if for_paper and template.shuffles else None)

    def _true_false(self, part: Part, wrong: WrongAnswers, random: Random) -> Part:
        holds, text, why, name = wrong.answer, part.text, "", None
        if wrong.part.statements:
            picks = pick_statements(wrong.part, self.chain, random, self.shown_topics, self.met)
            (shown,) = choosing.statement_options(picks, wrong, self.writer)
            holds, why, name = shown.correct, shown.why, shown.statement
            text = _below(text, shown.text)
        sides = choosing.lettered(choosing.true_and_false(holds, why, name, self.writer), None)
        return replace(part, text=text, answer=holds, answer_text=self.writer.value(holds), options=sides)


def rubric_of(template: PartTemplate, part: Part, chain: Chain, writer: Writer) -> tuple[Criterion, ...]:
    """Returns an open part's rubric, scaled to the part's points."""
    scale = part.points / (sum(float(points) for points, _ in template.rubric) or 1)
    return tuple(
        Criterion(points=float(points) * scale, text=writer.solution(text, chain))
        for points, text in template.rubric
    )


def unanswered(template: Template, question: Question) -> tuple[Problem, ...]:
    """A problem for each part whose listed options lack the answer."""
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
        template.options_place,
    )


def _below(context: str, statement: str) -> str:
    """As a quotation, so that it is plain which sentence is to be judged."""
    quoted = "\n" not in statement
    return f"{context}\n\n{'> ' if quoted else ''}{statement}".strip()
