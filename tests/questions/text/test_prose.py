from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.commands import problems_of

from examgen.errors import Place
from examgen.questions.expressions.scope import Scope, constant
from examgen.questions.text.prose import Prose
from examgen.questions.values import Budget, to_runtime
from examgen.text.markdown import parse, plain_text
from examgen.text.math.mathml import to_mathml
from examgen.text.values import Style


def render(source, style=None, **names):
    scope = Scope(lambda name: to_runtime(names[name]) if name in names else constant(name), Budget())
    return Prose(source, Place(Path("q.yaml"), 10)).render(scope, style or Style(), {})


@pytest.mark.parametrize(
    ("source", "a", "expected"),
    [
        ("$x^<< a >>$", 12, "$x^{12}$"),
        ("$<< a >>^2$", -3, "$(-3)^2$"),
        ("$2 - << a >>$", -3, "$2 - (-3)$"),
        (r"$2 \cdot << a >>$", -3, r"$2 \cdot (-3)$"),
        ("$y = << a >>$", -3, "$y = -3$"),
        ("$<< a[0] >>x + << a[1] >>$", [1, -3], "$x - 3$"),
        ("$<< a[0] >>x + << a[1] >>y$", [-1, -1], "$-x - y$"),
        ("$t = << a >> s$", 1, "$t = 1 s$"),
        (r"$\frac<< a >>2$", 12, r"$\frac{12}2$"),
        ("$<< a >>$", 0.00001234, r"$1.234 \times 10^{-5}$"),
        ("<< a >>", 80000.0, "80000"),
        ("<< a >>", -2.5, "−2.5"),
        ("<< a >>", 0.1 + 0.2, "0.3"),
        ("<< a >>", 1234.5678, "1234.5678"),
        ("<< a >>", 2**0.5, "1.414"),
        ("<< a >>", 1 / 3, r"$\frac{1}{3}$"),
        ("<< fixed(a, 2) >>", 2.675, "2.68"),
        ("<< a | round(2) >>", 0.125, "0.13"),
        ("<< fixed(a, 2) >>", -0.0004, "0.00"),
        ("<< sig(a, 3) >>", 0.9996, "1.00"),
        ("<< percent(a) >>", 0.375, "37.5%"),
        ("$<< a >>$", [1, 2.5], "$(1, 2.5)$"),
        ("<< a >>", [[1, 2], [3, 4]], r"$\begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix}$"),
        ("$<< linear(a, ['x', 'y', '']) >>$", [0, -1, 3], "$-y + 3$"),
        ("$<< dot_of(a, a) >>$", [2, -3], r"$2 \cdot 2 + (-3) \cdot (-3)$"),
        ("<< -a**2 >> << 2**a**2 >>", 3, "−9 512"),
        ("It costs $<< a >> or $<< a + 1 >>.", 5, "It costs $5 or $6."),
        ("`k = << a >>`", -0.5, "`k = -0.5`"),
        (r"$\text{for << a >>}$", "a_b", r"$\text{for a\_b}$"),
        ("<% for n in a %><< n >>;<% endfor %>", [1, 2], "1;2;"),
        ("<< sum(a == 'x') >>", ["x", "y", "x"], "2"),
    ],
)
def test_values_print_properly(source, a, expected):
    assert render(source, a=a) == expected


def test_decimal_commas():
    assert (
        render("$0.5 + << a >>$, << a >>", Style(comma=True), a=[1.5, 2])
        == "$0{,}5 + (1{,}5; 2)$, $(1{,}5; 2)$"
    )


def test_a_table_spreads_a_matrix_and_gives_a_column_equal_decimals():
    text = render('<< table({"$x_{}$": X, "Class": y}) >>', X=[[1, 2], [2.5, 3]], y=["a|b", "c"])
    assert plain_text(parse(text)).splitlines() == ["x₁ | x₂ | Class", "1.0 | 2 | a|b", "2.5 | 3 | c"]


@given(st.text("aλ1 %#_&<>*$\\{}[]()`^~|!.-+=", min_size=1, max_size=12).map(lambda s: " ".join(s.split())))
def test_text_stays_text(word):
    assert plain_text(parse(render("A << w >> B", w=word))) == f"A {word} B"
    assert to_mathml(render("$x = << w >>$", w=word)[1:-1])


@pytest.mark.parametrize(
    "source",
    [
        "<< a.tofile('x') >>",
        "<< a.__class__ >>",
        "<< a['tofile'] >>",
        "<< a | attr('tofile') >>",
        "<< cycler.__init__ >>",
        "<< 9**9**9 >>",
        "<< 'x' * 10**9 >>",
        "<% for i in range(10**5) %><% for j in range(10**5) %><% endfor %><% endfor %>",
        "<% macro m(s) %><< m(s ~ s) >><% endmacro %><< m('x') >>",
        "<% include '/etc/passwd' %>",
        "<% include '../pyproject.toml' %>",
        "<< integer(1, 5) >>",
        "<< {a, 2} >>",
        r"$\frac{1}{$ and $\nosuch$",
    ],
)
def test_faults_name_their_line(source):
    assert problems_of(render, "First line.\n" + source, a=[1, 2])[0][0] == 11


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("""$<< markup(["x_1", "x_2"] | join(" + ")) >>$""", "$x_1 + x_2$"),
        ("""<< "about " ~ percent(0.25) >>""", "about 25%"),
        ("""<< "so " ~ sum_of([1, -2]) >>""", "so $1 - 2$"),
        ("""<< f"{percent(0.25)} of {listed([1, 2.0])}" >>""", "25% of 1, 2"),
        ("""<< markup(str(fixed([0.5, 1], 2))) >>""", "[0.50, 1.00]"),
    ],
)
def test_a_formatted_value_can_be_joined_to_other_text(text, printed):
    assert render(text) == printed
