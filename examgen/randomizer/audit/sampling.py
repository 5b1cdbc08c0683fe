"""Drawing a question once for each seed, as `make` draws its first paper, and noting what fails."""

import re
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from examgen import limits
from examgen.errors import ExamgenError, Problem
from examgen.questions.chain import Chain
from examgen.questions.template import Template
from examgen.randomizer.audit.report import Finding
from examgen.randomizer.building import Purpose, pose
from examgen.randomizer.draws import Tally, UnfitDraw, drawing
from examgen.randomizer.guarantees.fair_draws import Attempts
from examgen.randomizer.recipients import numbered_recipients, question_stream
from examgen.randomizer.stages import Staged, run_alone
from examgen.randomizer.streams import Stream
from examgen.randomizer.writer import Writer
from examgen.record.exam import Question

_MOST_FAILURES = 10


@dataclass(frozen=True)
class Sample:
    seed: str
    chain: Chain
    question: Question


class Sampling:
    """The draws of a question for the seeds, and the errors of those that failed."""

    def __init__(self, template: Template, seeds: Iterable[str], *, for_paper: bool) -> None:
        self.template, self.for_paper = template, for_paper
        self.writer, self.tally = Writer(), Tally()
        self.samples: list[Sample] = []
        self._errors: dict[object, Finding] = {}
        failures = 0
        for seed in seeds:
            started = time.thread_time()
            if not self._take(seed):
                failures += 1
                gave_up = time.thread_time() - started > limits.DRAW_SECONDS / 8
                if gave_up or failures == _MOST_FAILURES:
                    break

    @property
    def errors(self) -> list[Finding]:
        return list(self._errors.values())

    def attempt(self, action: Callable[[], object], seed: str | None) -> bool:
        """Returns whether the action works. If not, it notes each new problem with this seed."""
        problems = _problems_of(action)
        for problem in problems:
            problem = replace(problem, place=problem.place or self.template.file.place())
            alike = problem.place, re.sub(r"-?[\d.,]+", "", problem.message)
            self._errors.setdefault(alike, Finding("error", problem, seed))
        return not problems

    def _take(self, seed: str) -> bool:
        """Adds the draw of one seed to the samples, and returns whether that worked."""
        stream = question_stream(seed, numbered_recipients(1)[0], self.template)
        chains: list[Chain] = []

        attempts = Attempts(stream, self.writer)

        def use(chain: Chain) -> Staged[None]:
            chains[:] = [chain]
            if self.for_paper:
                yield from attempts.use(chain)
                chain, question = attempts.chain, attempts.question
            else:
                question = pose(chain, stream, self.writer, Purpose(for_paper=False))
            self.samples.append(Sample(seed, chain, question))

        known = set(self._errors)
        work = drawing(self.template, stream, tally=self.tally, use=use, redraw_on=UnfitDraw)
        if self.attempt(partial(run_alone, work), seed):
            return True
        if chains and (new := self._errors.keys() - known):
            if not _problems_of(partial(self._solve, chains[0], stream)):
                self._errors.update({each: replace(self._errors[each], command="make") for each in new})
            self._try_each_text(chains[0], seed)
        return False

    def _solve(self, chain: Chain, stream: Stream) -> None:
        pose(chain, stream, self.writer, Purpose(for_paper=False))

    def _try_each_text(self, chain: Chain, seed: str) -> None:
        """Notes the errors of all the texts, since posing stops at the first."""
        template = self.template
        for text in template.texts:
            self.attempt(partial(self.writer.text, text, chain), seed)
        for solution in (template.solution, *(part.solution for part in template.parts)):
            self.attempt(partial(self.writer.solution, solution, chain), seed)


def _problems_of(action: Callable[[], object]) -> list[Problem]:
    try:
        action()
    except ExamgenError as error:
        return error.problems
    except Exception as error:
        fix = "This is a fault in the solver or in examgen, not in the file. Please report it."
        return [Problem(f"the draw fails with {type(error).__name__}: {error}", fix)]
    return []
