"""An exam that is made from one question file, for grading answers to it."""

import csv

import yaml

import examgen


class OneQuestion:
    def __init__(self, root, text, *, papers=1, formats=("md",), seed="1", **settings):
        self.root, self.folder, self.file = root, root / "exam", root / "question.yaml"
        self.file.write_text(text, encoding="utf-8")
        plan = root / "exam.yaml"
        plan.write_text(yaml.safe_dump({"questions": ["question.yaml"], **settings}), encoding="utf-8")
        made = examgen.make([plan], out=self.folder, n=papers, seed=seed, formats=list(formats))
        self.exam, self.notes = made.exam, " ".join(made.notes)
        self.questions = [paper.questions[0] for paper in self.exam.variants]
        self.parts = [question.parts[0] for question in self.questions]
        self.part = self.parts[0]

    def grade(self, *answers, corrections=None, columns=None, feedback=False):
        """Grades a sheet of the first paper for each answer. Spaces separate an answer's cells."""
        with (path := self.root / "responses.csv").open("w", encoding="utf-8", newline="") as file:
            rows = ([self.exam.variants[0].code, f"s{n}", *each.split(" ")] for n, each in enumerate(answers))
            csv.writer(file).writerows([["code", "student", *(columns or self.part.columns)], *rows])
        if corrections:
            entries = [{"question": "Q1", "reason": "Decided later.", **each} for each in corrections]
            (self.folder / "staff/corrections.yaml").write_text(yaml.safe_dump(entries), encoding="utf-8")
        return examgen.grade(self.folder, path, feedback=feedback)

    def marks(self, *answers, **options):
        """Returns each answer's points, and the mistakes that it shows."""
        results = sorted(self.grade(*answers, **options).results, key=lambda result: result.who)
        return [(each.marks[0].points, *each.marks[0].mistakes) for each in results if each.marks]

    def repair(self, text):
        (self.folder / "staff/repaired.yaml").write_text(text, encoding="utf-8")
        return [{"solve_with": "repaired.yaml"}]

    def feedback(self, answer, **options):
        """Returns the text of the feedback on an answer."""
        from pypdfium2 import PdfDocument

        self.grade(answer, feedback=True, **options)
        (path,) = (self.folder / "staff/grades/feedback").glob("*.pdf")
        pages = PdfDocument(path.read_bytes())
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())
