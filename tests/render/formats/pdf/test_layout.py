"""Nothing is split, lost, run or printed as a box."""

import random
import string
import unicodedata
from base64 import b64encode
from dataclasses import replace
from io import BytesIO

import pytest
import typst
from PIL import Image
from support.commands import ROOT
from support.papers import boxes, choice, exam_of, pages, picture, text_of, write_pdfs
from support.pdf_objects import images

from examgen.errors import ExamgenError
from examgen.record.exam import Student
from examgen.render.formats.pdf.typesetter import Job, Typesetter
from examgen.render.shared.render_options import RenderOptions

FORMULAS = (ROOT / "tests/reference/formulas.txt").read_text(encoding="utf-8").splitlines()
UNASSIGNED = "\u0378"


def paper(*questions, large=False, **settings):
    exam = exam_of(questions, **settings)
    with Typesetter(exam, RenderOptions(large=large)) as typesetter:
        return typesetter.pdf(Job("paper.typ", {"variant": exam.variants[0]}))


def filler(lines):
    return "\n\n".join(f"Line{index}." for index in range(lines))


def test_every_reference_formula_is_set_inline_and_displayed():
    pdf = paper(*(choice(number, f"${each}$\n\n$${each}$$") for number, each in enumerate(FORMULAS, start=1)))
    text = text_of(pdf)
    assert f"Q{len(FORMULAS)}" in text
    assert not {"\\", "^", "&"} & set(text)


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        ("a/b", "a/b"),
        ("1/2\\pi", "1/2π"),
        ("\\frac{(a,b)}{c;d}", "(a,b)c;d"),
        ("x_{(i)}", "x(i)"),
        ("TP + pi", "TP+pi"),
        ("a<-1 != 2", "a<−1!=2"),
        ("\\begin{matrix} f(x;y) & 1,5 \\end{matrix}", "f(x;y)1,5"),
        ("\\text{\\#panic() \\$ // x}", "#panic()$//x"),
    ],
)
def test_signs_that_typst_would_read_as_syntax(latex, expected):
    text = unicodedata.normalize("NFKC", text_of(paper(choice(1, f"From\n\n$${latex}$$\n\nto"))))
    assert f"From{expected}to" in text.replace(" ", "")


def test_text_is_never_run():
    typed = '#panic("x") ] $ λ % _ & < @a // /* \\ "'
    escaped = "".join("\\" + sign if sign in string.punctuation else sign for sign in typed)
    question = choice(1, f"{escaped}\n\n| {escaped} |\n|-|\n\n```\n{typed}\n```", options=[escaped, "b"])
    pdf = paper(question, title=typed, course=typed, students=[Student(id="1", name=typed)])
    assert text_of(pdf).replace(" ", "").count(typed.replace(" ", "")) == 8


def test_a_question_stays_with_its_options():
    texts = pages(
        paper(*(choice(number, filler(11), options=[f"end{number}", "x"]) for number in range(1, 8)))
    )
    assert len(texts) > 2
    for number in range(1, 8):
        assert [f"Q{number}" in text for text in texts] == [f"end{number}" in text for text in texts]


@pytest.mark.parametrize("lines", [38, 39, 40, 41, 90])
def test_a_question_taller_than_a_page_prints_whole(lines):
    pdf = paper(choice(1, filler(lines), options=["last", "x"]))
    assert f"Line{lines - 1}." in text_of(pdf)
    for _, signs in boxes(pdf):
        footer = min(bottom for *_, bottom, _, _ in signs)
        assert footer > 35
        assert not [sign for sign in signs if footer + 12 < sign[2] < 66]


@pytest.mark.parametrize("large", [False, True])
def test_wide_things_stay_between_the_margins(large):
    terms = " + ".join(f"{index}.25 x_{{{index}}}" for index in range(20))
    row = "|".join(f"{index}.125" for index in range(100, 125))
    table = f"| x |{row}|\n{'|-' * 26}|\n| y |{row}|"
    text = f"$$y = {terms}$$ $$\\frac{{{terms}}}{{2}}$$ $\\sqrt{{{terms}}}$ {'w' * 200}\n\n{table}"
    pdf = paper(choice(1, text, options=[f"${terms}$", "$" + "9" * 30 + "$"]), large=large)
    assert text_of(pdf).count("124.125") == 2
    for (width, _), signs in boxes(pdf):
        assert [sign for sign in signs if sign[1] < 58 or sign[3] > width - 58] == []


def test_decimal_points_line_up():
    ((_, signs),) = boxes(paper(choice(1, "| value |\n|-|\n| −12,5 |\n| 3,125 |\n| 100,75 |", ["a", "b"])))
    commas = [
        left for index, (sign, left, *_) in enumerate(signs) if sign == "," and signs[index - 1][0].isdigit()
    ]
    assert commas == pytest.approx([commas[0]] * 3, abs=0.05)


