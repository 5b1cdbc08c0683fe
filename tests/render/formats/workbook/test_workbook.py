import openpyxl
import pytest

import examgen
from examgen import limits

QUESTIONS = {
    "pick": "text: Which is prime?\noptions: [{text: '7', correct: true}, {text: '8', correct: false}]",
    "share": "type: numeric\ndraw: {n: 'integer(1, 3)'}\ntext: What is << n >> of 4?\nanswer: n / 4",
    "essay": """
        type: open
        points: 3
        versions: 2
        draw: {n: 'integer(2, 9)'}
        text: Why is << n >> positive?
        model_answer: =It exceeds 0.
    """,
}


@pytest.fixture
def made(write, tmp_path):
    files = [write(text, f"{name}.yaml") for name, text in QUESTIONS.items()]
    roster = write("id,name\n007,=Ann()\n008,Ben\n009,Cy", "roster.csv")
    return examgen.make(files, roster=roster, spares=2, seed="workbook", out=tmp_path / "exam")


def opened(made):
    book = openpyxl.load_workbook(made.folder / "staff/responses.xlsx")
    headings = [cell.value for cell in book.active[1]]
    return book, [dict(zip(headings, row, strict=True)) for row in book.active.iter_rows(min_row=2)]


def test_each_row_has_its_student_version_and_key_as_text(made):
    _, rows = opened(made)
    items = ["Q1", "Q2.key", "Q2", "Q2.points", "Q3.version", "Q3.key", "Q3.points", "Q3.comment"]
    assert list(rows[0]) == ["code", "student", "name", "status", *items]
    assert (rows[0]["student"].value, rows[0]["name"].value) == ("007", "=Ann()")
    assert not any(cell.data_type == "f" for row in rows for cell in row.values())
    for row, paper in zip(rows, made.exam.variants, strict=True):
        assert row["code"].value == paper.code
        assert row["Q2.key"].value.startswith(str(paper.questions[1].given["n"] / 4))
        assert row["Q3.version"].value == str(paper.questions[2].version)
        assert row["Q3.key"].value == "=It exceeds 0."
        assert row["Q2"].number_format == "@"


def test_cells_allow_their_letters_and_points(made):
    book, rows = opened(made)

    def rule(heading):
        rules = book.active.data_validations.dataValidation
        (found,) = (each for each in rules if rows[-1][heading].coordinate in each.sqref)
        return found.type, found.formula1, found.formula2

    assert rule("Q1") == ("list", '"A,B"', None)
    assert rule("Q2.points") == ("decimal", "0", "1.0")
    assert rule("Q3.points") == ("decimal", "0", "3.0")


def test_grade_reads_it_when_it_is_filled_in(made):
    book, (ann, ben, cy, spare, _) = opened(made)
    first = made.exam.variants[0]
    ann["Q1"].value, ann["Q2"].value = first.parts[0].key, f"{first.questions[1].given['n']}/4"
    ann["Q3.points"].value = 2.5
    ben["status"].value = cy["status"].value = "absent"
    spare["status"].value, spare["student"].value = None, "009"
    spare["Q2.points"].value, spare["Q3.points"].value = 1, 0
    book.save(made.folder / "staff/responses.xlsx")
    grading = examgen.grade(made.folder, made.folder / "staff/responses.xlsx", feedback=False)
    assert {result.who: result.points for result in grading.results} == {"007": 4.5, "008": None, "009": 1}
    assert not grading.problems
    assert [note.message for note in grading.notes] == ["009 wrote a spare paper"]


def test_it_is_never_replaced(made):
    workbook = made.folder / "staff/responses.xlsx"
    empty = workbook.read_bytes()
    workbook.write_bytes(b"filled in")
    examgen.render_exam(made.folder)
    with pytest.raises(examgen.ExamgenError, match="not replaced"):
        examgen.render_exam(made.folder, ["workbook"])
    assert workbook.read_bytes() == b"filled in"
    workbook.unlink()
    examgen.render_exam(made.folder, ["workbook"])
    assert workbook.read_bytes() == empty


def test_a_key_has_the_exams_decimal_sign_a_cut_tolerance_and_every_spelling(tmp_path):
    (tmp_path / "one.yaml").write_text("type: numeric\ntext: Wie viel?\nanswer: 2/3", encoding="utf-8")
    (tmp_path / "two.yaml").write_text("type: text\ntext: Was?\naccept: [Lasso, L1]", encoding="utf-8")
    (tmp_path / "exam.yaml").write_text("language: de\nquestions: [one.yaml, two.yaml]", encoding="utf-8")
    examgen.make(tmp_path / "exam.yaml", out=tmp_path / "exam", n=2, formats=["workbook"])
    sheet = openpyxl.load_workbook(tmp_path / "exam/staff/responses.xlsx").active
    assert {"0,6667 ± 0,006666", "Lasso / L1"} <= {cell.value for cell in sheet[2]}


@pytest.mark.parametrize(
    ("setting", "prefix"),
    [
        ("language: de", "A"),
        ("language: ru", "№"),
        ("language: he", "ש"),
        ("words: {item_prefix: 'Ex. '}", "Ex. "),
        ("words: {item_prefix: '1.'}", "Q"),
    ],
)
def test_items_are_headed_as_the_paper_labels_them(write, tmp_path, setting, prefix):
    for name, text in QUESTIONS.items():
        write(text, f"{name}.yaml")
    file = write(f"{setting}\nquestions: [pick.yaml, share.yaml, essay.yaml]", "exam.yaml")
    made = examgen.make(file, n=1, formats=["workbook"], out=tmp_path / "exam")
    book, (row,) = opened(made)
    items = ["1", "2.key", "2", "2.points", "3.version", "3.key", "3.points", "3.comment"]
    assert list(row)[4:] == [prefix + item for item in items]
    row[f"{prefix}1"].value, row[f"{prefix}2.points"].value = made.exam.variants[0].parts[0].key, 1
    row[f"{prefix}3.points"].value, row[f"{prefix}3.comment"].value = 2, "Terse."
    book.save(tmp_path / "filled.xlsx")
    grading = examgen.grade(made.folder, tmp_path / "filled.xlsx", feedback=False)
    assert (grading.results[0].points, grading.results[0].marks[2].comment) == (4, "Terse.")
    assert not grading.problems + grading.notes


@pytest.mark.parametrize("limit", ["WORKBOOK_CELLS", "WORKBOOK_UNPACKED_BYTES", "TABLE_BYTES"])
def test_a_workbook_that_could_not_be_read_back_is_not_written(write, tmp_path, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 10)
    made = examgen.make(write(QUESTIONS["pick"]), n=3, formats="workbook", out=tmp_path / "exam")
    assert any("responses.xlsx is left out" in str(note) for note in made.notes)
    assert not list(tmp_path.rglob("*.xlsx"))
