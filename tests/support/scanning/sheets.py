"""Exams with answer sheets, built by hand and printed."""

import numpy as np
from support.papers import exam_of, write_pdfs
from support.scanning.scans import Printed

from examgen.grading.scan.pages import count_pages, pages_of
from examgen.grading.scan.reader import Reader
from examgen.record.blanks import Criterion, Option
from examgen.record.exam import Question
from examgen.record.folder import save_exam
from examgen.record.parts import TYPES
from examgen.render.shared.sheet_layout import with_answer_sheets


def item(number, type="choice", options=5, points=1, rubric=()):
    """The key of a choice is B."""
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:options]
    fields = {
        "numeric": {"answer": 1.5},
        "open": {"rubric": tuple(Criterion(points=each, text="A step") for each in rubric)},
    }
    listed = tuple(Option(label=letter, text=letter.lower(), correct=letter == "B") for letter in letters)
    part = TYPES[type](label=f"Q{number}", points=points, **fields.get(type, {"options": listed}))
    return Question(
        id=f"own/q{number}", title="", text="Which?", slot=number - 1, pool=number - 1, parts=(part,)
    )


def mixed_paper(count, seed):
    kinds = [{}] * 6 + [{"type": "multi"}] * 2 + [{"options": 4}, {"type": "true-false", "options": 2}]
    chosen = np.random.default_rng(seed).choice(kinds, count - 2)
    questions = [item(number, **kind) for number, kind in enumerate(chosen, start=1)]
    return [*questions, item(count - 1, "numeric", points=2 / 3), item(count, "open", points=2.5)]


class PrintedExam:
    def __init__(self, folder, *papers, **settings):
        self.folder = folder
        self.exam = with_answer_sheets(exam_of(*papers, answer_sheet=True, **settings))
        self.codes = [variant.code for variant in self.exam.variants]
        write_pdfs(self.exam, folder)
        save_exam(self.exam, folder)

    def page(self, paper=0, number=1):
        """Returns a fresh print of one page of an answer sheet, and its fields."""
        variant = self.exam.variants[paper]
        pages = self.exam.sheets[variant.sheet].pages
        pdf = self.folder / "handout" / "papers" / f"{variant.code}.pdf"
        return Printed(pdf, 2 * (number - len(pages)) - 1), pages[number - 1].fields

    def read(self, content, **options):
        """Returns what is read from a file of one page with these bytes."""
        path = self.folder / "scan"
        path.write_bytes(content)
        [page] = pages_of(path, count_pages(path))
        return Reader(self.exam, **options).read(page)
