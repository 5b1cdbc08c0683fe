"""Checking that the options can be told apart, and that they do not point at the key."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from string import ascii_lowercase
from typing import Literal

from examgen.errors import Problem
from examgen.questions.template import PartTemplate, Picking, Template
from examgen.questions.values import is_number
from examgen.randomizer.audit.report import Finding, PartFigures
from examgen.randomizer.audit.sampling import Sample
from examgen.randomizer.audit.shortcuts import shortcuts
from examgen.randomizer.audit.telltales import printed_as
from examgen.randomizer.audit.variety import answers
from examgen.randomizer.options.guessing import Guessing, guessing
from examgen.randomizer.options.listed import entries_in
from examgen.randomizer.options.scales import LEAST_SEPARATION
from examgen.record.blanks import Option
from examgen.record.parts import Part

_FALSE_ALARMS = 0.02
"""At most this share of fair parts is called guessable. The bound is loose: in trials it is a tenth of it."""
_LEAST_GAIN, _LEAST_GAIN_ON_STATEMENTS = 0.15, 0.2
"""How far a rule may beat chance. With five options that hold values, the limit is 35%."""
_MUCH_LONGER = 1.5
_CUES = {
    True: ("longest", "most hedged", "least absolute", "true if hedged, false if absolute"),
    False: ("longest", "most absolute", "least hedged"),
}
"""The rules that students use on statements, for `find: true` and `find: false`.

In a small pool some other rule always wins by chance, but no student could know which.
"""


class PartAudit:
    """The figures and findings of one part, over all the draws."""

    def __init__(self, template: Template, index: int, samples: Sequence[Sample]) -> None:
        self.template, self.part = template, template.parts[index]
        self.label = ascii_lowercase[index] if template.keys.parts else ""
        self.drawn = {sample.seed: sample.question.parts[index] for sample in samples}
        self.parts = list(self.drawn.values())
        self.guessing = guessing(self.parts) if all(part.options for part in self.parts) else None
        has_values = self.guessing and template.draw and not self.part.offer.statements
        self.shortcuts = shortcuts(samples, index) if has_values else {}
        self.sets = len(
            {frozenset((o.text, o.correct) for o in p.options) | {(p.text, True)} for p in self.parts}
        )

    @property
    def can_be_guessed(self) -> bool:
        """Whether the key varies. Some rule always finds a fixed key, which proves nothing."""
        return bool(self.template.draw or self.part.offer.statements)

    def figures(self) -> PartFigures:
        distinct = len(answers(self.parts))
        if not (found := self.guessing) or self.sets == 1 or not self.can_be_guessed:
            return PartFigures(label=self.label, distinct_answers=distinct)
        rule, score = max((self._usable_rules(found) or found.scores).items(), key=lambda each: each[1])
        return PartFigures(
            label=self.label,
            distinct_answers=distinct,
            chance=found.chance,
            best_rule=rule,
            best_score=score,
            ranks=tuple(found.ranks[rank] for rank in self._ranks()) if found.ranks else (),
            named_mistakes=None if self.part.offer.statements else found.named_mistakes,
        )

    def findings(self) -> Iterator[Finding]:
        yield from self._close_options()
        if self.guessing and self.can_be_guessed:
            yield from self._unreachable_ranks(self.guessing)
            yield from self._guessable(self.guessing)

    def _close_options(self) -> Iterator[Finding]:
        for seed, part in self.drawn.items():
            for one, other in combinations(part.options, 2):
                if one.text == other.text:
                    problem = Problem(
                        f"two options read {one.text}", "Raise `decimals`.", self.part.offer.place
                    )
                    yield Finding("error", problem, seed, "make")
                    return
                if _too_close(one, other):
                    message = f"the options {_plain(one)} and {_plain(other)} are less than 2% apart"
                    fix = "A student who rounds on the way may land on either. Move them apart."
                    yield Finding("close-options", Problem(message, fix, self.part.offer.place), seed)
                    return

    def _ranks(self) -> range:
        sizes = Counter(len(_numbers(part)) for part in self.parts if any(o.correct for o in _numbers(part)))
        return range(1, max(sizes, key=sizes.__getitem__, default=0) + 1)

    def _unreachable_ranks(self, found: Guessing) -> Iterator[Finding]:
        ranks = self._ranks()
        if len(ranks) < 3 or not self.parts[0].single_choice:
            return
        by_luck = len(ranks) * (1 - 1 / len(ranks)) ** found.ranks.total()
        if by_luck < _FALSE_ALARMS / 10 and (never := [rank for rank in ranks if not found.ranks[rank]]):
            names = {1: "the lowest", len(ranks): "the highest"}
            which = " or ".join(names.get(rank, f"number {rank} from below") for rank in never)
            message = f"in {len(self.parts)} draws, the key's rank among the options is never {which}"
            fix = (
                "Let examgen generate the options."
                if self.part.offer.listed
                else "Leave room on both sides of the answer: `require` it to keep off the ends of its range."
            )
            yield Finding("unreachable-rank", Problem(message, fix, self.part.place), next(iter(self.drawn)))

    def _usable_rules(self, found: Guessing) -> dict[str, float]:
        """Returns the scores of the rules that a student could use. Shuffled letters are none."""
        offer = self.part.offer
        is_generated = offer.picking is Picking.ONE_KEY and not (offer.statements or offer.listed)
        is_shuffled = offer.shuffles or is_generated
        letters = {f"letter {o.label}" for o in self.parts[0].options if o.last or not is_shuffled}
        by_looks = {
            rule: score
            for rule, score in found.scores.items()
            if (
                rule in letters
                if rule.startswith("letter ")
                else not self.part.offer.statements or rule in _CUES[offer.find]
            )
        }
        return by_looks | {rule: each.score for rule, each in self.shortcuts.items()}

    def _guessable(self, found: Guessing) -> Iterator[Finding]:
        rules = self._usable_rules(found)
        if self.sets == 1 and self.part.offer.statements:
            rules = {"longest": 1.0} if _much_longer(self.parts[0]) else {}
        if not rules:
            return
        rule, score = max(rules.items(), key=lambda each: each[1])
        gain = _LEAST_GAIN_ON_STATEMENTS if self.part.offer.statements else _LEAST_GAIN
        # Some rule that knows the question always gains a little, and luck comes on top of that.
        harmless = found.chance + (gain / 2 if rule in self.shortcuts else 0)
        if (
            score < found.chance + gain
            or _by_luck(score, harmless, len(self.parts)) * len(rules) > _FALSE_ALARMS
        ):
            return
        message = (
            f"the blind rule '{rule}' finds the key in {score:.0%} of draws,"
            f" where chance is {found.chance:.0%} and the limit {found.chance + gain:.0%}"
        )
        offer = self.part.offer
        if shortcut := self.shortcuts.get(rule):
            seed, fix = shortcut.seed, _remedy(self.part, rule) if offer.listed else shortcut.family.value
        else:
            seed = max(self.drawn, key=lambda seed: guessing([self.drawn[seed]]).scores.get(rule, 0))
            fix = _remedy(self.part, rule)
        place = offer.place if offer.statements or offer.listed or offer.count else self.part.place
        command: Literal["make", "solve"] = "make" if rule.startswith("letter") else "solve"
        yield Finding("guessable", Problem(message, fix, place), seed, command)


def _remedy(part: PartTemplate, rule: str) -> str:
    if rule.startswith(("letter", "the option")):
        return "Draw the inputs so that each option is the key about equally often."
    if part.offer.statements:
        return "Word the true and the false statements alike, in length and in caution."
    if part.offer.listed:
        return "Let examgen generate the options, from `mistakes`."
    return "Keep the answer off the ends of its range, and add mistakes that land on both sides of it."


def _by_luck(score: float, chance: float, draws: int) -> float:
    """Returns Chernoff's bound on how often a useless rule scores this well."""
    shares = ((score, chance), (1 - score, 1 - chance))
    return math.exp(-draws * sum(seen * math.log(seen / due) for seen, due in shares if seen > 1e-9))


