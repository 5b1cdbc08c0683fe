import pytest

from examgen import solve


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("0.1 + 0.2 - 0.3", 0),
        ("sum([0.1, 0.2, -0.3])", 0),
        ("mean([0.1, 0.2, -0.3])", 0),
        ("dot([0.1, 0.2, -0.3], [1, 1, 1])", 0),
        ("array([0.1, 1]) + 0.2 - 0.3", [0, pytest.approx(0.9)]),
        ("1e-20 - 3e-20 < 0", True),
        ("[0.3 // 0.1, 0.3 % 0.1, -7 // 2, -7 % 2]", [3, 0, -4, 1]),
        ("10 * sorted([2, 1])", [10, 20]),
        ("[0] * 2 + [1]", [0, 0, 1]),
        ("[2²³, 2⁻¹]", [8388608, 0.5]),
        ("[binomial_pmf(1.5, 3, 0.5), poisson_pmf(2.5, 1)]", [0, 0]),
    ],
)
def test_arithmetic_gives_what_a_student_gets(write, expression, value):
    assert solve(write(f'answer: "{expression}"')).answer == value
