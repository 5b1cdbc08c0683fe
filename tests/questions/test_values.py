import pytest
from support.commands import problems_of

from examgen import solve


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("given:\n  x: [1,000, 2000]\nanswer: x", "decimal commas"),
        ("text: Sample # 3 is red.\nanswer: 1", "cuts the text short"),
        ("given: {x: sqrt(2)}\nanswer: 2 * x", "under `steps`"),
        ("given: {x: [[1, 2], [3]]}\nanswer: sum(x)", "rows differ in length"),
        ("answer: inv(eye(900))", "at most 200 rows"),
        ("answer: round(ones(900000))", "at most 200,000 entries"),
        pytest.param("answer: 1\ntext: $" + "{" * 20000 + "}" * 20000 + "$", "levels deep", id="deep"),
        ("answer: ones(50)\noptions: 5", "too long to print"),
    ],
)
def test_refusals_name_the_cause(write, text, cause):
    assert cause in problems_of(solve, write(text))[0][1]
