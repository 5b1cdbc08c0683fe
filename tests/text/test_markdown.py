import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from examgen.errors import ExamgenError
from examgen.text import nodes as n
from examgen.text.displays import table as table_of
from examgen.text.markdown import parse, parse_inline, parse_option, plain_text, validate
from examgen.text.math.mathml import FormulaError
from examgen.text.values import Style


def formulas(text):
    return [node.latex for node in n.walk(parse(text)) if isinstance(node, n.Math | n.DisplayMath)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It costs $5 and $10.", []),
        ("From $5-$10, or 5 $ and 10 $.", []),
        ("Pay $5 or $x$.", ["x"]),
        (r"Pay \$5 for $x$ and \$6.", ["x"]),
        ("Let $ x + 1 $ and $ \\alpha $ be.", ["x + 1", r"\alpha"]),
        ("$a*b*c$ and $a_1 b_2$", ["a*b*c", "a_1 b_2"]),
        ("$a +\nb$", ["a +\nb"]),
        (r"$\text{if $x$}$", [r"\text{if $x$}"]),
        ("`$a$` and\n\n```\n$b$ $$\n```", []),
        ("$$\na\n- b\n\n= c\n$$", ["a\n- b\n\n= c"]),
        ("> $$\n> a\n> $$", ["a"]),
        ("    $$a$$", ["a"]),
        ("$a\r\nb$", ["a\nb"]),
    ],
)
def test_what_is_math(text, expected):
    assert formulas(text) == expected


def test_display_math_and_figures_interrupt_a_paragraph():
    assert parse("So $$x$$ and ![A plot](figure:abc) then") == (
        n.Paragraph((n.Text("So"),)),
        n.DisplayMath("x"),
        n.Paragraph((n.Text("and"),)),
        n.Picture("abc", "A plot"),
        n.Paragraph((n.Text("then"),)),
    )


def test_blocks():
    word = (n.Paragraph((n.Text("a"),)),)
    assert parse("## *b*\n\n3. a\n\n> a\n\n- a\n\n---\n\n```python\nx = $1$\n```") == (
        n.Heading(2, (n.Emphasis((n.Text("b"),)),)),
        n.ItemList((word,), 3),
        n.Quote(word),
        n.ItemList((word,)),
        n.Rule(),
        n.Listing("x = $1$", "python"),
    )


def test_a_blank_line_does_not_end_a_listing_or_a_list():
    listing, items = parse("```\na 1\n\nb, 2\n```\n\n- c\n\n  d 3.5\n\n- e")
    assert listing == n.Listing("a 1\n\nb, 2")
    assert plain_text((items,)) == "- c\nd 3.5\n- e"


def test_html_is_text():
    assert parse("<script>x</script>") == (n.Paragraph((n.Text("<script>x</script>"),)),)


def test_a_bar_in_math_does_not_split_a_cell():
    (table,) = parse("| $P(A|B)$ | b |\n|---|---|\n| $|x|$ | 2 |")
    assert [cell.children for cell in table.header] == [(n.Math("P(A|B)"),), (n.Text("b"),)]
    assert [cell.children for cell in table.rows[0]] == [(n.Math("|x|"),), (n.Text("2"),)]


@pytest.mark.parametrize("point", ".,")
def test_decimals_are_padded_to_line_up(point):
    (table,) = parse("| a | b |\n|-|:-:|\n| -12 | x |\n| 0.5 | y |\n| 3.25 | z |".replace(".", point))
    assert [row[0].pad for row in table.rows] == [f"{point}25", "5", ""]
    assert table.rows[0][0].children == (n.Text("−12"),)
    assert table.columns == (n.Column("right", f"−12{point}25"), n.Column("center"))


@pytest.mark.parametrize("text", ["- 3", "1.", "# 4", "> 2", "---"])
def test_an_option_starts_no_block(text):
    assert parse_option(text) == (n.Paragraph((n.Text(text),)),)


