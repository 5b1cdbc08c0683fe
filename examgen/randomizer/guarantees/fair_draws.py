"""Drawing a question until it is fit to print."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from examgen.errors import ExamgenError
from examgen.questions.chain import Chain
from examgen.questions.template import Template
from examgen.randomizer.building import Purpose, posing
from examgen.randomizer.draws import UnfitDraw, drawing
from examgen.randomizer.guarantees.altered import skipping_failure
from examgen.randomizer.guarantees.doubtful_keys import require_sound_keys
from examgen.randomizer.guarantees.hidden_draws import require_draws_shown
from examgen.randomizer.guarantees.printed_values import as_printed, require_keys_from_print
from examgen.randomizer.stages import Stage, Staged, run_alone
from examgen.randomizer.streams import Stream
from examgen.randomizer.writer import Writer
from examgen.record.exam import Question
from examgen.time_limit import limited_in_all

_STRICT_ATTEMPTS = 8
"""The first draws must be fair with room to spare. After so many, one that is only just fair will do."""


def draw_question(template: Template, stream: Stream, writer: Writer, **how: Any) -> tuple[Chain, Question]:
    """Returns a draw whose key follows from what it prints, and its question."""
    with limited_in_all():
        return run_alone(drawing_question(template, stream, writer, **how))


def drawing_question(
    template: Template,
    stream: Stream,
    writer: Writer,
    *,
    number: int = 1,
    earlier: Sequence[Question] = (),
    is_repeat: Callable[[dict[str, Any]], bool] | None = None,
) -> Staged[tuple[Chain, Question]]:
    """Does what `draw_question` does, in stages."""
    attempts = Attempts(stream, writer, number, earlier, is_repeat)
    yield from drawing(template, stream, is_repeat=is_repeat, use=attempts.use)
    require_draws_shown(template)
    return attempts.chain, attempts.question


def first_fit_draw(template: Template, stream: Stream) -> Chain:
    """Returns the draw that a paper would get, or any draw if the question cannot be printed."""
    if template.draw:
        attempts = Attempts(stream, Writer(), with_prose=False)
        with skipping_failure():
            run_alone(drawing(template, stream, use=attempts.use, redraw_on=UnfitDraw))
            return attempts.chain
    return run_alone(drawing(template, stream, use=lambda chain: require_sound_keys(chain, allow_tie=True)))


@dataclass
class Attempts:
    """Poses draws and checks that they are fair. `chain` and `question` are those of the latest."""

    stream: Stream
    writer: Writer
    number: int = 1
    earlier: Sequence[Question] = ()
    is_repeat: Callable[[dict[str, Any]], bool] | None = None
    with_prose: bool = True
    count: int = field(default=0, init=False)
    chain: Chain = field(init=False)
    question: Question = field(init=False)

    def use(self, chain: Chain) -> Staged[None]:
        """Raises NoAnswer if the draw must not be printed."""
        yield Stage.TEXT
        self.count += 1
        is_strict = bool(chain.template.draw) and self.count <= _STRICT_ATTEMPTS
        self.chain, texts = as_printed(chain, self.writer)
        if is_strict and self.chain is not chain and self.is_repeat and self.is_repeat(self.chain.inputs):
            raise UnfitDraw("the draw prints like an earlier one")
        require_sound_keys(self.chain)
        purpose = Purpose(with_prose=self.with_prose, is_strict=is_strict)
        written = [each.text for each in texts]
        self.question = yield from posing(
            self.chain, self.stream, self.writer, purpose, self.number, self.earlier, written
        )
        require_keys_from_print(self.chain, texts, self.question.parts)


@contextmanager
def naming_seed(seed: str, template: Template) -> Iterator[None]:
    """Adds the seed to the problems of a random question, so that the author can see them again."""
    try:
        yield
    except ExamgenError as error:
        # Practice derives seeds that cannot be typed.
        if template.varies and seed.isprintable():
            again = f"This happens with --seed {seed}."
            error.problems = [replace(each, fix=f"{each.fix} {again}".strip()) for each in error.problems]
        raise
