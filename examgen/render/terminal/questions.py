"""A question and its solution, whole or part by part. Each piece ends with a blank line."""

from rich.console import Console, Group, RenderableType
from rich.text import Text

from examgen.record.exam import Exam, Question
from examgen.record.parts import Part
from examgen.render.shared.wording import Wording, label
from examgen.render.terminal.layout import Hanging, indented, literal, marked, show
from examgen.render.terminal.prose import Prose


def show_question(console: Console, exam: Exam, question: Question) -> None:
    show_stem(console, exam, question)
    for part in question.parts:
        show_part(console, exam, question, part)


def show_stem(console: Console, exam: Exam, question: Question, *, title: bool = True) -> None:
    """Shows the text that the parts share. A title can hint at the answer, which is why papers have none."""
    if title and question.title:
        show(console, literal(question.title, "bold"))
    if question.text.strip():
        show(console, Prose(exam).text(question.text))


def show_part(console: Console, exam: Exam, question: Question, part: Part) -> None:
    """Shows what is asked, with the options and nothing of the key."""
    prose, hint = Prose(exam), Wording(exam.settings).hint(part)
    pieces = [prose.text(part.text)] if part.text.strip() else []
    pieces += [literal(hint, "italic")] if hint else []
    if options := part.printed_options:
        pieces.append(Group(*(marked(f"  {o.label}", "bold", prose.option(o.text)) for o in options)))
    if len(part.blanks) > 1:
        pieces.append(indented(_blanks(prose, part)))
    _show_under(console, question, part, pieces)


def _blanks(prose: Prose, part: Part) -> RenderableType:
    """Returns the blanks' numbers, in the rows of their grid or else each with its label."""
    if not (width := part.grid_width):
        return Group(*(prose.option(caption) for ((caption, _),) in part.rows))
    tags = [f"{tag:<6}" for tag, _ in part.tagged_blanks]
    return Group(*(literal("".join(tags[at : at + width]).rstrip()) for at in range(0, len(tags), width)))


def show_solution(console: Console, exam: Exam, question: Question) -> None:
    show_working(console, exam, question)
    for part in question.parts:
        show_answer(console, exam, question, part)
    if question.see.strip():
        show(
            console,
            marked(Wording(exam.settings).word("see") + ":", "dim", Prose(exam).option(question.see)),
        )


def show_working(console: Console, exam: Exam, question: Question) -> None:
    """Shows the worked solution that the parts share. It may give away any of their answers."""
    if question.solution.strip():
        show(console, literal(Wording(exam.settings).word("solution"), "bold cyan"))
        show(console, Prose(exam).text(question.solution))


def show_answer(console: Console, exam: Exam, question: Question, part: Part) -> None:
    """Shows one part's own solution and key, with the reasons, the mistakes and the rubric."""
    prose, wording = Prose(exam), Wording(exam.settings)
    pieces = [prose.text(part.solution)] if part.solution.strip() else []
    pieces.append(marked(wording.word("answer") + ":", "bold green", key_of(prose, wording, part)))
    reasons = [
        marked(f"{'✓' if option.correct else ' '} {name}", "bold", prose.option(option.why))
        for name, option in part.reasons
    ]
    texts = {option.label: option.text for option in part.printed_options}
    mistakes = [
        marked(f"  {answer}", "bold", prose.option(_with_value(texts[answer], why)))
        if answer in texts
        else indented(prose.option(f"{answer}: {why}"))
        for answer, why in wording.wrong_answers(question, part)
    ]
    rubric = [marked(f"  {wording.points(c.points)}:", "bold", prose.option(c.text)) for c in part.rubric]
    for heading, rows in (("reasons", reasons), ("wrong_answers", mistakes), ("rubric", rubric)):
        if rows:
            pieces.append(Group(literal(wording.word(heading), "dim"), *rows))
    _show_under(console, question, part, pieces)


def key_of(prose: Prose, wording: Wording, part: Part) -> RenderableType:
    right = [option for option in part.printed_options if option.correct]
    if not right:
        has_no_right_option = part.is_bubbled and not part.key
        return prose.option(
            part.answer_text if has_no_right_option and part.answer_text else wording.key(part)
        )
    return Group(*(marked(option.label, "bold", prose.option(option.text)) for option in right))


def _with_value(value: str, why: str) -> str:
    return f"{value}: {why}" if len(value) <= 40 and "\n" not in value else why


def _show_under(console: Console, question: Question, part: Part, pieces: list[RenderableType]) -> None:
    """Shows the pieces, beside the part's letter if the question has several parts."""
    if pieces:
        body = Group(*[each for piece in pieces for each in (Text(), piece)][1:])
        letter = part.label.removeprefix(label(question)) or part.label
        show(console, Hanging(literal(f"({letter}) ", "bold"), body) if len(question.parts) > 1 else body)
