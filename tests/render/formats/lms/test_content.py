from zipfile import ZipFile

import pytest

from examgen import make

NAMING = """
    text: Which?
    parts:
      - {type: numeric, answer: 1}
      - options: [{text: Two, correct: no}, {text: Four, correct: no}, {text: Both A and B, correct: yes}]
"""
MULTI = "text: Which?\ntype: multi\noptions: [{text: Two, correct: yes}, {text: Four, correct: %s}]"


def exported(source, folder):
    make(source, formats=["moodle", "canvas"], out=folder, seed=1)
    with ZipFile(folder / "staff/canvas.zip") as package:
        canvas = b"".join(map(package.read, package.namelist())).decode()
    return (folder / "staff/moodle.xml").read_text(encoding="utf-8"), canvas


def test_options_that_name_others_get_letters_where_a_platform_has_none(write, tmp_path):
    for text in exported(write(NAMING), tmp_path / "exam"):
        assert text.index("A. Two") < text.index("B. Four") < text.index("C. Both A and B")


@pytest.mark.parametrize("second_is_right", ["yes", "no"])
@pytest.mark.parametrize(
    ("partial_credit", "in_moodle"),
    [("false", "with any wrong choice the answer earns nothing"), ("true", "takes one share back")],
)
def test_check_boxes_state_the_rule_that_marks_them(
    write, tmp_path, second_is_right, partial_credit, in_moodle
):
    write(MULTI % second_is_right, "q.yaml")
    file = write(f"questions: [q.yaml]\nscoring: {{partial_credit: {partial_credit}}}", "exam.yaml")
    moodle, canvas = exported(file, tmp_path / "exam")
    assert in_moodle in moodle
    assert "takes one share back" in canvas
    assert "AllOrNothing" not in canvas
