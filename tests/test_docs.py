"""The manual's examples work as written, and what is generated from the code is current."""

import json
import re
import runpy
import shlex
from collections import Counter
from pathlib import Path

import jsonschema
import pytest
import yaml
from support.commands import ROOT
from support.manual import blocks, page
from typer.testing import CliRunner

import examgen
from examgen.cli.app import app
from examgen.questions.bank import question_files
from examgen.questions.expressions.functions import FUNCTIONS
from examgen.questions.expressions.random_functions import RANDOM_FUNCTIONS
from examgen.questions.index import is_exam


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def follow(commands, status=0):
    """Runs all but `preview`, which waits for the user."""
    printed = ""
    for line in commands.splitlines():
        if (words := shlex.split(line)[1:])[0] != "preview":
            outcome = CliRunner().invoke(app, words, catch_exceptions=False)
            assert outcome.exit_code == status, outcome.output
            printed += outcome.output if status else outcome.stdout
    return printed


def test_the_first_question_works_as_written(write):
    start, check, *later = blocks("first-question.md", "sh")
    question, additions = blocks("first-question.md", "yaml")
    follow(start)
    write(question.replace("<< false_alarm >>", "") + additions, "spam.yaml")
    assert follow(check, status=1).startswith(blocks("first-question.md", "text")[0])
    for text in (question, question + additions):
        write(text, "spam.yaml")
        assert follow(check).startswith("spam.yaml: ok")
    solution = examgen.solve("spam.yaml")
    prior, hit, false_alarm = solution.question.given.values()
    assert solution.answer == pytest.approx(1 / (1 + (1 - prior) / prior * false_alarm / hit))
    follow("".join(later))
    assert len(examgen.load_exam("quiz").variants) == 3
    assert examgen.load_exam("second-quiz").variants[0].questions[0].id == "bayes/spam"
    assert Path("schemas/question.schema.json").is_file()


@pytest.mark.parametrize("name", ["question-format.md", "typed-answers.md", "figures.md"])
def test_the_questions_of_the_reference_pass_check(write, name):
    write("height,weight,label\n1,2,a\n3,5,b\n", "points.csv")
    for text in blocks(name, "yaml"):
        if yaml.safe_load(text).keys() == {"given"}:
            text += "text: << X >> << y >>\nanswer: len(y)\n"
        assert [str(each.problem) for each in examgen.check(write(text), draws=5).errors] == []


def test_the_python_example_of_checking_runs(capsys):
    exec(blocks("checking.md", "python")[0], {})
    papers = [examgen.generate("gda/identity-covariance", seed=seed).variants[0] for seed in range(1, 51)]
    parts = [paper.parts[0] for paper in papers]
    ranks = Counter(
        sum(option.value < part.answer for option in part.options if option.label != part.key)
        for part in parts
    )
    assert capsys.readouterr().out.strip() == str(tuple(ranks[rank] for rank in range(5)))


def test_the_reference_lists_the_functions_that_there_are():
    rows = [line.split("|") for line in page("functions.md").splitlines() if line.startswith("| ")]
    cells = [row[1] if row[1].startswith(" `") else row[2] for row in rows]
    listed = {name for cell in cells for name in re.findall(r"`(\w+)[(`]", cell)}
    assert listed - {"times"} == {*FUNCTIONS, *RANDOM_FUNCTIONS}


@pytest.mark.parametrize(
    ("example", "value"),
    [
        ("[0] * 5 + [1] * 5", [0, 0, 0, 0, 0, 1, 1, 1, 1, 1]),
        ('X[y == "A"]', [[1, 2]]),
        ("iterate(lambda w: w - 0.1 * w, start, times)", pytest.approx(81)),
        ('formula("a * x^2", a=3)', "3*x**2"),
    ],
)
def test_the_expressions_of_the_reference(write, example, value):
    assert f"`{example}`" in page("functions.md")
    names = {"X": [[1, 2], [3, 4]], "y": ["A", "B"], "start": 100, "times": 2}
    given = {name: each for name, each in names.items() if re.search(rf"\b{name}\b", example)}
    assert examgen.solve(write(yaml.safe_dump({"given": given, "answer": example}))).answer == value


def test_the_catalogue_and_the_schemas_are_current():
    files = runpy.run_path(str(ROOT / "docs" / "generate.py"))["generated"]()
    stale = [
        path.name for path, text in files.items() if not path.is_file() or path.read_text("utf-8") != text
    ]
    stale += [path.name for path in (ROOT / "docs/reference/solvers").iterdir() if path not in files]
    assert stale == [], "Run: python docs/generate.py"


@pytest.fixture(scope="module")
def schemas():
    found = {}
    for kind in ("question", "exam"):
        found[kind] = json.loads((ROOT / "templates" / "schemas" / f"{kind}.schema.json").read_text("utf-8"))
        jsonschema.Draft202012Validator.check_schema(found[kind])
    return found


def complaints(schemas, text):
    data = json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader), default=str))
    validator = jsonschema.Draft202012Validator(schemas["exam" if is_exam(data) else "question"])
    return [error.message for error in validator.iter_errors(data)]


def test_the_schemas_accept_every_file_that_we_ship(schemas):
    paths = [
        path
        for each in ("question_bank", "examples", "templates/new")
        for path in question_files(ROOT / each)
    ]
    texts = [path.read_text("utf-8") for path in paths] + blocks("exam-format.md", "yaml")
    assert len(texts) > 200
    assert [found for text in texts if (found := complaints(schemas, text))] == []


@pytest.mark.parametrize("text", ["anwser: x", "type: essay", "points: many", "questions: [{topik: gda}]"])
def test_the_schemas_refuse_slips(schemas, text):
    assert complaints(schemas, text)


def test_the_schemas_describe_every_key(schemas):
    models = [model for schema in schemas.values() for model in (schema, *schema["$defs"].values())]
    assert [
        key for model in models for key, each in model["properties"].items() if "description" not in each
    ] == []


def test_the_table_of_the_api_names_all_of_it():
    table = page("solving.md").partition("| Command | Call |")[2].partition("\n\n")[0]
    assert set(re.findall(r"`(\w+)`", table)) == set(examgen.__all__)


def test_the_copies_to_translate_work_as_written():
    follow(re.sub(r" +#.*", "", blocks("languages.md", "sh")[0]))
    Path("deutsch/solutions/gda.md").write_text("Die Lösung.", encoding="utf-8")
    assert examgen.generate("vizsga.yaml").settings.words["page"] == "Page {page} of {pages}"
    (question,) = examgen.generate("frage.yaml", templates="deutsch").variants[0].questions
    assert "Die Lösung." in question.solution + question.parts[0].solution


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for path in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md")):
        prose = re.sub(r"```.*?```|`[^`\n]*`", "", path.read_text("utf-8"), flags=re.DOTALL)
        for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
            target = path.parent / name if name else path
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{path.name}: {name}#{anchor}")
    assert broken == []


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_page_on_the_bank_names_every_topic():
    page = (ROOT / "docs/reference/bank.md").read_text(encoding="utf-8")
    topics = {path.parent.name for path in (ROOT / "question_bank").glob("*/*.yaml")}
    assert {topic for topic in topics if f"`{topic}`" not in page} == set()
