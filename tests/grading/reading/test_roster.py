import pytest
from support.workbooks import xlsx

from examgen.errors import ExamgenError
from examgen.grading.reading.roster import read_roster
from examgen.remarks import reporting_remarks

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12),Final Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Example, Søren",55,00123,se1,A,EX,N/A
"Example, Bea",56,,be2,B,,
"Student, Test",57,,0a1b2c,A,,
"""


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", **columns):
        (tmp_path / "roster.csv").write_bytes(text.encode(encoding))
        return read_roster(tmp_path / "roster.csv", columns)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "id,name\n00123,Søren Example\n",
        "Machine learning;;\n\nNAME;Student No.;Group\n;;\nSøren  Example;00123;4\n",
        "Course,ML\nName,Midterm\n\nStudent,Name\n00123,Søren Example\n",
        'Student\tStudent ID\nSøren Example\t="00123"\n',
        "Name;Vorname;Matrikelnummer\nExample;Søren;00123\n",
        "First name,Last name,ID number,Institution,Email address\nSøren,Example,00123,,s@example.org",
    ],
)
def test_names_and_leading_zeros_survive(read, text, encoding):
    assert [(s.id, s.name) for s in read(text, encoding)] == [("00123", "Søren Example")]


def test_canvas_keeps_its_own_number_apart_from_the_campus_id(read):
    first, second = read(CANVAS)
    assert (first.id, first.name) == ("00123", "Example, Søren")
    assert first.details == {"canvas_id": "55", "sis_user_id": "00123", "sis_login_id": "se1", "section": "A"}
    assert second.id == "be2"


def test_moodle_participants_go_by_address(read):
    (student,) = read("First name,Last name,Email address,Groups\n'=Bea,Example,b@example.org,\n")
    assert (student.id, student.name) == ("b@example.org", "=Bea Example")


def test_a_single_column_is_enough(read):
    assert [(s.id, s.name) for s in read("id\n007\n")] == [("007", "")]
    assert [(s.id, s.name) for s in read("이름\n김예시\n")] == [("김예시", "김예시")]


@pytest.mark.parametrize(
    ("name", "encoding"), [("김예시", "cp949"), ("王小明", "gbk"), ("Иван Примеров", "cp1251")]
)
def test_a_name_in_a_regional_encoding_is_never_printed_garbled(read, name, encoding):
    with pytest.raises(ExamgenError, match="UTF-8"):
        read(f"id,name\n1,{name}\n", encoding)


def test_columns_can_be_named(read):
    (student,) = read("Kennung,ID,Wer\n7,8,Bea\n", id="kennung", name="#3")
    assert (student.id, student.name) == ("7", "Bea")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,name\n1,A\n2,B\n1,C\n", ":4: the id 1 is used twice: here, and for A on line 2"),
        ("ID,Student number,Name\n1,2,A\n", r"'ID' \(#1\) and 'Student number' \(#2\) could each be the id"),
        ("Kennung,Name\n1,A\n", "none of the columns 'Kennung', 'Name' is the id"),
        ("id,Wer\n1,A\n", "is the name"),
        ("id,name\n,A\n2,\n", "(?s):2: A has no id.*:3: '2' has no name"),
        ("id,name\n1,A\n2,Example, B\n3,C\n", ":3: this row has 3 cells"),
        ("id,name\n2.02712E+11,A\n", "has lost digits"),
        ("id,name\n1,#N/A\n", "a spreadsheet's error value"),
        ("id,name\n1,Ji?í\n", "garbled"),
        ("12,Ann\nid,name\n34,Bo\n", ":1: '12' seems to be a student"),
        ("id,name\n", "no students"),
    ],
)
def test_doubts_are_named(read, text, message):
    with pytest.raises(ExamgenError, match=message):
        read(text)


@pytest.mark.parametrize("header", ["", "id,name\n", "Kennung,Wer\n"])
def test_columns_by_position_need_no_header(read, header):
    students = read(header + "00123,Anna Berg\n00456,Ben Cole\n", id="#1", name="#2")
    assert [student.id for student in students] == ["00123", "00456"]


@pytest.mark.parametrize(
    ("name", "encoding", "misread"),
    [("Gülşen Erdoğan", "cp1254", "Gülþen Erdoðan"), ("Jiří Černý", "windows-1250", "Jiøí Èerný")],
)
def test_a_guessed_encoding_is_shown_and_can_be_settled(tmp_path, name, encoding, misread):
    path = tmp_path / "roster.csv"
    path.write_bytes(f"id,name\n1,Ann\n2,{name}\n".encode(encoding))
    remarks = []
    with reporting_remarks(remarks.append):
        read_roster(path)
        assert read_roster(path, encoding=encoding)[1].name == name
    (remark,) = remarks
    assert f"Windows-1252 (cp1252): '{misread}'" in remark
    assert "--encoding" in remark


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("김예시", "cp949"), ("王小明", "gbk"), ("Иван", "cp1251"), ("Zoë", "mac-roman"), ("Zoë", "latin-1")],
)
def test_any_encoding_can_be_named(tmp_path, name, encoding):
    (tmp_path / "roster.csv").write_bytes(f"id,name\n1,{name}\n".encode(encoding))
    assert read_roster(tmp_path / "roster.csv", encoding=encoding)[0].name == name


def test_each_sheet_and_column_is_read_or_reported(tmp_path):
    sheets = {
        "Notes": [["Print by Thursday"]],
        "A": [["id", "name"], [1, "Ann"], [2, "Bo"]],
        "B": [["Name", "Student ID", "Tutor"], ["Bo", 2, "X"], ["Cy", 3, "Y"]],
        "Left": [["id", "name"], [4, "Di"]],
    }
    remarks = []
    with reporting_remarks(remarks.append):
        students = read_roster(xlsx(tmp_path / "roster.xlsx", sheets, hidden=["Left"]))
    assert [student.name for student in students] == ["Ann", "Bo", "Cy"]
    said = "\n".join(remarks)
    for expected in ("[Notes]: this sheet was not", "[Left]: this sheet is hidden", "'Tutor' is not used"):
        assert expected in said
