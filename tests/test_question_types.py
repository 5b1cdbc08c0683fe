"""What every question type must do. A new type joins by getting an example."""

import csv
import re
from dataclasses import replace
from decimal import Decimal

import pytest
from support.platforms import read_canvas, read_moodle

import examgen
from examgen.questions.loading import load_question
from examgen.randomizer.rekey import rekey
from examgen.randomizer.writer import Writer
from examgen.record.blanks import Number
from examgen.record.checksums import checksums_of
from examgen.record.part_types import TYPE_NAMES
from examgen.render.formats.table import FORMATS
from examgen.render.shared.wording import Wording

SHARED = """
text: Take the NUMBER << a >>.
draw:
  a: uniform(2, 9, decimals=2)
steps:
  share: a / 7
mistakes:
  upside-down: {why: The fraction is upside down., instead: {share: 7 / a}, credit: 0.25}
"""
STATEMENTS = """
options:
  - {text: It is positive., correct: true, why: It is at least 2.}
  - {text: It is below 10., correct: true}
  - {text: It is above 10., correct: false, why: It is at most 9.}
  - {text: It is above 5., correct: share > 5 / 7}
"""
# Each name starts with the type's.
EXAMPLES = {
    "choice": "answer: share",
    "choice_of_statements": STATEMENTS,
    "multi": STATEMENTS,
    "true-false": "answer: share > 0.8",
    "true-false_of_statements": STATEMENTS,
    "numeric": "answer: share",
    "numeric_with_decimals": "answer: share\ndecimals: 2",
    "numeric_with_a_tolerance": "answer: share\ntolerance: 0.00001",
    "numeric_exact": "answer: round(700 * share)",
    "numeric_vector": "answer: '[share, 0, 1200, -share / 1000]'",
    "numeric_matrix": "answer: '[[share, 2], [0, share^2]]'\ndecimals: 2",
    "numeric_whole_matrix": "answer: '[[round(700 * share)], [0]]'",
    "matching": """
show: 3
pairs:
  - {left: A seventh of it, right: << share >>, why: Divide by 7.}
  - {left: Its sign, right: Positive}
  - {left: The sign of its square, right: Positive}
  - {left: The sign of its negative, right: Negative}
  - {right: Zero}
""",
    "formula": 'answer: formula("k * exp(-z) / (1 + exp(-z))^2", k=round(share, 2))',
    "formula_with_a_sum": 'answer: formula("-k * n / Sum(x[i]^2, (i, 1, n))", k=round(share, 2))',
    "text": 'accept: ["<< round(share, 2) >>th*", L1]',
    "text_from_a_step": 'answer: \'"large" if share > 0.8 else "small"\'\nrequire: [abs(a - 7) > 1.8]',
    "open": "model_answer: It is << share >>.\nrubric: [{points: 2, text: Divides by 7.}]",
}
PAPERS = 3


class Made:
    def __init__(self, name, root):
        self.type, self.folder, self.file = name.split("_")[0], root / "exam", root / "question.yaml"
        self.file.write_text(f"type: {self.type}\n{SHARED}{EXAMPLES[name]}", encoding="utf-8")
        options = {"n": PAPERS, "seed": "types", "formats": list(FORMATS), "answer_sheet": True}
        self.exam = examgen.make([self.file], out=self.folder, **options).exam
        self.parts = [paper.parts[0] for paper in self.exam.variants]

    def shares(self, rows):
        """Grades a row for each paper, and returns the shares of the points that they earn."""
        with (path := self.folder.parent / "responses.csv").open("w", encoding="utf-8", newline="") as file:
            table = csv.DictWriter(file, ["code", "student", *(name for name in rows[0] if name != "code")])
            table.writeheader()
            for number, (paper, row) in enumerate(zip(self.exam.variants, rows, strict=True)):
                table.writerow({"code": paper.code, "student": f"s{number}", **row})
        results = examgen.grade(self.folder, path, feedback=False).results
        return [result.points / result.max_points for result in results]


@pytest.fixture(scope="module", params=EXAMPLES)
def made(request, tmp_path_factory):
    return Made(request.param, tmp_path_factory.mktemp("type"))


def test_every_type_has_an_example():
    assert {name.split("_")[0] for name in EXAMPLES} == set(TYPE_NAMES)


def test_the_record_reads_back_equal(made):
    assert {part.type for part in made.parts} == {made.type}
    assert examgen.load_exam(made.folder) == made.exam


def test_every_format_asks_the_question(made):
    for extension in ("html", "md", "tex"):
        papers = list((made.folder / "handout/papers").glob(f"*.{extension}"))
        assert len(papers) == PAPERS
        for paper in papers:
            text = paper.read_text(encoding="utf-8")
            assert "NUMBER" in text
            assert "upside down" not in text
    assert len(list((made.folder / "handout/papers").glob("*.pdf"))) == PAPERS
    (in_moodle,), ((_, in_canvas),) = read_moodle(made.folder).values(), read_canvas(made.folder)
    assert in_moodle and in_canvas
    assert all("NUMBER" in question.text for question in (*in_moodle, *in_canvas))


def test_the_key_earns_full_points(made):
    with (made.folder / "staff/key.csv").open(encoding="utf-8-sig", newline="") as file:
        keys = list(csv.DictReader(file))
    rows = [
        {"Q1.points": part.points} if part.is_marked_by_hand else {name: key[name] for name in part.columns}
        for part, key in zip(made.parts, keys, strict=True)
    ]
    assert made.shares(rows) == [1] * PAPERS


def test_no_answer_earns_nothing(made):
    assert made.shares([dict.fromkeys(part.columns, "no answers") for part in made.parts]) == [0] * PAPERS
    exercise = next(examgen.Practice([made.file], seed=1))
    assert exercise.answer(exercise.question.parts[0], "").share == 0


def as_instructed(blank, instruction):
    """Returns the key as a student writes it who does just what the paper says."""
    if not isinstance(blank, Number):
        return str(blank.key_cell)
    if digits := re.search(r"Give at least (\d+) significant", instruction):
        return f"{blank.key:.{digits[1]}g}"
    if decimals := re.search(r"Round to (\d+) or more decimal", instruction):
        return f"{Decimal(blank.key):.{decimals[1]}f}"
    assert "exact" in instruction
    return str(blank.key)


def test_an_answer_that_follows_the_instruction_is_right(made):
    for exercise in examgen.Practice([made.file], seed=1, questions=4):
        (part,) = exercise.question.parts
        instruction = Wording(exercise.exam.settings).hint(part)
        typed = [as_instructed(blank, instruction) for blank in part.blanks]
        assert exercise.answer(part, str(part.points) if part.is_marked_by_hand else typed).right


def test_solving_again_with_the_same_file_changes_no_key(made):
    template, writer = load_question(made.file), Writer.for_exam(made.exam.settings)
    for paper in examgen.load_exam(made.folder).variants:
        (printed,) = paper.questions
        again = rekey(template, printed, writer)
        assert replace(again, mistakes=printed.mistakes) == printed


def test_an_edited_key_is_noticed(made):
    keys = {repr(part.marking_key): part for part in made.parts if not part.is_marked_by_hand}
    first = made.exam.variants[0]
    papers = [replace(first, questions=(replace(first.questions[0], parts=(p,)),)) for p in keys.values()]
    sums = {checksums_of(replace(made.exam, variants=(paper,)))[first.code] for paper in papers}
    assert len(sums) == len(keys)
