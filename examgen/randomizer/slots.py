"""Which questions a paper gets from the pools, and in what order it prints them."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from examgen.questions.plans import Plan, Pool
from examgen.questions.template import Template
from examgen.randomizer.recipients import Recipient, question_stream


@dataclass(frozen=True)
class Slot:
    """One place for a question on a paper, and the template that fills it."""

    index: int
    pool_index: int
    pool: Pool
    template: Template
    occurrence: int
    """How many earlier slots of the paper have this template."""


def fill_slots(plan: Plan, seed: str, recipient: Recipient) -> list[Slot]:
    """Returns a paper's slots. A pool gives the member that this student has met least often."""
    fixed = Counter(pool.members[0].id for pool in plan.pools if len(pool.members) == 1)
    met_before = Counter(question.id for question in recipient.earlier)
    picked: Counter[str] = Counter()
    occurrences: Counter[str] = Counter()

    @cache
    def familiarity(member: Template, times_picked: int) -> tuple[int, ...]:
        tie_break = question_stream(seed, recipient, member, times_picked).of("pick").number
        times_asked = fixed[member.id] + times_picked
        would_be_a_copy = times_asked > 0 and not member.can_repeat
        return would_be_a_copy, times_asked, met_before[member.id], tie_break

    slots: list[Slot] = []
    for pool_index, pool in enumerate(plan.pools):
        for members in pool.groups or [pool.members] * pool.count:
            if len(pool.members) == 1:
                template = pool.members[0]
            else:
                template = min(members, key=lambda member: familiarity(member, picked[member.id]))
                picked[template.id] += 1
            slots.append(Slot(len(slots), pool_index, pool, template, occurrences[template.id]))
            occurrences[template.id] += 1
    return slots


def printed_order(slots: list[Slot], plan: Plan, seed: str, recipient: Recipient) -> list[int]:
    """Returns the slots' indices as the paper prints them. Shuffling stays within each section."""

    def place(slot: Slot) -> tuple[int, int]:
        stream = question_stream(seed, recipient, slot.template, slot.occurrence)
        return slot.pool.section or 0, stream.of("order").number

    return [slot.index for slot in (sorted(slots, key=place) if plan.shuffle else slots)]
