"""Marking a later part by the key that follows from a student's own earlier answers."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from examgen.errors import ExamgenError
from examgen.questions.chain import Chain
from examgen.questions.expressions.compiler import Expression
from examgen.questions.template import Template
from examgen.questions.values import is_number, leaves, to_json_value
from examgen.randomizer.following.links import (
    FAILURES,
    entries_behind,
    for_following,
    outcome_of,
    printed_steps,
)
from examgen.randomizer.following.own_answers import OwnAnswer, own_answer, typed_numbers
from examgen.randomizer.following.own_chain import Entries, OwnChain, completed
from examgen.randomizer.following.sources import recorded_template
from examgen.randomizer.parts import POSERS
from examgen.randomizer.recorded_inputs import recorded_inputs
from examgen.randomizer.writer import Writer
from examgen.randomizer.wrong_answers import same_value
from examgen.record.blanks import Accepted, Rules
from examgen.record.exam import Question
from examgen.record.following import Followed
from examgen.record.parts import Part
from examgen.record.parts.base import Marked
from examgen.record.points import NONE
from examgen.record.settings import Settings
from examgen.solvers.registry import is_built_in

_ALL_SUBSETS_UP_TO = 5
_NEAR_AN_OPTION = 0.01
_NEARLY = 1e-4


class Follower:
    """Does the follow-through of one exam."""

    def __init__(self, settings: Settings) -> None:
        self._writer = Writer.for_exam(settings)
        self._templates: dict[tuple[str, str], Template] = {}
        self._latest: tuple[Question, Chain] | None = None

    def add(self, template: Template) -> None:
        """Takes a repaired template, whose data the record lacks."""
        self._templates[template.id, template.file.text] = template

    def __call__(
        self, question: Question, cells: Sequence[Sequence[str]], rules: Rules, accepted: Accepted
    ) -> Followed | None:
        """Marks the last of the parts that `cells` answer. Returns None if its key stays the same."""
        pairs = enumerate(zip(question.parts, cells[:-1], strict=False))
        own = {index: answer for index, pair in pairs if (answer := own_answer(*pair, rules))}
        if not own:
            return None
        with np.errstate(all="ignore"):
            template, exact = self._solved(question)
            later = _LaterPart(question, len(cells) - 1, template, exact, own, self._writer)
            return later.best(cells[-1], rules, accepted)

    def _solved(self, question: Question) -> tuple[Template, Chain]:
        key = question.id, question.source
        try:
            if key not in self._templates:
                self._templates[key] = recorded_template(question)
            template = self._templates[key]
            if not (self._latest and self._latest[0] is question):
                inputs = recorded_inputs(template, question)
                _require_same_solver(Chain(template, inputs), question)
                self._latest = question, Chain(for_following(template), inputs)
        except ExamgenError as error:
            raise ExamgenError(
                f"follow-through cannot solve {question.id}: {error.problems[0].message}",
                "If the solver is your own, add --solvers FILE.py, as it was when the exam was made. "
                "Or type a marker's points for this item.",
            ) from None
        return template, self._latest[1]


def _require_same_solver(chain: Chain, question: Question) -> None:
    """Raises if a solver that is not built in has changed its results since the exam was made."""
    solver = chain.template.solver
    if solver and not is_built_in(solver):
        for name, recorded in question.values.items():
            if not same_value(to_json_value(chain[name]), recorded):
                raise ExamgenError(f"its solver now gives another '{name}' than the exam has")


class _Route(NamedTuple):
    """One way to go on: from the student's answers to these parts, and from the others' exact ones."""

    used: tuple[int, ...]
    entries: Entries
    outcome: list[Any]


class _LaterPart:
    """One student's ways from their own earlier answers to one part."""

    def __init__(
        self,
        question: Question,
        index: int,
        template: Template,
        exact: Chain,
        own: dict[int, OwnAnswer],
        writer: Writer,
    ) -> None:
        self._parts, self._part, self._keys = (
            question.parts,
            question.parts[index],
            exact.template.parts[index],
        )
        self._exact, self._own, self._writer = exact, own, writer
        self._printed = printed_steps(template, index)

    def best(self, cells: Sequence[str], rules: Rules, accepted: Accepted) -> Followed | None:
        """Returns the route that earns most or, if none earns more, the one from the most own answers."""
        usual = self._part.mark(cells, rules, accepted)
        typed = typed_numbers(self._part, cells, rules)
        best: Marked | None = None
        shown: Followed | None = None
        for route in self._routes():
            is_rounding = all(self._own[index].is_right for index in route.used)
            # Rounding an earlier answer must not turn a named mistake into the key.
            if (is_rounding and usual.mistakes) or (keyed := self._keyed(route)) is None:
                continue
            marked = _marked(keyed, cells, rules, accepted)
            labels = tuple(self._parts[index].label for index in route.used)
            is_trivial = not is_rounding and self._is_trivial(route, typed)
            found = Followed(part=keyed, sources=labels, is_trivial=is_trivial)
            if marked and not is_trivial and marked.share > (best.share if best else max(usual.share, NONE)):
                best, shown = marked, replace(found, marked=marked)
                if marked.share == 1:
                    break
            elif not (best or is_rounding or keyed.marking_key == self._part.marking_key):
                shown = shown if shown and len(shown.sources) >= len(labels) else found
        return shown

    def _routes(self) -> Iterator[_Route]:
        """Yields the routes with different outcomes, those from the fewest own answers first."""
        typed = {index: self._entries(index, answer.values) for index, answer in self._own.items()}
        typed = {index: entries for index, entries in typed.items() if entries}
        unrounded = {index: self._unrounded(index) or entries for index, entries in typed.items()}
        seen = [self._outcome({})] if typed else []
        for used in _subsets(list(typed)):
            tried: list[Entries] = []
            for source in (typed, unrounded):
                joined = _joined([source[index] for index in used])
                for entries in (joined, completed(joined, self._exact)):
                    if entries not in tried:
                        tried.append(entries)
                        if (outcome := self._outcome(entries)) is not None and outcome not in seen:
                            seen.append(outcome)
                            yield _Route(used, entries, outcome)

    def _entries(self, index: int, values: dict[int, Any]) -> Entries:
        answer = self._exact.template.parts[index].answer
        return entries_behind(answer, values, self._exact) if answer else {}

    def _unrounded(self, index: int) -> Entries:
        """Returns the entries for the full value of a named mistake, which a student may have kept."""
        own, answer = self._own[index], self._exact.template.parts[index].answer
        if not (own.mistakes and answer):
            return {}
        try:
            full = leaves(self._exact.with_mistakes(own.mistakes).evaluate(answer))
            return self._entries(index, {at: full[at] for at in own.values})
        except FAILURES:
            return {}

    def _outcome(self, entries: Entries) -> list[Any] | None:
        return outcome_of(
            self._keys, OwnChain(self._exact, entries, self._printed) if entries else self._exact
        )

    def _keyed(self, route: _Route) -> Part | None:
        """Returns the printed part with the key of this route."""
        chain = OwnChain(self._exact, route.entries, self._printed)
        try:
            keyed: Part = POSERS[self._part.type](self._keys, chain, self._writer).rekey(self._part)
        except FAILURES:
            return None
        if keyed.single_choice and self._keys.answer and all(map(is_number, route.outcome)):
            return _with_nearest_option(keyed, route.outcome)
        return keyed

    def _is_trivial(self, route: _Route, typed: list[float]) -> bool:
        """Returns whether the student's wrong numbers spare them the work of this part."""
        wrong = [index for index in route.used if not self._own[index].is_right]
        if any(self._starts_trivially(index, route) for index in wrong):
            return True
        key = leaves(self._part.answer)
        if not all(map(is_number, route.outcome + key)) or self._is_label(self._keys.answer):
            return False
        # A count of 1 is as likely as any other. Elsewhere 0 and 1 come of a collapse, as in σ(1000).
        ends = (0,) if all(isinstance(each, int) for each in key) else (0, 1, -1)
        is_flat = _are_at(route.outcome, ends, key) or (bool(typed) and all(each in ends for each in typed))
        copied = [each for index in wrong for each in self._own[index].values.values()]
        earlier = [each for index in wrong for each in leaves(self._parts[index].answer)]
        return (is_flat and not _are_at(key, ends, key)) or (
            _are_among(route.outcome, copied) and not _are_among(key, earlier)
        )

    def _starts_trivially(self, index: int, route: _Route) -> bool:
        """Returns whether all the entries of an earlier answer that this part uses are 0, 1 or −1."""
        values = self._own[index].values
        if self._is_label(self._exact.template.parts[index].answer) or not any(
            each in (0, 1, -1) for each in values.values()
        ):
            return False
        written = dict(enumerate(leaves(self._parts[index].answer))) | values
        others = {
            at: 1.37 * each for at, each in written.items() if is_number(each) and each not in (0, 1, -1)
        }
        return (
            not others
            or self._outcome(_joined([route.entries, self._entries(index, others)])) == route.outcome
        )

    def _is_label(self, answer: Expression | None) -> bool:
        """Returns whether the answer names one of the solver's alternatives, such as a class."""
        solver, steps = self._exact.template.solver, self._exact.template.solver_steps
        return bool(answer and solver and steps.get(answer.source) in solver.among)


