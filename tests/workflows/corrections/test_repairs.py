from pathlib import Path

import pytest
from support.papers import text_of

import examgen

TEMPLATE = """title: Precision
draw:
  tp: integer(20, 90)
  fp: integer(5, 40)
  fn: integer(5, 40)
steps:
  precision: tp / (tp + {key})
require: [abs(fp - fn) > 8]
mistakes:
  other: {{why: The other count., instead: {{precision: tp / (tp + {other})}}}}
text: There are << tp >> true positives, << fp >> false positives and << fn >> false negatives.
parts:
  - {{text: Choose the precision., answer: precision}}
  - {{text: Give it in percent., type: numeric, answer: 100 * precision}}
solution: |
  Divide by the {key}.

  << plot([0, 1], [0, {key}]) >>
"""


@pytest.fixture
def sat(tmp_path, monkeypatch):
    """The key was the recall. Everyone computes the precision and takes the nearest option."""
    monkeypatch.chdir(tmp_path)
    Path("p.yaml").write_text(TEMPLATE.format(key="fn", other="fp"), encoding="utf-8")
    Path("fixed.yaml").write_text(TEMPLATE.format(key="fp", other="fn"), encoding="utf-8")
    examgen.make(["p.yaml"], n=12, seed="1", formats=["json"], out="exam")
    lines, offered = ["code,Q1a,Q1b"], []
    for paper in examgen.load_exam("exam").variants:
        given = paper.questions[0].given
        precision = given["tp"] / (given["tp"] + given["fp"])
        nearest = min(paper.parts[0].options, key=lambda option: abs(option.value - precision))
        offered.append(abs(nearest.value - precision) < 0.00051)
        lines.append(f"{paper.code},{nearest.label},{100 * precision}")
    Path("responses.csv").write_text("\n".join(lines), encoding="utf-8")
    return offered


def regrade(name, **options):
    Path("fixes.yaml").write_text(f"- question: Q1\n  solve_with: {name}\n  reason: R", encoding="utf-8")
    return examgen.grade("exam", "responses.csv", corrections="fixes.yaml", **options)


def test_a_repaired_template_gives_each_paper_its_right_key(sat):
    before = examgen.grade("exam", "responses.csv", feedback=False)
    assert all(result.marks[1].verdict == "wrong" for result in before.results)
    after = regrade("fixed.yaml", student=before.results[0].code)
    assert [result.points for result in after.results] == [2] * 12
    assert set(sat) == {True, False}
    assert [result.marks[0].verdict for result in after.results] == [
        "right" if x else "full credit" for x in sat
    ]
    assert len(after.changes) == 12
    assert "Divide by the fp." in text_of(*after.feedback.values())


def test_a_repair_that_changes_nothing_says_so(sat):
    assert "changed the key on 0 of 12" in regrade("p.yaml", feedback=False).notes[0].message
    with pytest.raises(examgen.ExamgenError, match=r"fixes.yaml:1: there is no file"):
        regrade("gone.yaml")


def test_inputs_that_the_repair_cannot_solve_get_full_credit(sat):
    papers = examgen.load_exam("exam").variants
    lost = [paper.questions[0].given["tp"] > 50 for paper in papers]
    broken = TEMPLATE.format(key="fn", other="fp").replace("tp / (tp + fn)", "1 / (0 if tp > LEAST else 1)")
    Path("some.yaml").write_text(broken.replace("LEAST", "50"), encoding="utf-8")
    after = regrade("some.yaml", student=papers[lost.index(True)].code)
    assert [result.marks[1].verdict for result in after.results] == [
        "full credit" if each else "wrong" for each in lost
    ]
    assert "Full credit" in text_of(*after.feedback.values())
    Path("all.yaml").write_text(broken.replace("LEAST", "0"), encoding="utf-8")
    with pytest.raises(examgen.ExamgenError, match="no answer for any paper"):
        regrade("all.yaml")


@pytest.mark.parametrize(
    ("part", "value_of"),
    [
        ("answer: b\nnone_of_the_above: true", lambda a: 3 * a),
        ("answer: \"'high' if b > 2.5 * a else 'low'\"\nchoices: \"['high', 'low']\"", lambda a: "high"),
    ],
)
def test_an_accepted_mistake_counts_wherever_it_leads(write, tmp_path, part, value_of):
    mistakes = "".join(f"  {name}: {{why: W, instead: {{b: 3 * a}}}}\n" for name in ("first", "second"))
    file = write(
        f"text: << a >>\ndraw:\n  a: integer(2, 30)\nsteps: {{b: 2 * a}}\nmistakes:\n{mistakes}{part}"
    )
    made = examgen.make(file, n=30, seed=1, formats="json", out=tmp_path / "exam")
    rows = ["code,Q1"]
    for paper in made.exam.variants:
        value, options = value_of(paper.questions[0].given["a"]), paper.parts[0].options
        chosen = next((each for each in options if value in (each.value, each.literal)), options[-1])
        rows.append(f"{paper.code},{chosen.label}")
    fixes = write("- {question: Q1, accept_mistake: second, reason: R}", "fixes.yaml")
    graded = examgen.grade(made.folder, write("\n".join(rows), "r.csv"), corrections=fixes, feedback=False)
    assert [result.points for result in graded.results] == [1] * 30
