import re

import pytest
from support.commands import problems_of, run

import examgen

EXAM = "questions: [lwlr/through-origin]\n"
QUESTION = "text: Two?\nanswer: 2\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (EXAM + "scoring: {penalty: -0.25}", "at least 0, not -0.25 | `penalty`: The share of its points"),
        (EXAM + "negative_marking: 0.25", "Put 'penalty' under `scoring`"),
        (EXAM + "partial_credit: true", "Put 'partial_credit' under `scoring`"),
        (EXAM + "scoring: {Negative-Marking: 0.25}", "Did you mean 'penalty'?"),
        (EXAM + "scoring: {shuffle: true}", "Put 'shuffle' at the top level"),
        (EXAM + "seed: 3", "--seed"),
        (EXAM + "shuffle: maybe", "should be true or false, not 'maybe'"),
        (EXAM + "spares: 1.5", "should be a whole number, not 1.5"),
        (EXAM + "paper: leter", "Did you mean 'letter'?"),
        ("questions: [{pool: []}]", "should have at least 1 entry, not 0"),
        ("questions: [{topic: gda, marks: 2}]", "Did you mean 'points'?"),
        (QUESTION + "explanation: So.", "Did you mean 'solution'?"),
        (QUESTION + "range: [1, 2, 3]", "should have at most 2 entries, not 3"),
        ("text: So.\nparts: [{text: 'Two?', correct_answer: 2}]", "Did you mean 'answer'?"),
    ],
)
def test_a_fault_in_a_file_is_said_in_plain_words(write, tmp_path, text, expected):
    ((_, message),) = problems_of(examgen.make, write(text), formats="json", out=tmp_path / "out")
    assert expected in message


@pytest.mark.parametrize(
    ("option", "expected"),
    [
        (["--format", "word"], "'--format': 'word' is not one of"),
        # An older typer has its own words for this.
        (["-n", "x"], "'-n': (it should be a whole number|'x' is not a valid integer)"),
        (["--minutes", "10"], "Leave out --minutes"),
    ],
)
def test_a_fault_in_an_option_is_said_in_plain_words(write, tmp_path, option, expected):
    assert re.search(expected, run("make", write(EXAM), *option, cwd=tmp_path).stderr)
