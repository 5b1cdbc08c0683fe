import pytest

import examgen

# The key takes each rank equally often, so the options' look says nothing.
AROUND = "options: [" + ", ".join(f"'<< fixed(key + ({n} - rank) * gap, 3) >>'" for n in range(5)) + "]\n"


def advice_on(write, draws, key, gap, text):
    file = write(
        f"draw:\n  rank: integer(0, 4)\n{draws}\nsteps:\n  key: {key}\n  gap: {gap}\n"
        f"text: {text}\nanswer: key\n{AROUND}"
    )
    checked = examgen.check(file, draws=60)
    assert not checked.errors
    return [each.problem for each in checked.advice if each.kind == "guessable"]


DATA = "  x: uniform(1, 90, size=5, decimals=1)"


@pytest.mark.parametrize(
    ("draws", "key", "gap", "text", "rule"),
    [
        (DATA, "x[0] + 0.1", 2, "<< x >>", "nearest the first of `x`"),
        (DATA, "x[-1] + 0.1", 2, "<< x >>", "nearest the last of `x`"),
        (DATA, "mean(x) + 0.1", 2, "<< x >>", "nearest the mean of `x`"),
        (DATA, "max(x) + 0.1", 2, "<< x >>", "nearest the largest of `x`"),
        (DATA, "min(x) + 0.1", 2, "<< x >>", "nearest the smallest of `x`"),
        (DATA, "x[2] + 0.1", 2, "<< x >>", "nearest number 3 of the question"),
        (
            "  prior_a: integer(20, 90)\n  prior_b: integer(2, 9)",
            "prior_a / prior_b + 0.1234",
            1.01,
            "<< prior_a >>, << prior_b >>",
            "nearest the prior's value `prior_a / prior_b`",
        ),
        (DATA, "500 + x[0] / 100", 20, "<< x >>", "nearest the usual key"),
        (
            "  y: shuffle([1, 1, 1, 0, 0, 0, 0])\n  k: integer(1, 400)",
            "k / 12",
            0.0173,
            "<< y >>, << k >>",
            "a multiple of 1/(PN), from the two classes of `y`",
        ),
    ],
)
def test_a_shortcut_is_named(write, draws, key, gap, text, rule):
    (problem,) = advice_on(write, draws, key, gap, text)
    assert f"'{rule}' finds the key in 100% of draws" in problem.message


def test_a_sign_that_singles_out_the_key(write):
    text = """
    draw:
      a: uniform(1, 90, decimals=1) * choice([-1, 1])
    text: << a >>
    answer: 40 / a
    options: ['<< fixed(40 / a, 2) >>', << -2 * a >>, << -3 * a >>, << -5 * a >>]
    """
    (found,) = (each for each in examgen.check(write(text), draws=40).advice if each.kind == "guessable")
    assert "100%" in found.problem.message
    assert "sign" in found.problem.message or "loner" in found.problem.message


def test_the_solution_itself_is_no_shortcut(write):
    assert advice_on(write, DATA, "max(x)", 1, "<< x >>") == []


def test_many_useless_rules_raise_no_alarm(write):
    assert (
        advice_on(write, "  x: uniform(1, 90, size=30, decimals=1)", "x[0] * x[1] / 45", 1, "<< x >>") == []
    )
