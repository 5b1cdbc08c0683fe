from xml.etree.ElementTree import fromstring

import pytest

from examgen.text.math.mathml import FormulaError, to_mathml


def signs(latex):
    return "".join(fromstring(to_mathml(latex)).itertext()).replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"\begin{aligned} a \\[4pt] b \\* c \end{aligned}", "abc"),
        (r"\begin{matrix} a \\ [0,1] \end{matrix}", "a[0,1]"),
        (r"\sum_{\substack{i \\ j}}", "∑ij"),
        (r"\begin{smallmatrix} 1 & 2 \\ 3 & 4 \end{smallmatrix}", "1234"),
        (r"\text{if $x^{2}$ or $y$} z", "if x2 or yz"),
        (r"5\% \log x", "5%log\u2061x"),
    ],
)
def test_only_what_latex_prints_is_printed(latex, expected):
    assert signs(latex) == expected


@pytest.mark.parametrize(
    "latex", ["5% of x", r"a \\ b", r"\frac{1}{", r"\nosuch", "a & b", r"\eqref{a}", r"\text{$x}", "x^1^2"]
)
def test_what_would_print_wrongly_is_refused(latex):
    with pytest.raises(FormulaError) as caught:
        to_mathml(latex)
    assert caught.value.formula == latex
