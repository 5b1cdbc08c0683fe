import pytest
from support.exported import choice, export, scored

from examgen.errors import ExamgenError
from examgen.render.shared.portable_latex import for_mathjax


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (r"\left\{x\right\}", r"\left\lbrace x\right\rbrace"),
        (r"\bm x \in \R^2", r"\boldsymbol x \in \mathbb{R}^2"),
        (r"x_\texttt{max\_depth}", r"x_{\texttt{max}{\_}\texttt{depth}}"),
        (r"\text{if $x > 0$ then}", r"{\text{if }{x > 0}\text{ then}}"),
        (r"\text{5 \$}", r"{\text{5 }{\$}}"),
        ("\\begin{align*}a\\\\[4pt]\n[b]\\end{align*}", r"\begin{aligned}a\\  [b]\end{aligned}"),
    ],
)
def test_spelling_for_mathjax(typed, expected):
    assert for_mathjax(typed) == expected


@pytest.mark.parametrize("format", ["moodle", "canvas", "md"])
@pytest.mark.parametrize("formula", [r"\prescript{a}{b}{c}", r"\def\a{b} \a"])
def test_what_mathjax_lacks_is_refused_by_name(format, formula, tmp_path):
    with pytest.raises(ExamgenError, match=r"t/q: this format cannot use \\(prescript|def)"):
        export(format, scored(choice(text=f"${formula}$")), tmp_path)
