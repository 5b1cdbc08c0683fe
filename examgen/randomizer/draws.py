"""Drawing a question's inputs until they meet its constraints and give a proper answer."""

import math
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from examgen import limits
from examgen.errors import ExamgenError, OutOfTime, Problem
from examgen.questions.chain import Chain
from examgen.questions.expressions.scope import draw_scope
from examgen.questions.template import PartTemplate, Template
from examgen.questions.values import NoAnswer, is_finite
from examgen.randomizer.guarantees.doubts import marked_values, watching_range
from examgen.randomizer.guarantees.zeros import with_exact_zeros
from examgen.randomizer.options.statements import require_enough_statements
from examgen.randomizer.stages import Stage, Staged, pausing_if, run_alone
from examgen.randomizer.streams import Stream
from examgen.solvers.mathematics.ties import watching

_UNTIMED_ATTEMPTS = 5
_REPEATS_BEFORE_GIVING_IN = 50


class UnfitDraw(NoAnswer):
    """A draw that has an answer but would make an unfair paper. It is replaced, and is no error."""


@dataclass
class Tally:
    """Counts of the attempts at a draw, and of why they failed."""

    attempts: int = 0
    tested: Counter[int] = field(default_factory=Counter)
    """By the index of a constraint: how often it was reached."""
    passed: Counter[int] = field(default_factory=Counter)
    failures: Counter[Problem] = field(default_factory=Counter)


def draw(template: Template, stream: Stream) -> Chain:
    """Returns the chain of a draw that meets the constraints and has an answer."""
    return run_alone(drawing(template, stream))


def drawing(
    template: Template,
    stream: Stream,
    *,
    is_repeat: Callable[[dict[str, Any]], bool] | None = None,
    tally: Tally | None = None,
    use: Callable[[Chain], Staged[None] | None] = lambda chain: None,
    redraw_on: type[NoAnswer] = NoAnswer,
) -> Staged[Chain]:
    """Does what `draw` does, in stages.

    Inputs for which `is_repeat` holds are taken only if there seem to be no others. `use` is called with each
    candidate, and turns it down by raising `redraw_on`, as when two of its options are equal.
    """
    tally = tally or Tally()
    random = stream.for_numbers() if template.draw else None
    deadline = math.inf
    attempts = repeats = unfit = 0
    while attempts < limits.DRAW_ATTEMPTS and unfit < limits.UNFIT_DRAWS:
        if time.monotonic() > deadline:
            raise OutOfTime.of(_why_no_draw(template, tally, attempts).problems)
        attempts += 1
        # The first attempts may be slow for a good reason, such as a symbolic derivation that is then cached.
        if attempts == _UNTIMED_ATTEMPTS:
            deadline = time.monotonic() + limits.DRAW_SECONDS
        # After a pause, the time of other draws would count against this one.
        may_pause = attempts < _UNTIMED_ATTEMPTS
        tally.attempts += 1
        is_in_use = False
        try:
            chain = yield from pausing_if(may_pause, _candidate(template, random, tally))
            repeats += 1
            can_try_again = template.draw and repeats < _REPEATS_BEFORE_GIVING_IN
            if can_try_again and is_repeat and is_repeat(chain.inputs):
                continue
            is_in_use = True
            if using := use(chain):
                yield from pausing_if(may_pause, using)
        except NoAnswer as failure:
            if not template.draw or (is_in_use and not isinstance(failure, redraw_on)):
                raise
            tally.failures.update(failure.problems)
            unfit += isinstance(failure, UnfitDraw)
        else:
            return chain
    raise _why_no_draw(template, tally, attempts)


def _candidate(template: Template, random: Any, tally: Tally) -> Staged[Chain]:
    inputs = dict(template.given)
    scope = draw_scope(inputs, random)
    for name, expression in template.draw.items():
        yield Stage.INPUTS
        inputs[name] = expression.evaluate(scope)
    chain = Chain(template, inputs)
    yield Stage.CONSTRAINTS
    accept(chain, tally)
    return chain


def accept(chain: Chain, tally: Tally) -> None:
    """Raises NoAnswer unless the inputs meet the constraints and give every part an answer.

    If no tie or underflow was met, it sets `has_sound_keys`, which spares `require_sound_keys` its search.
    """
    with watching(iter(())) as ties, watching_range() as events:
        _require_constraints(chain, tally)
        for part in chain.template.parts:
            answer_of(part, chain)
            require_enough_statements(part, chain)
        marked_values(chain)
    chain.has_sound_keys = not (ties or events)


def _require_constraints(chain: Chain, tally: Tally) -> None:
    for index, constraint in enumerate(chain.template.require):
        holds = chain.holds(constraint)
        tally.tested[index] += 1
        if not holds:
            raise NoAnswer(
                f"`{constraint.source}` does not hold", "Loosen it, or change the inputs.", constraint.place
            )
        tally.passed[index] += 1


def answer_of(part: PartTemplate, chain: Chain) -> Any:
    """Returns the part's answer, or None if it has no `answer`. It raises if its type cannot ask for it."""
    if part.answer is None:
        return None
    answer = with_exact_zeros(chain.evaluate(part.answer), part.answer, chain)
    solver = chain.template.solver
    if not is_finite(answer):
        raise NoAnswer(
            "the answer is not a finite number", "Look for a division by zero or a log of 0.", part.place
        )
    if answer is None and solver and chain.template.solver_steps.get(part.answer.source) in solver.among:
        raise NoAnswer(
            f"'{part.answer.source}' has no single value: there is a tie", "Change the inputs.", part.place
        )
    part.keys.check_answer(answer, part.place)
    return answer


def _why_no_draw(template: Template, tally: Tally, attempts: int) -> ExamgenError:
    """Returns an error about a constraint that never held, or else about the commonest failure."""
    for index, constraint in enumerate(template.require):
        if tally.tested[index] and not tally.passed[index]:
            return ExamgenError(
                f"`{constraint.source}` never held in {tally.tested[index]:,} draws",
                "Loosen the constraint, or draw values that meet it by construction.",
                constraint.place,
            )
    problem = max(tally.failures, key=tally.failures.__getitem__, default=Problem("drawing is too slow"))
    message = f"no usable draw in {attempts:,} attempts: {problem.message}"
    return ExamgenError(message, problem.fix, problem.place or template.file.place("draw"))
