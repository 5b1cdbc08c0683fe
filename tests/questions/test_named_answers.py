import pytest
from support.commands import problems_of

import examgen

METHODS = "[Bagging, Boosting, 'k-NN, with $k = 1$', '$O(n \\log n)$']"


@pytest.fixture
def key_of(write, tmp_path):
    def key_of(keys):
        made = examgen.make(write(f"text: Which?\n{keys}"), seed=1, formats="json", out=tmp_path / "out")
        return sorted(option.text for option in made.exam.variants[0].parts[0].options if option.correct)

    return key_of


@pytest.mark.parametrize(
    ("answer", "right"),
    [
        ("A", "Bagging"),
        ("b)", "Boosting"),
        ("boosting", "Boosting"),
        ("k-NN, with $k = 1$", "k-NN, with $k = 1$"),
        ("D", r"$O(n \log n)$"),
        (r"$O(n \log n)$", r"$O(n \log n)$"),
    ],
)
def test_a_letter_or_an_options_text_names_the_key(key_of, answer, right):
    assert key_of(f"options: {METHODS}\nanswer: {answer}") == [right]


@pytest.mark.parametrize("answer", ["[Bagging, Boosting]", "[A, B]", "A, B", "Bagging, Boosting"])
def test_a_multi_names_several(key_of, answer):
    assert key_of(f"type: multi\noptions: {METHODS}\nanswer: {answer}") == ["Bagging", "Boosting"]


@pytest.mark.parametrize(
    ("keys", "right"),
    [
        ("options: [0.25, 0.50, 0.75]\nanswer: B", "$0.50$"),
        ("options: [B, C, A]\nanswer: A", "A"),
        ("given: {A: 3}\noptions: [1, 2, 3]\nanswer: A", "$3$"),
    ],
)
def test_a_letter_is_a_position_only_if_it_is_nothing_else(key_of, keys, right):
    assert key_of(keys) == [right]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("given: {a: 3}\noptions: [1, 2, 3]\nanswer: A", "If you mean the option 1"),
        (f"options: {METHODS}\nanswer: Baging", "not one of the options | Did you mean 'Bagging'?"),
        (f"options: {METHODS}\nanswer: F", "not one of the options"),
        ("options: [B, C, D]\nanswer: A", "not one of the options"),
    ],
)
def test_an_unclear_answer_is_refused(key_of, keys, expected):
    ((_, message),) = problems_of(key_of, keys)
    assert expected in message


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        ("type: text\nanswer: ridge regression", "ridge regression"),
        ("type: text\nanswer: [lasso, L1]", ["lasso", "L1"]),
        ("type: true-false\nanswer: F", False),
    ],
)
def test_a_question_that_computes_nothing_takes_plain_words(write, keys, answer):
    assert examgen.solve(write(f"text: Which?\n{keys}")).answer == answer


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("type: text\ngiven: {label: lasso}\nanswer: lable", "'lable' is not defined"),
        ("type: open\nanswer: Because it is so.", "under `model_answer`"),
        ("choices: [Bagging, Boosting]\nanswer: Bagging", "under `options`"),
        ("options: {A: Bagging, B: Boosting}\nanswer: A", "'options' should be a list"),
    ],
)
def test_words_in_the_wrong_place_are_explained(key_of, keys, expected):
    assert any(expected in message for _, message in problems_of(key_of, keys))
