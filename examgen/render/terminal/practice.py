"""What practice says about an answer, and about the whole sitting."""

from collections.abc import Sequence
from fractions import Fraction

from rich.console import Console, Group, RenderableType

from examgen.record.exam import Exam, Part, Question
from examgen.render.shared.wording import Wording, explain
from examgen.render.terminal.layout import indented, literal
from examgen.render.terminal.prose import Prose
from examgen.render.terminal.questions import key_of, marked, show


def show_verdict(
    console: Console,
    exam: Exam,
    question: Question,
    part: Part,
    answer: str,
    share: Fraction,
    mistakes: Sequence[str],
) -> None:
    """Whether the answer was right, why not, and the key. The working is kept for after the last part."""
    prose, wording = Prose(exam), Wording(exam.settings)
    rows: list[RenderableType] = []
    if share == 1:
        rows.append(literal(f"✓ {wording.word('practice_right')}", "bold green"))
    elif share > 0:
        rows.append(literal(f"◐ {wording.word('verdict_partly_right')}.", "bold yellow"))
    elif answer:
        rows.append(literal(f"✗ {wording.word('practice_wrong')}", "bold red"))
    if len(answer) > 1 and part.type in ("choice", "true-false"):
        rows.append(indented(literal(wording.word("practice_only_one"))))
    if mistakes and not part.options:
        rows.append(indented(prose.option(explain(question, mistakes))))
    for option in part.options:
        why = f"{option.why} {'' if option.correct else explain(question, option.mistakes)}".strip()
        if why and option.label in answer and not option.correct:
            rows.append(marked(f"  {option.label}:", "bold", prose.option(why)))
    if share < 1 or not part.options:
        rows.append(marked(f"  {wording.word('right_answer')}:", "bold", key_of(prose, wording, part)))
    show(console, Group(*rows))


def show_mistakes(console: Console, exam: Exam, mistakes: Sequence[tuple[str, int]]) -> None:
    prose = Prose(exam)
    rows = [marked(f"  {times}×", "dim", prose.option(why)) for why, times in mistakes]
    show(console, Group(literal("Mistakes to watch for", "bold"), *rows))
