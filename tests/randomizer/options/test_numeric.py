import pytest
from support.questions import parts_of


@pytest.mark.parametrize("answer", ["0.1^n", "exp(n + 5)", "2^(n + 40) - 1"])
def test_tiny_and_huge_answers_are_not_taken_for_counts(write, answer):
    text = f"draw:\n  n: integer(20, 30)\nanswer: {answer}\n"
    for part in parts_of(write, text):
        (key,) = (option for option in part.options if option.correct)
        assert key.value == pytest.approx(part.answer, rel=0.01, abs=0)
        assert len({len(option.text) for option in part.options}) <= 2
    for part in parts_of(write, text + "type: numeric"):
        assert part.tolerance == pytest.approx(part.answer / 100, rel=1e-9, abs=0)
