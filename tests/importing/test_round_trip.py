"""What examgen exports comes back, and the same answers earn the same points."""

import pytest
from support.importing import letter, points

import examgen

QUESTIONS = {
    "choice": "text: Which costs $x_1$ \\$?\npoints: 2\n"
    "options: [{text: $a^2$, correct: true}, {text: b*, correct: no}]",
    "multi": "type: multi\ntext: Which?\nshow: 3\n"
    "options: [{text: p, correct: true}, {text: q, correct: true}, {text: r, correct: false}]",
    "claim": "type: true-false\ntext: It is.\nanswer: false",
    "number": "type: numeric\ntext: How much?\npoints: 1.5\nanswer: 2.5\ntolerance: 0.25",
    "word": "type: text\ntext: Which search?\naccept: [A*, A star]",
    "pairs": "type: matching\ntext: Match.\npoints: 2\n"
    "pairs: [{left: one, right: u}, {left: two, right: v}, {right: w}]",
}
ANSWERS = [
    ["$a^2$", "p q", "False", "2.75", "a*", "u v"],
    ["b*", "p", "True", "2.76", "A", "u w"],
    ["$a^2$", "p q r", "False", "2.25", "a star", "v u"],
]


def rows(variant):
    for answers in ANSWERS:
        row = {}
        for number, (part, text) in enumerate(zip(variant.parts, answers, strict=True), start=1):
            if len(part.blanks) > 1:
                pairs = enumerate(zip(part.blanks, text.split(), strict=True), start=1)
                row |= {f"Q{number}.{place}": letter(blank, right) for place, (blank, right) in pairs}
            elif part.options:
                known = {option.text.replace("\\", ""): option.label for option in part.options}
                row[f"Q{number}"] = "".join(known[each] for each in text.split())
            else:
                row[f"Q{number}"] = text
        yield row


@pytest.mark.parametrize(("format", "file"), [("moodle", "moodle.xml"), ("canvas", "canvas.zip")])
def test_the_same_answers_earn_the_same_points(tmp_path, format, file):
    for name, text in QUESTIONS.items():
        (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")
    listed = ", ".join(f"{name}.yaml" for name in QUESTIONS)
    (exam := tmp_path / "exam.yaml").write_text(f"scoring: {{partial_credit: true}}\nquestions: [{listed}]")
    examgen.make(exam, out=tmp_path / "made", n=2, formats=[format], seed="1")

    imported = examgen.import_questions(tmp_path / "made/staff" / file, tmp_path / "back")
    assert imported.report() == ""
    assert not any("examgen" in each.read_text(encoding="utf-8") for each in imported.files)
    assert points(imported.exams[0], tmp_path / "again", rows) == [8.5, 1.5, 6]
    assert points(exam, tmp_path / "original", rows) == [8.5, 1.5, 6]
