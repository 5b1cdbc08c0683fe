import sys
from xml.etree import ElementTree
from zipfile import ZipFile

import pypandoc
import pytest
from support.papers import choice, exam_of, full_exam, picture

from examgen import ExamgenError
from examgen.progress import silent
from examgen.record.exam import Student
from examgen.render.formats.table import write
from examgen.render.shared.render_options import RenderOptions


def written(exam, folder):
    """Returns the first paper's file and its solution's."""
    write("docx", exam, folder, RenderOptions(), silent)
    return [folder / kind / f"{exam.variants[0].code}.docx" for kind in ("handout/papers", "staff/solutions")]


def body(path, name="word/document.xml"):
    with ZipFile(path) as archive:
        return ElementTree.fromstring(archive.read(name))


def text_in(element):
    return "".join(each.text or "" for each in element.iterfind(".//{*}t"))


def equation(latex, folder):
    paper, _ = written(exam_of([choice(1, text=f"${latex}$")]), folder)
    return body(paper).find(".//{*}oMath")


def test_every_type_is_written_as_sound_xml_that_another_reader_opens(tmp_path):
    exam = full_exam(cover="Do not turn over.")
    paper, solution = written(exam, tmp_path)
    for path in (paper, solution):
        for name in ZipFile(path).namelist():
            assert "media" in name or body(path, name) is not None
        assert exam.variants[0].code in text_in(body(path, "word/footer.xml"))
    asked, solved = (pypandoc.convert_file(path, "plain") for path in (paper, solution))
    assert exam.variants[0].student.name in asked
    assert ("Do not turn over." in asked, "Right answer" in asked) == (True, False)
    assert ("Do not turn over." in solved, "Right answer" in solved) == (False, True)


def test_a_paper_does_not_depend_on_its_key(tmp_path):
    papers = [written(exam_of([choice(1, right=key)]), tmp_path / key)[0].read_bytes() for key in "AB"]
    assert papers[0] == papers[1]


def test_tables_and_figures_are_words_own(tmp_path):
    text = "| $x$ | y |\n| - | - |\n| 1 | 2 |\n\n![Grey & plain](figure:asked)"
    question = choice(1, text=text, solution="![Secret](figure:secret)")
    figures = {"asked": picture(), "secret": picture(color="red")}
    paper, solution = written(exam_of([question], figures=figures), tmp_path)
    table = body(paper).findall(".//{*}tbl")[-1]
    assert [[text_in(cell) for cell in row.iterfind("{*}tc")] for row in table.iterfind("{*}tr")] == [
        ["x", "y"],
        ["1", "2"],
    ]
    assert body(paper).find(".//{*}docPr").get("descr") == "Grey & plain"
    media = [[name for name in ZipFile(path).namelist() if "media" in name] for path in (paper, solution)]
    assert media == [["word/media/asked.jpg"], ["word/media/asked.jpg", "word/media/secret.jpg"]]


def test_text_stays_text(tmp_path):
    odd = '<formula-0/> </w:t> & "$x$" *a* {page}'
    question = choice(1, text="`</w:t><formula-0/>` and <b>")
    paper, _ = written(exam_of([question], students=[Student(id="1", name=odd)], title=odd), tmp_path)
    assert text_in(body(paper)).count(odd) == 2
    assert "</w:t><formula-0/> and <b>" in text_in(body(paper))
    assert body(paper).find(".//{*}oMath") is None


@pytest.mark.parametrize("command", ["frac", "tfrac", "dfrac"])
def test_a_fraction_is_stacked(tmp_path, command):
    fraction = equation(rf"\{command}{{a+b}}{{2}}", tmp_path).find("{*}f")
    assert (text_in(fraction.find("{*}num")), text_in(fraction.find("{*}den"))) == ("a+b", "2")
    assert list(fraction.find(".//{*}type").attrib.values()) == ["bar"]


def test_aligned_lines_become_a_matrix(tmp_path):
    rows = equation(r"\begin{aligned} a &= b \\ c &= d \end{aligned}", tmp_path).iterfind(".//{*}mr")
    assert [[text_in(cell) for cell in row] for row in rows] == [["a", "=b"], ["c", "=d"]]


def test_alphabets_and_primes_survive_without_styles(tmp_path):
    found = equation(r"\mathbb{R} \mathcal{N} \textcolor{red}{s'} {\bf 1}", tmp_path)
    assert (text_in(found), found.find(".//{*}sSup")) == ("ℝ𝒩s′𝟏", None)


def test_signs_that_libreoffice_would_parse_are_literal(tmp_path):
    runs = equation("= a + b|c]", tmp_path).iterfind(".//{*}r")
    assert [text_in(run) for run in runs if run.find(".//{*}lit") is not None] == ["=", "|", "]"]


def test_a_formula_that_pandoc_cannot_convert_is_refused_by_its_question(tmp_path):
    question = choice(1, text=r"$\sideset{a}{b}\sum$")
    with pytest.raises(ExamgenError, match=f"{question.id}: Word's equations cannot show"):
        written(exam_of([question]), tmp_path)
    assert not list(tmp_path.iterdir())


def test_without_the_extra_the_error_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pypandoc", None)
    with pytest.raises(ExamgenError, match=r"examgen-cli\[docx\]"):
        written(exam_of([choice(1)]), tmp_path)


def test_hebrew_paragraphs_start_at_the_right_and_keep_their_numbers_in_order(tmp_path):
    paper, _ = written(exam_of([choice(1, text="הערך הוא −8", options=["−1", "2"])], language="he"), tmp_path)
    is_from_right = {
        text_in(each): each.find(".//{*}bidi") is not None for each in body(paper).iterfind(".//{*}p")
    }
    assert is_from_right["הערך הוא \u200e−8\u200e"]
    assert [value for text, value in is_from_right.items() if text.endswith("−1")] == [False]
