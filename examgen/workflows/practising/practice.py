"""Practice: fresh questions one after another, marked as `grade` marks them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import takewhile, zip_longest
from pathlib import Path

from examgen.errors import ExamgenError, Place, Problems
from examgen.grading.marker_points import marker_points
from examgen.questions.bank import Bank
from examgen.questions.loaded_questions import LoadedQuestions
from examgen.questions.loading import require_text
from examgen.questions.plans import Plan, Pool, load_plan
from examgen.questions.template import Template
from examgen.randomizer.following.follower import Follower
from examgen.randomizer.papers import assemble
from examgen.randomizer.recipients import Recipient
from examgen.randomizer.streams import Stream, new_seed
from examgen.record.blanks import Accepted, Options, Rules, is_empty
from examgen.record.exam import Exam, Question
from examgen.record.folder import RECORD
from examgen.record.following import Followed
from examgen.record.parts import Part
from examgen.record.parts.base import in_one_line
from examgen.record.points import exact
from examgen.record.settings import Settings
from examgen.text.cells import Notation
from examgen.workflows.arguments import Source, Sources, as_list, as_names
from examgen.workflows.own_code import load_solvers
from examgen.workflows.practising.practice_history import Answered, History
from examgen.workflows.sources import exam_file_not_alone, open_source

_ATTEMPTS = 6


@dataclass(frozen=True)
class Outcome:
    question: Question
    part: Part
    answers: tuple[str, ...]
    """For each blank, as it was understood; empty where it was skipped."""
    share: Fraction
    mistakes: tuple[str, ...] = ()
    """`question.mistakes` explains each."""
    followed: Followed | None = None
    """The key that the answers to the earlier parts lead to, if that is another one."""

    @property
    def answer(self) -> str:
        return in_one_line(self.answers)

    @property
    def right(self) -> bool:
        return self.share == 1

    @property
    def skipped(self) -> bool:
        return not any(self.answers)

    @property
    def for_history(self) -> Answered:
        """With its named mistakes, and its false beliefs about statements."""
        index = [part.label for part in self.question.parts].index(self.part.label)
        beliefs = [
            f"{self.question.id} {index} {name}"
            for blank, letters in zip(self.part.blanks, self.answers, strict=True)
            if isinstance(blank, Options) and letters and not self.right
            for name in blank.beliefs(letters)
        ]
        share = None if self.skipped else max(float(self.share), 0.0)
        return Answered(
            question=self.question.id, part=index, share=share, mistakes=(*self.mistakes, *beliefs)
        )

    @property
    def points(self) -> Fraction:
        return self.share * self.max_points

    @property
    def max_points(self) -> Fraction:
        return exact(self.part.points)


@dataclass(frozen=True)
class Exercise:
    exam: Exam
    """A record with this question as its only one."""
    _history: History = field(default_factory=History, repr=False, compare=False)
    _outcomes: dict[str, Outcome] = field(default_factory=dict, repr=False)

    @property
    def question(self) -> Question:
        return self.exam.variants[0].questions[0]

    @property
    def outcomes(self) -> list[Outcome]:
        return list(self._outcomes.values())

    def outcome_of(self, part: Part) -> Outcome | None:
        return self._outcomes.get(part.label)

    @property
    def rules(self) -> Rules:
        return Rules(self.exam.settings, Notation(frozenset("."), None))

    def answer(self, part: Part, typed: str | Sequence[str]) -> Outcome:
        """Marks an answer, or for an `open` part the points that the student gives themself.

        A part with several blanks takes a text for each. An empty text skips the part for now.
        What cannot be read raises `ExamgenError` and is not scored. Only a part's first answer is.
        """
        cells = [each.strip() for each in ([typed] if isinstance(typed, str) else typed)]
        if all(map(is_empty, cells)):
            cells = [""] * len(part.blanks)
        if part.is_marked_by_hand and cells[0]:
            most = exact(part.points)
            points = marker_points(cells[0], most)
            outcome = Outcome(self.question, part, (cells[0],), points / most if most else Fraction(1))
        else:
            outcome = Outcome(self.question, part, *part.mark(cells, self.rules))
            if self.question.source and any(outcome.answers) and not outcome.right:
                outcome = self._followed(outcome)
        earlier = self.outcome_of(part)
        if earlier is None or (earlier.skipped and not outcome.skipped):
            self._outcomes[part.label] = outcome
            self._history.add(outcome.for_history)
        return outcome

    def _followed(self, outcome: Outcome) -> Outcome:
        earlier = takewhile(lambda each: each.label != outcome.part.label, self.question.parts)
        given = {label: each.answers for label, each in self._outcomes.items()}
        cells = [*(given.get(each.label, ("",) * len(each.blanks)) for each in earlier), outcome.answers]
        followed = Follower(self.exam.settings)(self.question, cells, self.rules, Accepted())
        if followed and followed.marked:
            return Outcome(self.question, outcome.part, *followed.marked, followed)
        return replace(outcome, followed=followed)


class Practice:
    """Yields exercises that all differ, until there have been `questions` or no new one can be drawn.

    `sources` are question files, ids and exam files. No seed gives the draws that it gives in `make`.
    `history` is a file that keeps the answers. Without a seed, what went wrong in it comes first.
    """

    def __init__(
        self,
        sources: Sources = (),
        *,
        topics: str | Sequence[str] = (),
        types: str | Sequence[str] = (),
        difficulties: str | Sequence[str] = (),
        questions: int | None = None,
        seed: str | int | None = None,
        bank: Sources | None = None,
        solvers: Sources | None = None,
        history: Source | None = None,
    ) -> None:
        load_solvers(solvers)
        self.questions = questions
        self.history = History(Path(history) if history else None)
        self._adapts = seed is None
        self.asked: list[Exercise] = []
        self.exam_file: Path | None = None
        # No command line can hold a NUL, so no exam has this seed.
        self._seed = f"practice\0{new_seed() if seed is None else seed}"
        self._loaded = LoadedQuestions(Bank(as_list(bank)))
        filters = [as_names(each) for each in (topics, types, difficulties)]
        title = ", ".join(dict.fromkeys(filters[0]))
        self._plan = Plan(pools=(), settings=Settings(title=f"Practice: {title}" if title else "Practice"))
        # Questions of the bank stay ids until their turn comes, which keeps the start quick.
        self._groups: list[list[Pool | str]] = []
        problems = Problems()
        for source in (named := as_list(sources)):
            with problems.collect():
                self._groups += self._open(source, is_alone=len(named) == 1 and not any(filters))
        problems.raise_any()
        if any(filters):
            by_topic: dict[str, list[Pool | str]] = {}
            for entry in self._loaded.bank.entries(*filters):
                by_topic.setdefault(entry.topic, []).append(entry.id)
            self._groups += by_topic.values()
        if not self._groups:
            raise ExamgenError("there is no such question to practise", "`examgen list` shows the bank.")
        self._exercises = self._rounds()

    @property
    def outcomes(self) -> list[Outcome]:
        return [outcome for exercise in self.asked for outcome in exercise.outcomes]

    @property
    def points(self) -> Fraction:
        return sum((outcome.points for outcome in self.outcomes), Fraction())

    @property
    def max_points(self) -> Fraction:
        """Of the parts that were answered or skipped."""
        return sum((outcome.max_points for outcome in self.outcomes), Fraction())

    @property
    def mistakes(self) -> list[tuple[str, int]]:
        """The explanation of each mistake that was made and how often, the commonest first."""
        made = (each.question.mistakes.get(name, name) for each in self.outcomes for name in each.mistakes)
        return Counter(made).most_common()

    @property
    def templates(self) -> list[Template]:
        return [self._pool(each).members[0] for group in self._groups for each in group]

    def leave_out(self, template: Template) -> None:
        self._groups = [[each for each in group if not _is(each, template)] for group in self._groups]

    def __iter__(self) -> "Practice":
        return self

    def __next__(self) -> Exercise:
        if self.questions is not None and len(self.asked) >= self.questions:
            raise StopIteration
        self.asked.append(next(self._exercises))
        return self.asked[-1]

    def _rounds(self) -> Iterator[Exercise]:
        """Yields every template once before any comes again: the most needed first, the topics in turn."""
        random = Stream((self._seed, "order")).for_choices()
        while any(self._groups):
            groups = [random.sample(group, len(group)) for group in self._groups]
            turns = [each for row in zip_longest(*random.sample(groups, len(groups))) for each in row if each]
            if self._adapts:
                turns.sort(
                    key=lambda each: self.history.rank(each if isinstance(each, str) else each.members[0].id)
                )
            for pool in map(self._pool, turns):
                if exercise := self._fresh(pool):
                    yield exercise
                else:
                    self.leave_out(pool.members[0])

    def _fresh(self, pool: Pool) -> Exercise | None:
        earlier = tuple(each.question for each in self.asked if each.question.id == pool.members[0].id)
        met = [_content(question) for question in earlier]
        for attempt in range(_ATTEMPTS):
            # A seed for each turn gives new numbers also where an exam is limited to a few versions.
            seed = f"{self._seed}\0{len(self.asked)}.{attempt}"
            recipient = Recipient(("practice", 1), earlier=earlier)
            exercise = Exercise(assemble(replace(self._plan, pools=(pool,)), [recipient], seed), self.history)
            if _content(exercise.question) not in met:
                return exercise
        return None

    def _pool(self, member: Pool | str) -> Pool:
        pool = Pool((self._loaded.template(member),)) if isinstance(member, str) else member
        require_text(pool.members[0])
        return pool

    def _open(self, source: Source, *, is_alone: bool) -> list[list[Pool | str]]:
        path = Path(source)
        if (path / RECORD).is_file() or (path / RECORD.name).is_file() or path.name == RECORD.name:
            fix = "Give question files, ids or a --topic."
            raise ExamgenError("practice never uses an exam that has been made", fix, Place(path))
        found = open_source(source, self._loaded)
        if isinstance(found, Template):
            return [[self._pool(Pool((found,)))]]
        if not is_alone:
            raise exam_file_not_alone(path)
        self._plan, self.exam_file = load_plan(found, self._loaded), path
        pools = {
            member: Pool((member,), points=pool.points, section=pool.section)
            for pool in self._plan.pools
            for member in pool.members
        }
        return [[*pools.values()]]


def _content(question: Question) -> object:
    """Returns what makes a question new. The order of its options does not."""
    return question.given, [
        (p.text, {option.statement for option in p.options}, {blank.label for blank in p.blanks})
        for p in question.parts
    ]


def _is(member: Pool | str, template: Template) -> bool:
    return member == template.id if isinstance(member, str) else member.members[0] is template