def test_an_option_can_be_a_listing():
    assert parse_option("```\nx\n```") == (n.Listing("x"),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("![a](photo.png)", r'image\("file"\)'),
        ("[a](notes.txt)", "not a web or e-mail address"),
        ("| a |\n|---|\n| 1 | 2 |", "2 cells"),
        ("\beta", r"U\+0008"),
        ("&#xF0000;", r"U\+F0000"),
        ("> " * 30 + "lost", "nested too deeply"),
        ("$$ x", "never closed"),
        (r"Let \alpha be", "outside math"),
        (r"\textbf{Note}", "outside math"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(ExamgenError, match=message):
        validate(text)


def test_bad_latex_keeps_its_formula():
    with pytest.raises(FormulaError, match=r"\\frack") as caught:
        validate(r"- fine $x$, but **$\frack12$**")
    assert caught.value.formula == r"\frack12"


def test_plain_text():
    assert plain_text(parse("*Let* $x^2$ be\n\n1. one\n2. `two`")) == "Let x² be\n1. one\n2. two"


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text(string.punctuation + "ab1λ", min_size=1, max_size=20))
def test_escaped_text_stays_as_typed(text):
    escaped = "".join("\\" + sign if sign in string.punctuation else sign for sign in text)
    assert parse(escaped) == (n.Paragraph((n.Text(text),)),)
    assert parse_inline(escaped) == (n.Text(text),)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from([*"$`*_|-\n\\ >#[]()!a1{}", "$$", "```", "|-|\n", "    ", "\\text{"])).map(
        "".join
    )
)
def test_any_text_parses_or_is_refused(text):
    try:
        blocks = parse(text) + parse_option(text)
    except ExamgenError as error:
        assert error.problems[0].message
    else:
        assert "\\U000f" not in repr(blocks)


@pytest.mark.parametrize(
    "text",
    [
        *("What is 4*4*5?", "2*x*y", "a**2 + b**2", "x**2*y**2", "(a+b)*(c+d)*(e+f)", "width*height*depth"),
        *("x_1 and y_2", "x^{2}_{i} + y^{2}_{j}", "(a)_1 and (b)_(2)", "3!*2!*1!", "−2*−3*−4", "5%*x*2"),
        *(
            "0.5*.2*3",
            "X'*X*w",
            "w[0]*x[0] + w[1]*x[1]",
            "α*β*γ",
            "2 * 3 * 4",
            "A* and B*",
            "f(*args) is 2*x",
        ),
        *("Fill in (___) and (___).", "base**exp + other**exp", "x.*y.*z"),
    ],
)
def test_signs_of_arithmetic_are_no_emphasis(text):
    assert parse(text) == (n.Paragraph((n.Text(text),)),)


def test_a_product_of_formulas_is_no_emphasis():
    assert plain_text(parse("$a$*$b$*$c$")) == "a*b*c"


@pytest.mark.parametrize(
    ("text", "stressed"),
    [
        *(("Is it *not* so?", "not"), ("**Not** so", "Not"), ("(_not_)", "not"), ("“*not*”", "not")),
        *(("the *k*th point", "k"), ("**B**ayes", "B"), ("un**believ**able", "believ"), ("a **5**.", "5")),
        *(("**Find 2*x*y** now", "Find 2*x*y"), ("*use a*b here*", "use a*b here"), ("l'*erreur*", "erreur")),
        *(
            ("**a**2 + b**2 is** odd", "a**2 + b**2 is"),
            ("这是**重点**内容", "重点"),
            ("2*3 is *six*", "six"),
        ),
        *(("**support vector**s", "support vector"), ("*f(x)*, or", "f(x)"), ("non-*linear*", "linear")),
    ],
)
def test_emphasis_beside_arithmetic(text, stressed):
    found = [node for node in n.walk(parse(text)) if isinstance(node, n.Emphasis | n.Strong)]
    assert [plain_text(node.children) for node in found] == [stressed]


def test_a_table_across_has_no_header_and_each_row_its_own_decimals():
    (across,) = parse(table_of({"x": [1, 2], "p": [0.25, 0.75]}, across=True).markdown(Style()))
    assert across.header == ()
    assert plain_text((across,)) == "x | 1 | 2\np | 0.25 | 0.75"
    assert not any(cell.pad for row in across.rows for cell in row)
