import pytest

from examgen import ExamgenError, solve


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("0.1 + 0.2 - 0.3", 0),
        ("[0.1 * 3 in [0.3, 1], 0.1 * 3 not in [0.3], 0.3001 in [0.3]]", [True, False, False]),
        ("[[0.1 * 3, 1] == [0.3, 1], [0.1 * 3, 1] != [0.3, 1]]", [True, False]),
        ("[count([0.1 * 3, 0.3, 1], 0.3), [0.1 * 3].count(0.3), len(unique([0.1 * 3, 0.3, 1]))]", [2, 1, 2]),
        ("sum([0.1, 0.2, -0.3])", 0),
        ("mean([0.1, 0.2, -0.3])", 0),
        ("dot([0.1, 0.2, -0.3], [1, 1, 1])", 0),
        ("array([0.1, 1]) + 0.2 - 0.3", [0, pytest.approx(0.9)]),
        ("1e-20 - 3e-20 < 0", True),
        ("[0.3 // 0.1, 0.3 % 0.1, -7 // 2, -7 % 2]", [3, 0, -4, 1]),
        ("10 * sorted([2, 1])", [10, 20]),
        ("10 * {'A': 1, 'B': 3}.values()", [10, 30]),
        ("{'A': [1, 3]}.get('A') * 2", [2, 6]),
        ("array([1, 3]).tolist() * 2", [1, 3, 1, 3]),
        ("[0] * 2 + [1]", [0, 0, 1]),
        ("[2²³, 2⁻¹]", [8388608, 0.5]),
        ("[binomial_pmf(1.5, 3, 0.5), poisson_pmf(2.5, 1)]", [0, 0]),
    ],
)
def test_arithmetic_gives_what_a_student_gets(write, expression, value):
    assert solve(write(f'answer: "{expression}"')).answer == value


@pytest.mark.parametrize(
    "expression", ["exp(-745) / exp(-744)", "log(exp(-744))", "exp([-744, 0]) * 1e300", "exp(-744) ** 0.01"]
)
def test_a_number_too_tiny_to_have_its_digits_is_not_enlarged(write, expression):
    with pytest.raises(ExamgenError, match="too small"):
        solve(write(f'answer: "{expression}"'))


@pytest.mark.parametrize(
    ("expression", "value"),
    [("abs(array([-2**63, 1]))[0]", 2**63), ("(-array([-2**63, 1]))[0]", 2**63), ("1 + 2 * exp(-744)", 1)],
)
def test_the_ends_of_the_number_range(write, expression, value):
    assert solve(write(f'answer: "{expression}"')).answer == value
