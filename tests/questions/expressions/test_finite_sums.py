import pytest
from support.commands import problems_of

from examgen import solve
from examgen.questions.expressions.formula_builder import parse_formula
from examgen.text.formulas.comparing import same_formula

STEP = (
    "solver: optimizer-steps\ngiven: {start: {x: 0}, learning_rate: 0.1, steps: 1}\nanswer: last_point[0]\n"
)


def descent(function):
    return f"{STEP}steps:\n  function: {function}"


@pytest.mark.parametrize(
    ("function", "after_a_step"),
    [
        ("'\"Sum((x - k)^2, (k, 1, 4))\"'", 0.1 * 2 * (1 + 2 + 3 + 4)),
        ("formula('Sum((x - k)^2, (k, 1, n))', n=3)", 0.1 * 2 * (1 + 2 + 3)),
        ("formula('Sum(Sum((x - j)^2, (j, 1, k)), (k, 1, 3))')", 0.1 * 2 * (1 + 3 + 6)),
    ],
)
def test_a_solver_gets_the_terms(write, function, after_a_step):
    assert solve(write(descent(function))).answer == pytest.approx(after_a_step)


def test_the_mean_of_a_sum_of_powers(write):
    text = "solver: moments\ngiven: {density: '1', support: [0, 1], function: 'Sum(x^k, (k, 1, 3))'}"
    assert solve(write(text)).answer == pytest.approx(1 / 2 + 1 / 3 + 1 / 4)


@pytest.mark.parametrize(
    ("function", "words"),
    [
        ("Sum(Sum(x*j*k, (j, 1, 100)), (k, 1, 100))", "at most 200 terms"),
        ("Sum(x*2^(2^k), (k, 1, 100))", "may be at most"),
        ("Sum(x^k, (k, 1, n))", "cannot have a sum"),
    ],
)
def test_other_sums_are_refused(write, function, words):
    assert words in problems_of(solve, write(descent(f"formula('{function}')")))[0][1]


def test_a_sum_equals_its_terms():
    total = parse_formula("Sum(x^k, (k, 1, 3))")
    assert same_formula(total, parse_formula("x + x^2 + x^3"))
    assert not same_formula(total, parse_formula("x + x^2"))
