"""Writing each paper and its solution as a text file, for HTML, Markdown and LaTeX."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Protocol

from examgen.files.replacing import replacing
from examgen.progress import Progress
from examgen.record.exam import Exam, Question, Variant
from examgen.record.folder import HANDOUT, STAFF
from examgen.record.parts import Part
from examgen.render.figures import Drawing
from examgen.render.figures.files import file_contents
from examgen.render.reports.key import write_key_csv
from examgen.render.shared.render_options import RenderOptions
from examgen.render.shared.sharing import write_in_parallel
from examgen.render.shared.unprintable import naming_holders
from examgen.render.shared.wording import Wording, explain
from examgen.text.markdown import parse_option, plain_text

_LETTERS_A_ROW, _LETTERS_BETWEEN_OPTIONS = 85, 7

FIGURES = "figures/"
"""Where figures lie, beside the documents that show them."""

PLACES = {False: HANDOUT / "papers", True: STAFF / "solutions"}
"""The folder of a document, by whether it is solved."""


class DocumentWriter(Protocol):
    def document(self, variant: Variant, *, solved: bool) -> tuple[str, dict[str, Drawing]]:
        """Returns a paper or its solution, and the figure files that it needs."""


NewWriter = Callable[[Exam, RenderOptions], DocumentWriter]


def write_papers(
    new_writer: NewWriter,
    extension: str,
    exam: Exam,
    folder: Path,
    options: RenderOptions,
    progress: Progress,
) -> list[str]:
    """Writes all papers and solutions, and returns the notes for the user.

    Nothing is written before all is made, so a refusal leaves the folder as it was.
    """
    files: dict[Path, bytes] = {}
    figures: dict[str, Drawing] = {}
    write = partial(_paper_and_solution, new_writer)
    with closing(write_in_parallel(write, exam, options, exam.variants)) as written:
        for done, (variant, documents) in enumerate(zip(exam.variants, written, strict=True), start=1):
            for place, (text, drawings) in documents.items():
                files[place / f"{variant.code}.{extension}"] = text.encode("utf-8")
                figures |= {str(place / FIGURES / file): drawing for file, drawing in drawings.items()}
            progress(f"Papers and solutions (.{extension})", done, len(exam.variants))
    files |= {Path(file): content for file, content in file_contents(figures).items()}
    for path, content in files.items():
        with replacing(folder / path) as draft:
            draft.write_bytes(content)
    write_key_csv(exam, folder)
    return notes_on_sheets(exam)


def _paper_and_solution(
    new_writer: NewWriter, exam: Exam, options: RenderOptions
) -> Callable[[Variant], dict[Path, tuple[str, dict[str, Drawing]]]]:
    """Returns a function that writes a variant's two documents, by their folders."""
    writer = new_writer(exam, options)

    def documents(variant: Variant) -> dict[Path, tuple[str, dict[str, Drawing]]]:
        with naming_holders([variant]):
            return {place: writer.document(variant, solved=solved) for solved, place in PLACES.items()}

    return documents


def remembering(**filters: Callable[[str], str]) -> dict[str, Callable[[str], str]]:
    """Returns the filters with caches: a solution repeats its paper, and papers repeat each other."""
    return {name: lru_cache(maxsize=2048)(write) for name, write in filters.items()}


def notes_on_sheets(exam: Exam) -> list[str]:
    return ["Answer sheets are part of the PDF papers only."] if exam.settings.answer_sheet else []


def template_names(exam: Exam) -> dict[str, object]:
    """Returns what the templates of HTML, Markdown, LaTeX and Word can use."""
    # Only a PDF paper has an answer sheet, so the instructions of these must not refer to one.
    settings = replace(exam.settings, answer_sheet=False)
    wording = Wording(settings)

    def explanations(question: Question, part: Part) -> list[tuple[str, list[tuple[str, str]]]]:
        """Returns the lists below a solution: each one's title, and its rows as Markdown."""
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
    """Returns the a of Q3a."""
    return part.label.lstrip("Q0123456789")


def _fits_a_row(part: Part) -> bool:
    """Returns whether the options are short enough to stand side by side."""
    texts = [option.text for option in part.printed_options]
    return not any("\n" in text for text in texts) and sum(map(_room_for, texts)) <= _LETTERS_A_ROW


@lru_cache(maxsize=4096)
def _room_for(option: str) -> int:
    return len(plain_text(parse_option(option))) + _LETTERS_BETWEEN_OPTIONS
