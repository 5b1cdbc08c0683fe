"""Choosing which statements of a pool a paper shows."""

from collections.abc import Collection, Sequence
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from examgen import limits
from examgen.questions.chain import Chain
from examgen.questions.template import (
    MOST_IN_A_PLAIN_LIST,
    USUAL_OPTIONS,
    PartTemplate,
    Picking,
    Statement,
    Template,
)
from examgen.questions.values import NoAnswer
from examgen.record.exam import Question
from examgen.record.parts import Part
from examgen.text.option_references import names_these

_TRIES = 30


class Pick(NamedTuple):
    """A statement, and whether it is a right option."""

    statement: Statement
    is_key: bool


def is_key(statement: Statement, part: PartTemplate, chain: Chain) -> bool:
    """Returns whether the statement is true, or under `find: false` whether it is false."""
    assert statement.correct
    wanted = part.offer.find or statement.says_none or statement.says_all
    truth = statement.fixed_truth
    return (chain.holds(statement.correct) if truth is None else truth) == wanted


def keys_among(shown: Sequence[Statement], part: PartTemplate, chain: Chain) -> set[Statement]:
    """Returns the right options among statements that are printed in this order.

    Where one is to be chosen and "Both A and B" holds along with A and B, it alone is right.
    """
    keys = {each for each in shown if each.correct and is_key(each, part, chain)}
    if part.offer.picking is Picking.ONE_KEY and len(keys) > 1:
        letters = dict(zip(shown, ascii_uppercase, strict=False))
        keys = {key for key in keys if _covers(key, {letters.get(each, "") for each in keys - {key}})} or keys
    return keys or {each for each in shown if not each.correct}


def require_enough_statements(part: PartTemplate, chain: Chain) -> None:
    """Raises NoAnswer if this draw leaves too few true or false statements to show."""
    if part.offer.statements:
        pick_statements(part, chain, Random(0), set())


def statements_in(questions: Sequence[Question], template: Template) -> set[Statement]:
    """Returns the template's statements that these earlier draws of it showed."""
    return {
        statement
        for question in questions
        for part, shown in zip(template.parts, question.parts, strict=False)
        for statement in part.offer.statements
        if _shows(shown, statement)
    }


def _shows(part: Part, statement: Statement) -> bool:
    """Returns whether the part printed the statement, by its id or its text.

    The file may have gained statements since, which renumbers the others.
    """
    text = statement.text.source.strip()
    return any(option.statement == statement.id or part.shows(option, text) for option in part.options)


