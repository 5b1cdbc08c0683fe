import pytest

import examgen


def notes_on(sources, n=12):
    notes = []
    examgen.generate(sources, n=n, seed=1, on_note=notes.append)
    return [note for note in notes if "give away" in note]


@pytest.mark.parametrize(
    "pair",
    [
        ("taxicab/statements", "taxicab/one-sighting-derivation"),
        ("bayes-nets/diagnosis-statements", "bayes-nets/binary-parameter-count"),
    ],
)
def test_a_statement_about_what_another_question_asks(pair):
    (note,) = notes_on(list(pair))
    assert f"'{pair[0]}' may give away '{pair[1]}'" in note


def test_questions_on_other_things_are_left_alone():
    assert (
        notes_on(["taxicab/statements", "bayes-nets/diagnosis-statements", "gda/identity-covariance"]) == []
    )


def test_a_key_that_another_question_prints(write):
    first = write("text: Was ist 3/8 als Dezimalzahl?\ntype: numeric\nanswer: 3/8", "first.yaml")
    second = write("text: Verdoppeln Sie 0.375.\ntype: numeric\nanswer: 0.75", "second.yaml")
    (note,) = notes_on([first, second])
    assert "'second' may give away 'first'" in note and "0.375" in note


def test_a_small_number_in_both_is_a_coincidence(write):
    first = write("text: What is 6/2?\ntype: numeric\nanswer: 3", "first.yaml")
    second = write("text: Double 3.\ntype: numeric\nanswer: 6", "second.yaml")
    assert notes_on([first, second]) == []


def test_one_statement_in_two_questions_unless_a_pool_keeps_them_apart(write):
    claim = "type: true-false\ntext: A deeper tree {} overfit its training data.\nanswer: {}"
    files = [
        write(claim.format("can", "true"), "can.yaml"),
        write(claim.format("cannot", "false"), "not.yaml"),
    ]
    assert len(notes_on(files)) == 1
    assert notes_on(write("questions:\n  - pool: [can.yaml, not.yaml]", "exam.yaml")) == []
