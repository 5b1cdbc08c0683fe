import ast
import re
import tomllib

import pytest
from support.commands import ROOT

import examgen
from examgen.record.part_types import TYPE_NAMES

SHARED = {
    "errors",
    "files",
    "garbage",
    "limits",
    "parallel",
    "workers",
    "progress",
    "remarks",
    "text",
    "time_limit",
}
MAY_IMPORT = {
    "cli": {"workflows", "record", "render"},
    "importing": {"questions", "record"},
    "workflows": {"importing", "randomizer", "questions", "solvers", "render", "grading", "record"},
    "randomizer": {"questions", "solvers", "record"},
    "questions": {"solvers", "record"},
    "render": {"record"},
    "grading": {"record"},
}
TYPE_HOMES = (
    "record/part_types.py",
    "importing/",
    *(f"{layer}/parts/" for layer in ("questions", "randomizer", "record")),
    *(f"render/formats/{platform}/" for platform in ("moodle", "canvas", "lms")),
)
# Names such as "open" and "choice" are also plain words, so they count only on a line that speaks of types.
# HTML's own `<input type="text">` does not.
TYPE_TEST = re.compile(rf"""["']true-false["']|(?<!<input )\btypes?\b.*["']({"|".join(TYPE_NAMES)})["']""")
SOURCES = sorted(path for path in (ROOT / "examgen").rglob("*.py") if not path.name.startswith("__m"))


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)


def test_imports_run_one_way():
    wrong = []
    for path in SOURCES:
        layer = path.relative_to(ROOT / "examgen").parts[0].removesuffix(".py")
        allowed = SHARED | MAY_IMPORT.get(layer, set()) | {layer}
        for package, *inside in imports_of(path):
            if package in ("scipy", "sklearn") or (package == "examgen" and inside[0] not in allowed):
                wrong.append((path.name, layer, package, *inside[:1]))
    assert wrong == []


def names_a_type(path):
    """Returns whether a module imports a type's own file, or compares some `type` with a type's name."""
    modules = {name.replace("-", "_") for name in TYPE_NAMES}
    if any(len(names) > 3 and names[2] == "parts" and names[3] in modules for names in imports_of(path)):
        return True
    return bool(TYPE_TEST.search(path.read_text(encoding="utf-8")))


def test_types_are_named_only_in_their_homes():
    naming = {path.relative_to(ROOT / "examgen").as_posix() for path in SOURCES if names_a_type(path)}
    assert {name for name in naming if not name.startswith(TYPE_HOMES)} == set()
    templates = [
        path for path in (ROOT / "templates").glob("*/**/*.*") if path.suffix not in (".json", ".pyc")
    ]
    templates = [path for path in templates if "moodle" not in path.parts]  # They name Moodle's own types.
    assert [path.name for path in templates if TYPE_TEST.search(path.read_text(encoding="utf-8"))] == []


def test_every_package_is_listed_for_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"][
        "packages"
    ]
    found = {".".join(path.parent.relative_to(ROOT).parts) for path in SOURCES}
    assert set(listed) == found | {
        f"examgen.{name}" for name in ("docs", "examples", "question_bank", "templates")
    }


def test_the_shipped_folders_hold_no_scripts():
    folders = ("docs", "examples", "question_bank", "templates")
    assert {path.name for name in folders for path in (ROOT / name).rglob("*.py")} == {"__init__.py"}


@pytest.mark.parametrize("name", examgen.__all__)
def test_the_public_api_loads(name):
    assert getattr(examgen, name).__name__ == name


def test_no_pattern_repeats_a_group_possessively():
    """Before 3.11.5, as on Debian 12, Python matches `(?:a|bc)*+` wrongly. Write `(?>(?:a|bc)*)`."""
    possessive = re.compile(r"(?<!\\)\)[*+?]\+")
    assert [path.name for path in SOURCES if possessive.search(path.read_text(encoding="utf-8"))] == []
