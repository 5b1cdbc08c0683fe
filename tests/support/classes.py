"""Small exams built by hand, and a way to grade text against them."""

import csv
from dataclasses import replace

import examgen
from examgen.record.blanks import Option, WrongAnswer
from examgen.record.codes import paper_code
from examgen.record.exam import Exam, Question, Student, Variant
from examgen.record.folder import save_exam
from examgen.record.parts import TYPES, Part
from examgen.record.settings import Scoring, Settings

STUDENTS = [
    Student(id="00123", name="Søren Example"),
    Student(id="00456", name="=Bea Example"),
    Student(id="789", name="Cy Example"),
]
CODES = [paper_code("1", bytes([number])) for number in range(6)]
FOREIGN = paper_code("2", b"")


def choice(key="B", *, type="choice", points=1, letters="ABCD", mistakes=None, statements=None):
    options = tuple(
        Option(
            label=letter,
            text=f"option {letter}",
            correct=letter in key,
            mistakes=tuple((mistakes or {}).get(letter, "").split()),
            statement=statements and statements[index],
        )
        for index, letter in enumerate(letters)
    )
    return TYPES[type](label="", points=points, answer=key, answer_text=key, options=options)


def multi(key="AC", **more):
    return choice(key, type="multi", **more)


def true_false(key="A", **more):
    return choice(key, type="true-false", letters="AB", **more)


def numeric(answer=45.8, tolerance=0.2, points=1, **wrong):
    wrong_answers = tuple(WrongAnswer(value=value, mistake=name) for name, value in wrong.items())
    return TYPES["numeric"](
        label="",
        points=points,
        answer=answer,
        answer_text=str(answer),
        tolerance=tolerance,
        wrong_answers=wrong_answers,
    )


def written(points=3):
    return TYPES["open"](label="", points=points, answer_text="A model answer.")


def question(name, *parts, slot=None, pool=None):
    named = [*(m for part in parts for o in part.options for m in o.mistakes)]
    named += [wrong.mistake for part in parts for wrong in part.wrong_answers]
    return Question(
        id=f"own/{name}",
        title=name.title(),
        slot=slot,
        pool=slot if pool is None else pool,
        text=f"The text of {name}.",
        parts=parts,
        solution=f"The solution of {name}.",
        mistakes={mistake: f"The reason for {mistake}." for mistake in named},
    )


def paper(code, student, *questions):
    """Numbers the questions, or bare parts, in the order given."""
    numbered = []
    for index, each in enumerate(questions):
        each = question(f"q{index + 1}", each) if isinstance(each, Part) else each
        letters = "abcdef" if len(each.parts) > 1 else [""]
        parts = [replace(p, label=f"Q{index + 1}{x}") for p, x in zip(each.parts, letters, strict=False)]
        place = {"slot": index, "pool": index} if each.slot is None else {}
        numbered.append(replace(each, parts=tuple(parts), **place))
    return Variant(code=code, student=student, questions=tuple(numbered))


def alike(*questions, students=(*STUDENTS, None)):
    """The same questions for three students and on one spare paper."""
    return [paper(code, student, *questions) for code, student in zip(CODES, students, strict=False)]


class Class:
    """An exam's folder. In responses, `{0}` stands for the first of `CODES`."""

    def __init__(self, root, papers, settings=None, **scoring):
        self.root, self.folder = root, root / "exam"
        self.folder.mkdir()
        self.grades = self.folder / "staff" / "grades"
        self.exam = Exam(
            seed="1", settings=settings or Settings(scoring=Scoring(**scoring)), variants=tuple(papers)
        )
        save_exam(self.exam, self.folder)

    def write(self, name, text):
        (self.root / name).write_text(text.format(*CODES), encoding="utf-8")
        return self.root / name

    def grade(self, responses, fixes=None, **options):
        if fixes is not None:
            options["corrections"] = self.write("corrections.yaml", fixes)
        options = {"feedback": False, "allow_absent": True} | options
        return examgen.grade(self.folder, self.write("responses.csv", responses), **options)

    def points(self, responses, fixes=None, **options):
        return [result.points for result in self.grade(responses, fixes, **options).results]

    def rows(self, name="grades.csv"):
        with (self.grades / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))


def messages(grading):
    return "\n".join(map(str, grading.problems))
