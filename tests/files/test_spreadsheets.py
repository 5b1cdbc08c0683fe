from datetime import date
from zipfile import ZipFile

import pytest
from support.workbooks import ods, xlsx

from examgen.errors import ExamgenError
from examgen.files.tables import read_tables
from examgen.questions.data_columns import read_columns
from examgen.questions.data_files import given_value
from examgen.remarks import reporting_remarks


def test_a_workbook_keeps_text_and_row_numbers(tmp_path):
    rows = [["Class list"], [], ["id", "n"], ["00123", 20271234], [456, 0.1]]
    (table,) = read_tables(xlsx(tmp_path / "a.xlsx", {"A": rows}, merged=["A1:B1"], formats={"A5": "00000"}))
    assert table.header == (3, ["id", "n"])
    assert table.rows == [(4, ["00123", "20271234"]), (5, ["00456", "0.1"])]


def test_no_filled_cell_of_an_xlsx_reads_as_empty(tmp_path):
    rows = [list("abcdef"), ["#N/A", "=1/8", date(2027, 3, 4), 0.755, "A", None]]
    (table,) = read_tables(xlsx(tmp_path / "a.xlsx", {"A": rows}, merged=["E2:F2"], formats={"D2": "0%"}))
    assert table.rows[0].cells == ["#N/A", "#UNCALCULATED!", "2027-03-04", "75.5%", "A", "#MERGED!"]


def test_a_formula_gives_its_stored_value_unless_that_is_a_placeholder(tmp_path):
    draft = xlsx(tmp_path / "draft.xlsx", {"A": [["a", "b", "c"], ["=1/8", '=""', "=1/4"]]})
    with ZipFile(draft) as source, ZipFile(tmp_path / "a.xlsx", "w") as saved:
        for name in source.namelist():
            content = source.read(name).replace(b"<v></v>", b"<v/>").replace(b"<v />", b"<v/>")
            content = content.replace(b"1/8</f><v/>", b"1/8</f><v>0.125</v>")
            content = content.replace(b"1/4</f><v/>", b"1/4</f><v>0</v>")
            saved.writestr(name, content.replace(b'<c r="B2">', b'<c r="B2" t="str">'))
    assert read_tables(tmp_path / "a.xlsx")[0].rows[0].cells == ["0.125", "", "#UNCALCULATED!"]


@pytest.mark.parametrize(
    ("attributes", "shown", "read"),
    [
        ('office:value-type="string" office:string-value="" calcext:value-type="error"', "#N/A", "#N/A"),
        ('office:value-type="float" office:value="0" calcext:value-type="error"', "Err:502", "Err:502"),
        ('office:value-type="float" office:value="123"', "00123", "00123"),
        ('office:value-type="float" office:value="0.125"', "0.13", "0.125"),
        ('office:value-type="percentage" office:value="0.755"', "76%", "75.5%"),
        ('table:formula="of:=1/8"', None, "#UNCALCULATED!"),
    ],
)
def test_cells_of_an_ods(tmp_path, attributes, shown, read):
    cell = f"<table:table-cell {attributes}>{f'<text:p>{shown}</text:p>' * bool(shown)}</table:table-cell>"
    rows = [["a", "b", "c"], [cell, "x", "<table:covered-table-cell/>"]]
    assert read_tables(ods(tmp_path / "a.ods", {"A": rows}))[0].rows[0].cells == [read, "x", "#MERGED!"]


def test_a_questions_data_is_never_one_of_several_sheets_by_chance(tmp_path):
    sheets = {"Notes": [["Heights"], ["in cm"]], "Train": [["x"], [1], [2]], "Test": [["x"], [3]]}
    xlsx(tmp_path / "data.xlsx", sheets)
    with pytest.raises(ExamgenError, match="'Train' and 'Test' each have data"):
        given_value({"csv": "data.xlsx"}, tmp_path / "q.yaml")
    assert list(given_value({"csv": "data.xlsx", "sheet": "Test"}, tmp_path / "q.yaml")) == [3]
    assert read_columns(tmp_path / "data.xlsx", sheets=["Train", "Test"]) == {"x": [1, 2, 3]}
    with pytest.raises(ExamgenError, match="Did you mean 'Train'"):
        read_columns(tmp_path / "data.xlsx", sheets=["Trian"])


def test_the_one_sheet_with_data_is_found_and_the_others_are_named(tmp_path):
    sheets = {"Data": [["x"], [0.5], [2]], "Notes": [["Heights"], ["in cm"]], "Old": [["x"], [3]]}
    remarks = []
    with reporting_remarks(remarks.append):
        path = xlsx(tmp_path / "data.xlsx", sheets, hidden=["Old"], formats={"A2": "0%"})
        assert read_columns(path) == {"x": [0.5, 2]}
    assert "[Notes]: this sheet was not read" in remarks[0]
    assert "[Old]: this sheet is hidden" in remarks[1]


def test_an_error_value_is_no_label(tmp_path):
    with pytest.raises(ExamgenError, match=r"\[A\]:3: '#REF!' in column 'y' is a spreadsheet's error"):
        read_columns(xlsx(tmp_path / "a.xlsx", {"A": [["x", "y"], [1, "spam"], [2, "#REF!"]]}))


def test_a_workbook_that_unpacks_to_too_much_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("examgen.limits.WORKBOOK_UNPACKED_BYTES", 1000)
    with pytest.raises(ExamgenError, match="unpacked, this spreadsheet is larger"):
        read_tables(xlsx(tmp_path / "a.xlsx", {"A": [["x"], [1]]}))
