import ast
import tomllib

import pytest
from support.commands import ROOT

import examgen

SHARED = {"errors", "files", "limits", "parallel", "progress", "remarks", "text"}
MAY_IMPORT = {
    "cli": {"workflows", "record", "render"},
    "workflows": {"randomizer", "questions", "solvers", "render", "grading", "record"},
    "randomizer": {"questions", "solvers", "record"},
    "questions": {"solvers", "record"},
    "render": {"record"},
    "grading": {"record"},
}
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


def test_every_package_is_listed_for_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"][
        "packages"
    ]
    found = {".".join(path.parent.relative_to(ROOT).parts) for path in SOURCES}
    assert set(listed) == found | {"examgen.templates", "examgen.question_bank"}


@pytest.mark.parametrize("name", examgen.__all__)
def test_the_public_api_loads(name):
    assert getattr(examgen, name).__name__ == name