def _much_longer(part: Part) -> bool:
    keys, others = ([len(o.text) for o in part.options if o.correct == side] for side in (True, False))
    return bool(keys and others) and min(keys) > max(_MUCH_LONGER * max(others), max(others) + 15)


def _numbers(part: Part) -> list[Option]:
    return [option for option in part.options if option.value is not None]


def _plain(option: Option) -> str:
    return option.text.strip("$")


def _too_close(one: Option, other: Option) -> bool:
    ones, others = entries_in(one), entries_in(other)
    if len(ones) != len(others) or not all(map(is_number, ones + others)):
        return False
    least = float(LEAST_SEPARATION) * (1 - 1e-9)
    return all(
        a == b or (abs(a - b) < least * max(abs(a), abs(b)) and (a % 1 or b % 1))
        for a, b in zip(ones, others, strict=True)
    )


def giveaways(template: Template, samples: Sequence[Sample]) -> Iterator[Finding]:
    """Yields a finding for each part that prints another's key in too many draws for a coincidence."""
    for asking, telling in permutations(range(len(template.parts)), 2):
        if not template.parts[asking].keys.asks_for_a_value or template.parts[asking].offer.statements:
            continue
        for where in ("text", "options"):
            told = [sample for sample in samples if _tells(sample, asking, telling, where)]
            keys = answers([sample.question.parts[asking] for sample in told])
            telltale = len(keys) > 2 or any(len(re.sub(r"\D", "", key).strip("0")) > 2 for key in keys)
            if len(told) > 0.6 * len(samples) and telltale:
                message = (
                    f"the key of part {ascii_lowercase[asking]} stands in the {where} of part"
                    f" {ascii_lowercase[telling]} in {len(told) / len(samples):.0%} of draws"
                )
                fix = "Refer to the earlier result in words, or ask the parts as separate questions."
                place = template.file.place("parts", telling, where)
                yield Finding("giveaway", Problem(message, fix, place), told[0].seed)


def _tells(sample: Sample, asking: int, telling: int, where: str) -> bool:
    question = sample.question
    asked, other = question.parts[asking], question.parts[telling]
    said = other.text if where == "text" else " ".join(option.text for option in other.options)
    given = f"{question.text} {asked.text}"
    if is_number(asked.answer):
        return printed_as(said, asked.answer) is not None and printed_as(given, asked.answer) is None
    key = asked.answer_text.strip("$")
    return key != asked.answer_text and len(key) > 5 and key in said and key not in given
