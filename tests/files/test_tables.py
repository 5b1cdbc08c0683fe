from decimal import Decimal

import pytest

from examgen.errors import ExamgenError
from examgen.files.tables import csv_bytes, read_tables, read_text
from examgen.questions.data_columns import read_columns

DATA = {"x": [1.5, -2.25], "y": [3, 40], "label": ["Søren", "b"]}


@pytest.fixture
def saved(tmp_path):
    def save(content, name="data.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize(
    "content",
    [
        "x,y,label\n1.5,3,Søren\n-2.25,40,b",
        "x;y;label\r\n1,5;3;Søren\r\n−2,25;40;b\r\n".encode("utf-8-sig"),
        "x;y;label\r1,5;3;Søren\r-2,25;40;b\r".encode("cp1252"),
        "x\ty\tlabel\n1,5\t3\tSøren\n-2,25\t40\tb\n".encode("utf-16"),
        'x,y,label\n１．５,3,Søren\n−2.25,40,"b"\n',
        "sep=|\nx|y|label\n1.5|3|Søren\n-2.25|40|b\n",
        "Heights, 2027;;\n;;\nx;y;label;\n\n1.5;3;Søren;\n;;;\n-2.25;40;b;\n",
        'Heights\n\n x , y , label\n"1,5", 3, "Søren"\n"-2,25", 40 ,b\n',
    ],
)
def test_a_data_file_reads_alike_however_it_was_saved(saved, content):
    assert read_columns(saved(content)) == DATA


@pytest.mark.parametrize(
    ("content", "numbers"),
    [
        ("x\n1,5\n2,25\n", [1.5, 2.25]),
        ("x;y\n1,234;0\n0,5;0\n", [1.234, 0.5]),
        ("x;y\n1.234,5;0\n2.000;0\n", [1234.5, 2000]),
        ('x,y\n"1,234.5",0\n"2,000",0\n', [1234.5, 2000]),
        ("x,y\n1.234,0\n1e-3,0\n", [1.234, 0.001]),
        ("x;y\n1\u00a0234,5;0\n", [1234.5]),
    ],
)
def test_a_column_shows_its_own_notation(saved, content, numbers):
    assert read_columns(saved(content))["x"] == numbers


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('x,y\n7,1\n"1,234",2\n', r":3: '1,234' in column 'x' could be 1234 or 1.234"),
        ("x;y\n1.234;2\n", r":2: '1.234' in column 'x' could be"),
        ("x,y\n1,1\n,2\n3,3\n", r":3: an empty cell in column 'x'"),
        ("x,y\n1,1\nNA,2\n3,3\n", r":3: 'NA' in column 'x' is not a number"),
        ("x,y\n1e999,1\n", "is not a number"),
        ("x,y\n1,1\n2,5,2\n3,3\n", r":3: this row has 3 cells"),
        ('x,y\n1,"a\n2,b\n', r":2: a quote is never closed"),
        ("x,x\n1,2\n", "two columns are named 'x'"),
        ("1,2\n3,4\n", "not column names"),
        ("5.1,3.5,setosa\n4.9,3,setosa\n", "not column names"),
        ("yes\nno\nyes\n", "not column names"),
        ("x,y\n2027-05-01,1\n2027-05-02,1\n13.5,1\n", ":2: '2027-05-01' in column 'x' is not a number"),
        ("x,y\n", "no data"),
        ("\n\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0", "not text"),
    ],
)
def test_doubts_are_named(saved, content, message):
    with pytest.raises(ExamgenError, match=message):
        read_columns(saved(content))


def test_long_quoted_text_does_not_decide_the_separator(saved):
    text = "\n".join(["a; b"] * 9)
    (table,) = read_tables(saved(f'Name,"Question 1","Response 1"\nAda,"{text}",2\n'))
    assert table.rows == [(2, ["Ada", text, "2"])]


def test_a_label_may_be_its_columns_name(saved):
    assert read_columns(saved("spam\nham\nspam\n"), ["spam"]) == {"spam": ["ham", "spam"]}


def test_only_the_columns_asked_for_must_be_sound(saved):
    path = saved("height,age\n1,5\n2,\n3,7\n")
    assert read_columns(path, ["height"]) == read_columns(path, without=["age"]) == {"height": [1, 2, 3]}
    with pytest.raises(ExamgenError, match="Did you mean 'height'"):
        read_columns(path, ["hieght"])


@pytest.mark.parametrize("sign", ["−2", "λ ± ≤ → ×", "µ °", "½ ²", "Ñ"])
def test_a_short_file_in_utf_8_is_never_garbled(saved, sign):
    text = f'x,y,label\n1.5,{sign},Søren\n1234.25,3000,b\n0.125,4,"c, d"\n'
    assert read_text(saved(text)) == text


def test_the_shortest_files_are_decoded(saved):
    assert read_text(saved("x\n−2\n")) == "x\n−2\n"
    assert read_text(saved("−2")) == "−2"
    assert read_text(saved("Q1\n–\n".encode("cp1252"))) == "Q1\n–\n"


def test_files_that_cannot_be_read(saved, tmp_path, monkeypatch):
    with pytest.raises(ExamgenError, match="cannot be read"):
        read_tables(saved("id,name", "list.xlsx"))
    with pytest.raises(ExamgenError, match="no such file"):
        read_text(tmp_path / "missing.csv")
    monkeypatch.setattr("examgen.limits.TABLE_BYTES", 5)
    with pytest.raises(ExamgenError, match="larger than"):
        read_text(saved("id,name"))


def test_written_text_never_runs_and_reads_back(saved):
    texts = ["=1+1", "+x", "-Bo", "@home", "'t Hooft", "00123"]
    content = csv_bytes([list("abcdefgh"), [*texts, -0.5, Decimal("1E+2")]])
    assert content.decode("utf-8-sig").splitlines()[1] == "'=1+1,'+x,'-Bo,'@home,'t Hooft,00123,-0.5,100"
    assert read_tables(saved(content))[0].rows[0].cells[:6] == texts


def test_a_row_may_be_longer_than_the_longest_cell(tmp_path):
    essays = ["word " * 10_000 + "end"] * 3
    (path := tmp_path / "report.csv").write_text("a,b,c\n" + ",".join(essays), encoding="utf-8")
    assert read_tables(path)[0].rows[0].cells == essays


def test_short_rows_under_a_huge_header_are_refused(tmp_path):
    header = ",".join(f"c{number}" for number in range(5001))
    (path := tmp_path / "wide.csv").write_text(header + "\n1,2" * 5000, encoding="utf-8")
    with pytest.raises(ExamgenError, match="more than 25,000,000 cells"):
        read_tables(path)
