"""What practice says about an answer, and about the whole sitting."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction

from rich.console import Console, Group, RenderableType

from examgen.record.blanks import AnyOf, OneOf, Option, Options
from examgen.record.exam import Exam, Question
from examgen.record.following import Followed
from examgen.record.parts import Part
from examgen.render.shared.wording import Wording
from examgen.render.terminal.layout import Grid, indented, literal, marked, show
from examgen.render.terminal.prose import Prose
from examgen.render.terminal.questions import key_of


def show_verdict(
    console: Console,
    exam: Exam,
    question: Question,
    part: Part,
    answers: Sequence[str],
    share: Fraction,
    mistakes: Sequence[str],
    followed: Followed | None = None,
) -> None:
    """Shows whether the answer was right, why not, and the key. The working waits for the last part."""
    prose, wording = Prose(exam), Wording(exam.settings)
    accepted = part.with_own_credits()
    rows: list[RenderableType] = []
    if share == 1:
        rows.append(literal(f"✓ {wording.word('practice_right')}", "bold green"))
    elif share > 0:
        rows.append(literal(f"◐ {wording.word('verdict_partly_right')}.", "bold yellow"))
    elif any(answers):
        rows.append(literal(f"✗ {wording.word('practice_wrong')}", "bold red"))
    if followed:
        rows.append(indented(prose.option(wording.following(followed))))
    judged = followed.part if followed and followed.marked else part
    if mistakes and not part.is_bubbled:
        why = wording.why_wrong(question, mistakes, accepted.credit(tuple(mistakes)), part)
        rows.append(indented(prose.option(why)))
    for (tag, blank), answer in zip(judged.tagged_blanks, answers, strict=True):
        if isinstance(blank, OneOf) and len(answer) > 1:
            rows.append(indented(literal(tag + wording.word("practice_only_one"))))
        for option in _misjudged(blank, answer) if isinstance(blank, Options) else ():
            credit, made = option.diagnosis(accepted)
            why = f"{option.why} {wording.why_wrong(question, made, credit)}".strip()
            if isinstance(blank, AnyOf):
                how = wording.word("practice_missed" if option.correct else "practice_wrongly_chosen")
                rows.append(marked(f"  {how}: {tag}{option.label}", "bold", prose.option(option.text)))
                rows += [indented(indented(prose.option(why)))] if why else []
            elif why:
                rows.append(marked(f"  {tag}{option.label}:", "bold", prose.option(why)))
    if share < 1 or followed or not part.is_bubbled:
        rows.append(marked(f"  {wording.word('right_answer')}:", "bold", key_of(prose, wording, part)))
    show(console, Group(*rows))


def _misjudged(blank: Options, letters: str) -> list[Option]:
    """Returns the wrong options among these letters and, in a `multi`, the right ones that are missing."""
    if isinstance(blank, AnyOf):
        return blank.misjudged(letters) if letters else []
    return [option for letter in letters for option in blank.misjudged(letter)]


def show_mistakes(console: Console, exam: Exam, mistakes: Sequence[tuple[str, int]]) -> None:
    prose = Prose(exam)
    rows = [marked(f"  {times}×", "dim", prose.option(why)) for why, times in mistakes]
    show(console, Group(literal("Mistakes to watch for", "bold"), *rows))


def show_topics(console: Console, topics: Mapping[str, Sequence[float]], weak: Collection[str]) -> None:
    """Shows how each topic's recent answers went. `topics` has their shares of the points."""
    rows = [
        [
            literal(topic),
            literal(f"{shares.count(1)} of {len(shares)} right"),
            literal("weak" * (topic in weak), "yellow"),
        ]
        for topic, shares in topics.items()
    ]
    table = indented(Grid(rows, ["left"] * 3, has_header=False))
    show(console, Group(literal("Your latest answers in each topic", "bold"), table))
