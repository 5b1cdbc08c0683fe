"""Keeping papers equally long: a topic draws among questions of one length, difficulty and type."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from examgen.errors import Problem
from examgen.questions.plans import Plan, Pool
from examgen.questions.template import Template
from examgen.randomizer.recipients import Recipient

LONGEST_TO_SHORTEST = 1.15

Group = tuple[Template, ...]
"""Questions that are alike, so that any of them may fill a slot."""


def with_like_questions(plan: Plan, recipients: Sequence[Recipient]) -> Plan:
    """Returns the plan with a group of like questions chosen for each slot of a topic."""
    used = Counter(pool.members[0] for pool in plan.pools if len(pool.members) == 1)
    histories = {frozenset(question.id for question in recipient.earlier) for recipient in recipients}
    slots_filled: Counter[Group] = Counter()

    def choose(groups: list[Group], usual_minutes: float) -> Group:
        def merit(group: Group) -> tuple[float, ...]:
            taken = slots_filled[group] + sum(used[member] for member in group)
            most_met = max(sum(member.id in met for member in group) for met in histories)
            unused = len(group) - taken % len(group)
            return (
                taken < len(group) or any(member.can_repeat for member in group),
                -(taken // len(group)),  # A question comes twice only after all others have come.
                unused > most_met,  # In a resit, every student can get one that is new to them.
                unused,
                any(member.varies for member in group),
                -abs(_minutes(group[0]) - usual_minutes),
            )

        best = max(groups, key=merit)
        slots_filled[best] += 1
        return best

    def narrowed(pool: Pool) -> Pool:
        groups, usual_minutes = like_groups(pool.members), median(map(_minutes, pool.members))
        chosen = tuple(choose(groups, usual_minutes) for _ in range(pool.count))
        return replace(pool, groups=chosen)

    pools = (narrowed(pool) if pool.topic and len(pool.members) > 1 else pool for pool in plan.pools)
    return replace(plan, pools=tuple(pools))


def like_groups(members: Sequence[Template]) -> list[Group]:
    """Divides questions into groups of like ones, the largest first."""
    groups = []
    left = list(members)
    while left:
        # Members of one kind would all start the same group.
        firsts = {(each.type, each.keys.difficulty, _minutes(each)): each for each in left}.values()
        groups.append(max((tuple(m for m in left if _can_join(m, first)) for first in firsts), key=len))
        grouped = set(groups[-1])
        left = [member for member in left if member not in grouped]
    return groups


def _can_join(member: Template, shortest: Template) -> bool:
    return (
        member.type == shortest.type
        and member.keys.difficulty == shortest.keys.difficulty
        and _minutes(shortest) <= _minutes(member) <= LONGEST_TO_SHORTEST * _minutes(shortest)
    )


def _minutes(template: Template) -> float:
    """Returns the question's length. Those that state none get 0, and so count as equally long."""
    return template.keys.minutes or 0


def notes_on_pools(plan: Plan) -> Iterator[Problem]:
    """Yields a note for each topic that was narrowed, and for each pool that makes papers unequal."""
    for pool in plan.pools:
        if pool.groups and len(drawn := pool.drawn_members) < len(pool.members):
            yield Problem(
                f"so that all papers are alike, the topic '{pool.topic}' draws from {len(drawn)} of its "
                f"{len(pool.members)} questions: {_described(drawn)}",
                "To draw from others, narrow it with `type` and `difficulty`, or list a `pool`.",
                pool.place,
            )
        elif not pool.groups and pool.count % len(pool.members) and len(like_groups(pool.members)) > 1:
            yield Problem(
                f"the questions of this pool are unlike, and so are the papers: {_described(pool.members)}",
                "Pool questions of one type and difficulty, whose minutes are within 15%.",
                pool.place,
            )


def _described(members: Sequence[Template]) -> str:
    def facts(member: Template) -> str:
        length = f"{member.keys.minutes:g} min" if member.keys.minutes else "no minutes given"
        return f"{length}, {member.keys.difficulty}, {member.type}"

    ids: dict[str, list[str]] = {}
    for member in members:
        ids.setdefault(facts(member), []).append(member.id)
    return "; ".join(f"{', '.join(names)} ({kind})" for kind, names in ids.items())
