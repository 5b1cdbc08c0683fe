"""The manual's examples work as written, and what is generated from the code is current."""

import json
import re
import runpy
import shlex
import shutil
from pathlib import Path

import jsonschema
import pytest
import typer
import yaml
from support.commands import ROOT
from support.manual import blocks, follow, page

import examgen
from examgen.cli.app import app
from examgen.questions.bank import question_files
from examgen.questions.expressions.functions import FUNCTIONS
from examgen.questions.expressions.random_functions import RANDOM_FUNCTIONS
from examgen.questions.index import is_exam

PAGES = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "name",
    [
        "question-format",
        "question-types",
        "text",
        "functions",
        "figures",
        "typed-answers",
        "unknowns",
        "latex",
        "old-exam",
    ],
)
def test_the_questions_of_the_reference_pass_check(write, name):
    write("height,weight,label\n1,2,a\n3,5,b\n", "points.csv")
    for text in blocks(f"{name}.md", "yaml"):
        if yaml.safe_load(text).keys() == {"given"}:
            text += "text: << X >> << y >>\nanswer: len(y)\n"
        assert [str(each.problem) for each in examgen.check(write(text), draws=5).errors] == []


@pytest.mark.parametrize("text", blocks("symbolic.md", "yaml") + blocks("matrix-calculus.md", "yaml"))
def test_the_derivations_of_the_reference_are_solved(write, text):
    assert examgen.solve(write(text)).answer is not None


def test_every_command_has_options_that_exist():
    group = typer.main.get_command(app)
    lines = [line for path in PAGES for line in re.findall(r"^ *examgen (.*)", listings(path), re.MULTILINE)]
    assert len(lines) > 80
    for line in lines:
        name, *words = shlex.split(line, comments=True)
        options = group.get_command(typer.Context(group), name).params
        known = {each for option in options for each in (*option.opts, *option.secondary_opts)}
        assert {word for word in words if word.startswith("-")} <= known, line


def listings(path):
    return "".join(re.findall(r"```sh\n(.*?)```", path.read_text("utf-8"), re.DOTALL))


def test_the_python_examples_run(write, capsys):
    first, after_the_exam, writing, practice = blocks("python.md", "python")
    exec(first + practice, {})
    assert len(examgen.load_exam("quiz").variants) == 2
    roster = write("id,name\n00123,Ada\n", "class.csv")
    made = examgen.make(
        "gda/identity-covariance", roster=roster, answer_sheet=True, out="midterm", formats=["pdf", "moodle"]
    )
    shutil.copy(f"midterm/handout/papers/{made.exam.variants[0].code}.pdf", "stack.pdf")
    shutil.copy("midterm/staff/moodle.xml", "week1.xml")
    exec(after_the_exam + writing, {})
    assert "00123 unresolved None" in capsys.readouterr().out
    assert Path("week1-quiz/handout/exam.pdf").is_file()


@pytest.mark.parametrize("text", blocks("exam-format.md", "yaml"))
def test_the_exam_files_of_the_reference_give_papers(write, text):
    assert len(examgen.generate(write(text)).variants[0].questions) >= 2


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
    files = runpy.run_path(str(ROOT / "scripts" / "generate_docs.py"))["generated"]()
    stale = [
        path.name for path, text in files.items() if not path.is_file() or path.read_text("utf-8") != text
    ]
    stale += [path.name for path in (ROOT / "docs/reference/solvers").iterdir() if path not in files]
    assert stale == [], "Run: python scripts/generate_docs.py"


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
    table = page("python.md").partition("| Command | Call |")[2].partition("\n\n")[0]
    assert set(re.findall(r"`(\w+)`", table)) == set(examgen.__all__)


def test_the_copies_to_translate_work_as_written():
    follow(blocks("languages.md", "sh")[0])
    Path("deutsch/solutions/gda.md").write_text("Die Lösung.", encoding="utf-8")
    assert examgen.generate("vizsga.yaml").settings.words["page"] == "Page {page} of {pages}"
    (question,) = examgen.generate("frage.yaml", templates="deutsch").variants[0].questions
    assert "Die Lösung." in question.solution + question.parts[0].solution


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for path in PAGES:
        prose = re.sub(r"```.*?```|`[^`\n]*`", "", path.read_text("utf-8"), flags=re.DOTALL)
        for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
            target = path.parent / name if name else path
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{path.name}: {name}#{anchor}")
    assert broken == []


def test_the_front_page_leads_to_every_page():
    front = (ROOT / "docs/README.md").read_text("utf-8")
    pages = [f"{path.parent.name}/{path.name}" for path in (ROOT / "docs").glob("*/*.md")]
    assert [name for name in pages if f"({name})" not in front] == []


def test_the_pictures_are_all_shown_and_small():
    text = "".join(path.read_text("utf-8") for path in PAGES)
    pictures = list((ROOT / "docs/pictures").iterdir())
    assert [path.name for path in pictures if f"pictures/{path.name})" not in text] == []
    assert sum(path.stat().st_size for path in pictures) < 1_500_000


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_page_on_the_bank_names_every_topic():
    page = (ROOT / "docs/reference/bank.md").read_text(encoding="utf-8")
    topics = {path.parent.name for path in (ROOT / "question_bank").glob("*/*.yaml")}
    assert {topic for topic in topics if f"`{topic}`" not in page} == set()
