"""Writing each paper and its solution as a text file, for HTML, Markdown and LaTeX."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from examgen.progress import Progress
from examgen.record.exam import Exam, Question, Variant
from examgen.record.folder import HANDOUT, STAFF, replacing
from examgen.record.parts import Part
from examgen.render.figures.files import FigureFiles
from examgen.render.reports.key import write_key_csv
from examgen.render.shared.wording import Wording, explain
from examgen.text.markdown import parse_option, plain_text

FIGURES = "figures/"
"""Where figures lie, beside the documents that show them."""

Document = Callable[[Variant], str]


def write_papers(
    exam: Exam,
    folder: Path,
    extension: str,
    progress: Progress,
    start: Callable[[bool], tuple[Document, FigureFiles | None]],
) -> list[str]:
    """`start(solved)` gives what writes the papers or the solutions, and the files that it fills.

    Nothing is written before all is made, so a refusal leaves the folder as it was.
    """
    files: dict[Path, bytes] = {}
    for solved, place in ((False, folder / HANDOUT / "papers"), (True, folder / STAFF / "solutions")):
        document, figures = start(solved)
        for done, variant in enumerate(exam.variants, start=1 + solved * len(exam.variants)):
            files[place / f"{variant.code}.{extension}"] = document(variant).encode("utf-8")
            progress(f"Papers and solutions (.{extension})", done, 2 * len(exam.variants))
        files |= {
            place / FIGURES / name: image for name, image in (figures.content if figures else {}).items()
        }
    for path, content in files.items():
        with replacing(path) as draft:
            draft.write_bytes(content)
    write_key_csv(exam, folder)
    return notes_on_sheets(exam)


def notes_on_sheets(exam: Exam) -> list[str]:
    return ["Answer sheets are part of the PDF papers only."] if exam.settings.answer_sheet else []


def template_names(exam: Exam) -> dict[str, object]:
    """What the templates of HTML, Markdown, LaTeX and Word can use."""
    # Only a PDF paper has an answer sheet, so the instructions of these must not refer to one.
    settings = replace(exam.settings, answer_sheet=False)
    wording = Wording(settings)

    def explanations(question: Question, part: Part) -> list[tuple[str, list[tuple[str, str]]]]:
        """The lists below a solution: each one's title, and its rows as Markdown."""
        lists = {
            "rubric": [(wording.amount(each.points), each.text) for each in part.rubric],
            "reasons": [(name, option.why) for name, option in part.reasons],
            "wrong_answers": wording.wrong_answers(question, part),
        }
        return [(wording.word(title), rows) for title, rows in lists.items() if rows]

    return {
        "settings": settings,
        "wording": wording,
        "explain": explain,
        "explanations": explanations,
        "letter": part_letter,
        "fits_a_row": _fits_a_row,
    }


def part_letter(part: Part) -> str:
    """The a of Q3a."""
    return part.label.lstrip("Q0123456789")


def _fits_a_row(part: Part) -> bool:
    """Whether the options are short enough to stand side by side."""
    texts = [plain_text(parse_option(option.text)) for option in part.printed_options]
    return sum(len(text) + 7 for text in texts) <= 85 and not any(
        "\n" in each.text for each in part.printed_options
    )