@pytest.mark.parametrize(("option", "rows"), [("0.125", 1), ("A few more words", 2), ("word " * 12, 5)])
def test_short_options_share_a_row(option, rows):
    ((_, signs),) = boxes(paper(choice(1, options=[option] * 5)))
    assert len({round(bottom) for sign, _, bottom, *_ in signs if sign == "("}) == rows


@pytest.mark.parametrize(("equal_length", "starts"), [(False, [1, 5, 7]), (True, [1, 5, 9])])
def test_each_paper_starts_on_an_odd_page(tmp_path, equal_length, starts):
    long = [choice(number, filler(22)) for number in (1, 2, 3)]
    exam = exam_of(long, [choice(1)], long, equal_length=equal_length)
    texts = pages(write_pdfs(exam, tmp_path) / "handout/exam.pdf")
    assert len(texts) == starts[-1] + 3
    for start, variant in zip(starts, exam.variants, strict=True):
        assert f"{variant.code} Page 1 of" in texts[start - 1]


def test_the_print_file_shows_every_papers_images(tmp_path):
    figures = {"logo": picture(), "red": picture(color="red")}
    exam = exam_of([choice(1)], [choice(1)], [choice(1, "![](figure:red)")], logo="logo", figures=figures)
    by_page = images(write_pdfs(exam, tmp_path) / "handout/exam.pdf")
    assert list(map(len, by_page)) == [1, 0, 1, 0, 2, 0]


@pytest.mark.parametrize("kind", ["png", "jpeg"])
def test_a_large_picture_is_printed_at_300_dpi(kind, tmp_path):
    noise = Image.frombytes("L", (1200, 800), random.Random(1).randbytes(1200 * 800))
    noise.save(file := BytesIO(), kind)
    data = b64encode(file.getvalue()).decode()
    photo = replace(picture(), media_type=f"image/{kind}", data=data, width=144, height=96)
    exam = exam_of(*[[choice(1, "![](figure:photo)")]] * 2, figures={"photo": photo})
    assert images(write_pdfs(exam, tmp_path) / "handout/exam.pdf") == [[(600, 400)], []] * 2


def test_a_cmyk_logo_prints_on_every_document(tmp_path):
    exam = exam_of([choice(1, "Let $x$\ufeff be")], logo="logo", figures={"logo": picture(mode="CMYK")})
    assert images(write_pdfs(exam, tmp_path) / f"staff/solutions/{exam.variants[0].code}.pdf")[0]


def test_a_solution_prints_no_box_either(tmp_path):
    with pytest.raises(ExamgenError, match="question own/q1"):
        write_pdfs(exam_of([choice(1, solution=UNASSIGNED)]), tmp_path)


def test_a_missing_figure_is_an_error():
    with pytest.raises(ExamgenError, match="no figure 'nosuch'"):
        paper(choice(1, "![](figure:nosuch)"))


def test_korean_and_chinese_names_print_from_the_systems_fonts():
    if not any("CJK" in family for family in typst.Fonts().families()):
        pytest.skip("no CJK font is installed")
    assert "김민준 王小明" in text_of(paper(choice(1), students=[Student(id="1", name="김민준 王小明")]))


@pytest.mark.parametrize(
    ("name", "text", "blamed"),
    [(f"A{UNASSIGNED}", "Fine", "student 007"), ("Ann", f"A {UNASSIGNED}", "question own/q1")],
)
def test_a_character_without_a_font_is_blamed(name, text, blamed):
    with pytest.raises(ExamgenError, match=rf"U\+0378.*{blamed}"):
        paper(choice(1, text), students=[Student(id="007", name=name)])


def test_a_function_name_keeps_its_space_in_aligned_lines():
    def gap(formula):
        ((_, signs),) = boxes(paper(choice(1, text=f"$${formula}$$")))
        at = next(index for index, sign in enumerate(signs) if sign[0] == "⊕")
        return signs[at + 3][1] - signs[at + 2][3]

    assert gap(r"\begin{aligned} 1 &\oplus \ln 2 \end{aligned}") == pytest.approx(
        gap(r"1 \oplus \ln 2"), abs=0.1
    )


def test_papers_that_share_a_version_keep_their_own_options():
    first, second = (
        exam_of([replace(choice(1, options=options), version=1)]).variants[0]
        for options in (["apple", "pear"], ["pear", "apple"])
    )
    with Typesetter(exam_of([choice(1)]), RenderOptions()) as typesetter:
        texts = [
            text_of(typesetter.pdf(Job("paper.typ", {"variant": each}))) for each in (first, second, first)
        ]
    assert [text.index("apple") < text.index("pear") for text in texts] == [True, False, True]


@pytest.mark.parametrize("form", ["It is ${}$ here", "${}$", "*So ${}$*"])
def test_an_options_formula_that_is_wider_than_a_line_is_printed(form):
    wide = rf"\frac{{{' + '.join(map(str, range(7001, 7040)))}}}{{2}}"
    assert "7039" in text_of(paper(choice(1, options=[form.format(wide), "b"])))
