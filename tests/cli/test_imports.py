"""A command imports only what its work needs, since imports are most of a short run."""

import subprocess
import sys

import pytest

from examgen.files.shipped import shipped_folder

EXAMPLES = shipped_folder("examples")
KNN = ["X=[[0,0],[1,3],[4,1]]", "y=a,b,b", "query=1,1", "k=1"]
SCRIPT = """
import sys
from examgen.cli.app import main
try:
    main()
finally:
    print(*sys.modules, file=sys.stderr)
"""
SELDOM_NEEDED = {
    "sympy",
    "examgen.grading",
    "examgen.questions.file_keys",
    "examgen.questions.find.solving",
    "examgen.randomizer.following.links",
    "examgen.randomizer.options.composite",
    "examgen.record.sheets",
    "examgen.text.decimal_commas",
}


@pytest.mark.parametrize(
    ("arguments", "needed", "needless"),
    [
        (["solve", EXAMPLES / "lwlr.yaml"], "rich", {"typst", "examgen.record.figures"}),
        (["solve", "--solver", "knn", *KNN], "examgen.record.figures", {"typst", "examgen.render.figures"}),
        (["make", EXAMPLES / "midterm.yaml"], "typst", {"rich", "pypdfium2", "examgen.render.formats.lms"}),
        (
            ["make", EXAMPLES / "midterm.yaml", "--format", "moodle"],
            "examgen.render.formats.lms",
            {"rich", "pypdfium2", "examgen.render.formats.pdf"},
        ),
    ],
    ids=["solve", "figure", "pdf", "moodle"],
)
def test_a_run_imports_nothing_that_it_does_not_use(tmp_path, arguments, needed, needless):
    run = subprocess.run(
        [sys.executable, "-c", SCRIPT, *arguments], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    modules = set(run.stderr.split())
    assert needed in modules
    assert not modules & (needless | SELDOM_NEEDED)