def pick_statements(
    part: PartTemplate, chain: Chain, random: Random, shown_topics: set[str], met: Collection[Statement] = ()
) -> list[Pick]:
    """Returns the statements to show, in the file's order, with as few as possible of those already `met`.

    `shown_topics` has the `about` tags of the earlier parts, and gets this one's.
    """
    if part.offer.shows_all:
        return _whole_list(part, chain)
    judged = [Pick(each, is_key(each, part, chain)) for each in part.offer.statements if each.correct]
    pool = [pick for pick in judged if not pick.statement.last]
    pinned = [pick for pick in judged if pick.statement.last]
    if any(pick.is_key and pick.statement.says_all for pick in pinned):
        return _all_of_them(part, pool, pinned, random)
    if any(pick.is_key and pick.statement.says_none for pick in pinned):
        pool = [pick for pick in pool if not pick.is_key]
    fallbacks = [each for each in part.offer.statements if not each.correct]
    is_single = part.offer.picking is Picking.ONE_STATEMENT
    count = _shown_count(part, judged, pool, len(pinned), len(fallbacks))
    room = count - len(pinned) - len(fallbacks)
    keys = _key_count(part, random, room, count, any(pick.is_key for pick in pinned), bool(fallbacks))

    least = room if part.offer.show or is_single else 1
    best: list[Pick] = []

    def merit(picks: list[Pick]) -> tuple[int, int]:
        return len(picks), -sum(pick.statement in met for pick in picks)

    for attempt in range(_TRIES):
        taken = shown_topics if attempt < _TRIES // 2 else set()
        picks = _filled(part, random.sample(pool, len(pool)), keys, room, set(taken), met)
        has_key = any(pick.is_key for pick in picks + pinned) or fallbacks or is_single
        if has_key and merit(picks) > merit(best):
            best = picks
        # Another try may get round a tag that keeps out a new statement.
        if len(best) == min(room, len(pool)) and (merit(best)[1] == 0 or attempt >= _TRIES // 2 - 1):
            break
    if len(best) < least or (not is_single and len(best) + count - room < 2):
        fix = "Add statements of both kinds, or lower `show`."
        raise NoAnswer("there are too few true or false statements to show", fix, part.offer.place)
    if any(pick.statement.says_all for pick in pinned):
        best = _with_a_wrong_one(best, pool, random)
    _require_consistent(part, best, pinned)
    shown_topics.update(pick.statement.about for pick in best if pick.statement.about)
    no_other_key = not any(pick.is_key for pick in best + pinned)
    best += pinned + [Pick(each, no_other_key) for each in fallbacks]
    return sorted(best, key=lambda pick: part.offer.statements.index(pick.statement))


def _with_a_wrong_one(picks: list[Pick], pool: list[Pick], random: Random) -> list[Pick]:
    """Returns the picks with a wrong statement among them, so that "All of the above" is wrong too."""
    if len(picks) < 2 or not all(pick.is_key for pick in picks):
        return picks
    tags = {pick.statement.about for pick in picks[:-1]} - {None}
    wrong = [pick for pick in pool if not pick.is_key and pick.statement.about not in tags]
    return [*picks[:-1], random.choice(wrong)] if wrong else picks


def _require_consistent(part: PartTemplate, picks: list[Pick], pinned: list[Pick]) -> None:
    """Raises NoAnswer if the statements that stay last contradict the key."""
    others = [pick for pick in picks + pinned if not (pick.statement.says_all or pick.statement.says_none)]
    if part.offer.picking is Picking.ONE_KEY and sum(pick.is_key for pick in picks + pinned) > 1:
        fix = "Set `correct: true` on one of those that stay last, or use `type: multi`."
        raise NoAnswer("several options are right", fix, part.offer.place)
    if any(pick.statement.says_all for pick in pinned) and all(pick.is_key for pick in others):
        fix = "Add a wrong statement, raise `show`, or make its `correct` agree with theirs."
        raise NoAnswer(
            "'All of the above' is wrong, but every statement above it is right", fix, part.offer.place
        )


def _shown_count(
    part: PartTemplate, judged: list[Pick], pool: list[Pick], pinned: int, fallbacks: int
) -> int:
    """Returns how many statements to show, with the pinned ones and "none of the above" among them."""
    if part.offer.picking is Picking.ONE_STATEMENT:
        return 1
    if part.offer.show:
        return part.offer.show
    count = (
        len(part.offer.statements)
        if _is_plain_list(part, judged)
        else min(USUAL_OPTIONS, len(part.offer.statements))
    )
    fillers = sum(not pick.is_key for pick in pool)
    if fallbacks and fillers and part.offer.picking is Picking.ONE_KEY:
        # The list must not be shorter just when "none of the above" is the key.
        return min(count, pinned + fallbacks + fillers)
    return count


def _whole_list(part: PartTemplate, chain: Chain) -> list[Pick]:
    """Returns every statement, for a list in which one names others."""
    keys = keys_among(part.offer.statements, part, chain)
    if part.offer.picking is Picking.ONE_KEY and len(keys) > 1:
        fix = "Set `correct: true` on the key alone. Write letters that are no options as math: $A$."
        message = "several options are right, and all are shown as one names others"
        raise NoAnswer(message, fix, part.offer.place)
    if not keys or len(part.offer.statements) > limits.OPTIONS:
        fix = (
            f"An option names others, so all are shown: list at most {limits.OPTIONS}, with a key among them."
        )
        raise NoAnswer("these options cannot be shown as they stand", fix, part.offer.place)
    return [Pick(each, each in keys) for each in part.offer.statements]


def _covers(statement: Statement, letters: set[str]) -> bool:
    """Returns whether the statement says that the options with these letters hold."""
    return statement.says_all or names_these(statement.text.source, letters)


def _all_of_them(part: PartTemplate, pool: list[Pick], pinned: list[Pick], random: Random) -> list[Pick]:
    """Returns the statements to show when "All of the above" is the key. All must hold."""
    if part.offer.picking is not Picking.ONE_KEY or not all(pick.is_key for pick in pool):
        fix = "Use it in a `choice` question, and make its `correct` agree with theirs."
        raise NoAnswer(
            "'All of the above' is the key, but the other statements do not agree", fix, part.offer.place
        )
    ends = [*pinned, *(Pick(each, False) for each in part.offer.statements if not each.correct)]
    room = (part.offer.show or max(USUAL_OPTIONS, len(ends) + 2)) - len(ends)
    shown = [Pick(pick.statement, False) for pick in random.sample(pool, max(0, min(room, len(pool))))]
    return sorted(shown + ends, key=lambda pick: part.offer.statements.index(pick.statement))


def _is_plain_list(part: PartTemplate, judged: list[Pick]) -> bool:
    """Returns whether the statements are few and have one key, so that all are shown."""
    tagged = any(each.about for each in part.offer.statements)
    return (
        not tagged
        and len(part.offer.statements) <= MOST_IN_A_PLAIN_LIST
        and sum(pick.is_key for pick in judged) == 1
    )


def _key_count(
    part: PartTemplate, random: Random, room: int, count: int, pinned_key: bool, fallback: bool
) -> int:
    """Returns at random how many keys to take from the pool, which fills `room` of `count` places."""
    if part.offer.picking is Picking.ONE_STATEMENT:
        return random.randrange(2)
    if part.offer.picking is Picking.ANY_KEYS:
        return random.randrange(0 if fallback else 1, 2 ** max(room, 1)).bit_count()
    return 0 if pinned_key or (fallback and random.randrange(count) == 0) else 1


def _filled(
    part: PartTemplate,
    shuffled: list[Pick],
    keys: int,
    room: int,
    taken: set[str],
    met: Collection[Statement],
) -> list[Pick]:
    """Returns up to `room` statements with about `keys` keys. Where one option is right, never more."""
    picks: list[Pick] = []
    new = [pick for pick in shuffled if pick.statement not in met]
    new_first = new + [pick for pick in shuffled if pick.statement in met]

    def take(waiting: list[Pick], as_key: bool, until: int) -> None:
        for pick in waiting:
            about = pick.statement.about
            if len(picks) < until and pick.is_key == as_key and about not in taken and pick not in picks:
                picks.append(pick)
                taken.update([about] if about else [])

    if part.offer.picking is not Picking.ONE_STATEMENT:
        take(new_first, True, min(keys, 1))
    for waiting in (new, new_first):
        take(waiting, True, keys)
        take(waiting, False, room)
        if part.offer.picking is not Picking.ONE_KEY:
            take(waiting, True, room)
    return picks
