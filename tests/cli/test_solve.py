import json
from io import BytesIO

import pypdfium2
import pytest
from support.cache import cache_variables
from support.commands import ROOT, problems_of, run
from support.papers import text_of

import examgen
from examgen import solve, write_solutions

LWLR = ROOT / "examples/lwlr.yaml"


def with_options(write, options):
    lines = [line for line in LWLR.read_text(encoding="utf-8").splitlines() if not line.startswith("options")]
    return write("\n".join([*lines, f"options: {options}"]))


def test_the_terminal_shows_the_steps_and_the_option_without_latex():
    result = run("solve", LWLR)
    assert result.returncode == 0
    assert "0.7355" in result.stdout
    assert "B  4.413" in result.stdout
    assert not {"\\", "$"} & set(result.stdout)


def test_json_has_a_line_for_each_file_and_a_pdf_has_them_all(tmp_path):
    result = run("solve", LWLR, "gda/identity-covariance", "--json", "-o", tmp_path / "s.pdf")
    first, second = map(json.loads, result.stdout.splitlines())
    assert first["answer"] == first["values"]["prediction"] == pytest.approx(4.413014441063652, rel=1e-12)
    assert first["option"] == "B"
    assert second["option"] in "ABCDE"
    assert "4.413" in text_of((tmp_path / "s.pdf").read_bytes())


@pytest.mark.parametrize(
    ("answer", "options", "letter"),
    [
        (0.04394, "[0.042, 0.043, 0.046]", "B"),
        (0.04394, "[0.043, 0.044]", "B"),
        (4.413, "[4.410, 4.4]", "B"),
        (2.675, "[2.66, 2.68]", "B"),
        (-0.127, "[-0.12, 0.13]", "A"),
        (0.375, "[3/7, 3/8]", "B"),
        (0.375, "[37%, 36%]", "A"),
        (0.0001234, "[1.2e-3, 1.2e-4]", "B"),
        (7, "[5, 6, None of the above]", "C"),
        ("None", "[5, Does not exist]", "B"),
        ("\"'No'\"", "[Yes, No]", "B"),
        ("'[1/3, 2]'", "[[0.33, 2], [2, 0.33]]", "A"),
        ("formula('(x + 1)^2')", "[x^2 + 1, x^2 + 2*x + 1]", "B"),
    ],
)
def test_an_option_matches_at_its_own_precision(write, answer, options, letter):
    assert examgen.solve(write(f"answer: {answer}\noptions: {options}")).option == letter


def test_without_a_right_option_it_names_the_mistake_and_fails(write):
    result = run("solve", with_options(write, [0.736, 4.659]), "--json")
    assert result.returncode == 1
    assert json.loads(result.stdout)["option"] is None
    assert "no option equals the answer" in result.stderr
    assert "intercept" in result.stderr


def test_a_template_is_drawn_as_its_first_paper():
    (paper,) = examgen.generate("lwlr/through-origin", seed=5).variants
    solution = examgen.solve("lwlr/through-origin", seed=5)
    assert (solution.question.given, solution.option) == (paper.questions[0].given, paper.parts[0].key)


def test_list_filters_and_takes_a_bank_of_ones_own(write, tmp_path):
    write("title: Mine\ntype: numeric\ntext: x\nanswer: 1", "bank/gda/mine.yaml")
    result = run("list", "--topic", "gda", "--type", "numeric", "--bank", tmp_path / "bank", "--json")
    (entry,) = json.loads(result.stdout)
    assert {
        "id": "gda/mine",
        "topic": "gda",
        "title": "Mine",
        "type": "numeric",
        "solver": None,
    }.items() <= entry.items()
    assert "gda/identity-covariance" in run("list").stdout


def test_the_cache_changes_nothing_whether_it_is_new_damaged_or_cannot_be_written(tmp_path, write):
    def shown(cache):
        return run("solve", LWLR, **cache_variables(cache)).stdout

    first = shown(tmp_path / "cache")
    for path in (tmp_path / "cache").rglob("*.cache"):
        path.write_bytes(path.read_bytes()[:20])
    assert "4.413" in first
    assert shown(tmp_path / "cache") == shown(write("", "a-file")) == first


def test_only_a_pdf_that_solve_wrote_is_replaced(write, tmp_path):
    solutions, path = [solve(write("text: x\nanswer: 1"))], tmp_path / "notes.pdf"
    write_solutions(solutions, path)
    write_solutions(solutions, path)
    with pypdfium2.PdfDocument(path.read_bytes()) as pdf:
        assert len(pdf) == 1
        pdf.save(edited := BytesIO())
    for content in (edited.getvalue(), path.read_bytes() + b"% an annotation\n" * 9, b""):
        path.write_bytes(content)
        assert "already exists" in problems_of(write_solutions, solutions, path)[0][1]
        assert path.read_bytes() == content


def test_in_german_the_solution_is_that_of_a_german_exam(write):
    id = "gda/identity-covariance"
    printed = examgen.generate(write(f"language: de\nquestions: [{id}]"), seed=3).variants[0].questions[0]
    solved, english = solve(id, seed=3, language="de"), solve(id, seed=3)
    assert (solved.question.text, solved.question.solution) == (printed.text, printed.solution)
    assert solved.question.text != english.question.text
    assert (solved.answer, solved.option, solved.notes) == (english.answer, english.option, ())


def test_own_numbers_and_pdfs_take_the_language(tmp_path):
    inputs = ["x=10,3,1,8,4,9", "y=9,4,2,6,3,5", "query=6", "tau=2", "fit_intercept=false"]
    shown = run("solve", "--solver", "lwlr", *inputs, "--language", "de").stdout
    assert "Lösung" in shown
    assert "4,413" in shown
    write_solutions([solve(LWLR, language="de")] * 2, tmp_path / "s.pdf")
    assert "Antwort" in text_of((tmp_path / "s.pdf").read_bytes())


def test_a_missing_translation_is_said_and_an_unknown_language_refused():
    assert "untranslated" in run("solve", LWLR, "--language", "fi").stderr
    for tag in ("german", "de-../x", ""):
        assert "there is no language" in problems_of(solve, LWLR, language=tag)[0][1]
