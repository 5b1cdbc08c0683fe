import pytest

from examgen import solve


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("$<< density >>$", r"$\theta e^{-\theta x}$"),
        ("<< density >>", r"$\theta e^{-\theta x}$"),
        ("$<< formula(density) >>$", r"$\theta e^{-\theta x}$"),
        ("`<< density >>`", "`theta * exp(-theta * x)`"),
        ('<% if "exp" in density %>still text<% endif %>', "still text"),
    ],
)
def test_a_formula_input_given_as_text_is_typeset(write, text, printed):
    file = write(f"solver: mle\ngiven:\n  density: theta * exp(-theta * x)\ntext: |\n  {text}")
    assert solve(file).question.text == printed


def test_formulas_in_a_list_are_typeset(write):
    file = write(
        "solver: gradient\ngiven:\n  function: [x^2, 3 * y]\ntext: $<< function[0] >>$, << function >>"
    )
    assert solve(file).question.text == "$x^{2}$, $x^{2}$, $3 y$"
