"""What a new author is likely to type gets a message that says what to write."""

import pytest

import examgen


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("language: German\nquestions: [gda/identity-covariance]", "A tag such as de"),
        ("type: open\ntext: Why?", "`model_answer`"),
        ("type: open\nmodel_answer: So.\ntext: '\\begin{parts} \\part Why? \\end{parts}'", "under `parts`"),
    ],
)
def test_the_fix_names_what_to_write(write, text, advice):
    with pytest.raises(examgen.ExamgenError) as raised:
        examgen.generate(write(text))
    assert advice in raised.value.problems[0].fix