def _subsets(indices: list[int]) -> Iterator[tuple[int, ...]]:
    """Yields the subsets, smallest first. Of many indices, it yields only the smallest and the largest."""
    count = len(indices)
    sizes = range(1, count + 1) if count <= _ALL_SUBSETS_UP_TO else (1, 2, count - 1, count)
    return (used for size in sizes for used in combinations(indices, size))


def _joined(all_entries: list[Entries]) -> Entries:
    joined: Entries = {}
    for entries in all_entries:
        for name, values in entries.items():
            joined[name] = joined.get(name, {}) | values
    return joined


def _marked(keyed: Part, cells: Sequence[str], rules: Rules, accepted: Accepted) -> Marked | None:
    try:
        return None if keyed.is_unanswerable else keyed.mark(cells, rules, accepted)
    except ExamgenError:
        return None


def _with_nearest_option(keyed: Part, outcome: list[float]) -> Part:
    """Returns the part with the option as its key that shows the outcome but for rounding, if there is one.

    "None of the above" is never it, as almost any wrong number leads there.
    """
    if any(each.correct and not each.last for each in keyed.options):
        return keyed
    values = ((leaves(each.literal if each.value is None else each.value), each) for each in keyed.options)
    distances = [
        (math.dist(value, outcome), each.label)
        for value, each in values
        if len(value) == len(outcome) and all(map(is_number, value))
    ]
    distance, nearest = min(distances, default=(math.inf, ""))
    key = nearest if distance <= _NEAR_AN_OPTION * math.hypot(*outcome) else ""
    return replace(keyed, options=tuple(replace(each, correct=each.label == key) for each in keyed.options))


def _are_at(numbers: list[float], ends: tuple[int, ...], key: list[float]) -> bool:
    """Returns whether each number is all but equal to one of `ends`. For 0, the key sets the scale."""
    size = max(map(abs, key), default=0)
    return all(any(abs(each - end) <= (_NEARLY if end else 1e-12 * size) for end in ends) for each in numbers)


def _are_among(numbers: list[float], others: list[Any]) -> bool:
    return all(any(same_value(each, other) for other in others) for each in numbers)
