import pytest
from support.commands import ROOT, files_in, problems_of

import examgen

PLOT = "text: << plot([1, 2], [3, 4]) >>\ntype: numeric\nanswer: 2"


def test_spares_without_a_roster_get_a_note(write):
    notes = []
    exam = examgen.generate(write(PLOT), n=2, spares=3, on_note=notes.append)
    assert len(exam.variants) == 2
    assert any("--spares is ignored" in note for note in notes)


def test_a_program_sees_its_edit_of_a_figures_template(write, tmp_path):
    original = (ROOT / "templates/figures/figure.svg").read_text(encoding="utf-8")
    for word in ("first", "second"):
        write(original.replace("</svg>", f"<desc>{word}-edit</desc></svg>"), "own/figures/figure.svg")
        examgen.make(write(PLOT), out=tmp_path / word, formats=["md"], templates=tmp_path / "own", seed=1)
        assert any(f"{word}-edit".encode() in content for content in files_in(tmp_path / word).values())


def test_a_program_sees_its_edit_of_what_a_solution_includes(write, tmp_path):
    write('<% include "solutions/ending.md" %>', "own/solutions/gda.md")
    for text in ("First try.", "Second thoughts."):
        write(text, "own/solutions/ending.md")
        exam = examgen.generate("gda/identity-covariance", templates=tmp_path / "own")
        assert text in exam.variants[0].questions[0].solution


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("type: multiple-choice\nanswer: 2", "choice"),
        ("type: MCQ\nanswer: 2", "choice"),
        ("type: Multiple Select\nanswer: 2", "multi"),
        ("parts: [{type: essay}]", "open"),
        ("type: numerical\nanswer: 2", "numeric"),
        ("questions: [{topic: knn, type: multiple_choice}]", "choice"),
    ],
)
def test_another_name_of_a_type_suggests_ours(write, text, meant):
    assert f"Did you mean '{meant}'?" in problems_of(examgen.generate, write(text))[0][1]
