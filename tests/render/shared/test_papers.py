"""What holds for the papers and solutions in HTML, Markdown and LaTeX alike."""

import pytest
from support.exported import SEED, export, full_exam, full_paper

from examgen.record.settings import Scoring

pytestmark = pytest.mark.parametrize("format", ["html", "md", "tex"])


def handout(folder):
    return {path.name: path.read_bytes() for path in (folder / "handout").rglob("*") if path.is_file()}


def test_a_paper_does_not_depend_on_its_key(format, tmp_path):
    for shift in (0, 1):
        export(format, full_exam(full_paper(shift)), tmp_path / str(shift))
    files = handout(tmp_path / "0")
    assert files == handout(tmp_path / "1")
    for name, content in files.items():
        assert not any(secret in name.encode() + content for secret in (b"SECRET", b"secret", SEED.encode()))


def test_staff_get_the_solutions_and_a_key(format, tmp_path):
    export(format, full_exam(), tmp_path)
    solution = (tmp_path / f"staff/solutions/GHJK45.{format}").read_text(encoding="utf-8")
    for part in ("title", "working", "mistake", "reason", "model", "criterion"):
        assert f"SECRET {part}" in solution
    assert "46.8" in solution and "B, D" in solution
    assert "GHJK45,00123,Søren Ñ_Łoś,C,BD,A,46.8" in (tmp_path / "staff/key.csv").read_text(encoding="utf-8")


def test_a_paper_carries_the_settings(format, tmp_path):
    exam = full_exam(scoring=Scoring(penalty=0.25), words={"hint_multi": "Vælg alle."}, logo="secret")
    export(format, exam, tmp_path)
    paper = (tmp_path / f"handout/papers/BCDF23.{format}").read_text(encoding="utf-8")
    heading = ["Machine Learning", "3 June", "90 minutes", "10.5 points", "BCDF23", "00123", "Søren"]
    for text in [
        *heading,
        "notes.",
        "costs 1/4",
        "Basics",
        "Noise is Gaussian",
        "Vælg alle.",
        "Formula sheet",
    ]:
        assert text in paper
    assert paper.count({"html": "<img", "md": "![", "tex": r"\includegraphics"}[format]) == 2


def test_a_users_template_takes_the_place_of_ours(format, tmp_path):
    (tmp_path / "own" / format).mkdir(parents=True)
    (tmp_path / "own" / format / f"paper.{format}").write_text("Paper << variant.code >>", encoding="utf-8")
    export(format, full_exam(), tmp_path, templates=tmp_path / "own")
    assert handout(tmp_path)[f"BCDF23.{format}"] == b"Paper BCDF23"


def test_a_paper_without_an_answer_sheet_refers_to_none(format, tmp_path):
    notes = export(format, full_exam(answer_sheet=True, instructions=""), tmp_path)
    paper = (tmp_path / f"handout/papers/BCDF23.{format}").read_text(encoding="utf-8")
    assert "answer sheet" not in paper.lower()
    assert notes == ["Answer sheets are part of the PDF papers only."]
