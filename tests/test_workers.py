import operator
import os
import pickle
import subprocess
import sys
from functools import partial

import pytest

from examgen import generate, parallel, workers

SCRIPT = """\
import examgen
from examgen import parallel, workers

parallel._may_fork, parallel.cores, parallel._WORTH_STARTING_SECONDS = lambda: False, lambda: 2, 0
real, shared = workers.results_from_workers, []
workers.results_from_workers = lambda *given: (shared.append(1) or each for each in real(*given))
with open("runs.txt", "a") as runs:
    runs.write("run ")
{body}
print(len(exam.variants), len(shared))
"""
OWN_SOLVER = """\
from examgen.solvers.base import Solver, step

class Double(Solver, name="double", result="twice"):
    x: int

    @step
    def twice(self) -> int:
        return 2 * self.x

with open("q.yaml", "w") as file:
    file.write("{type: numeric, solver: double, draw: {x: 'integer(1, 99)'}, text: Double << x >>.}")
exam = examgen.generate("q.yaml", n=6, seed=1)
"""


@pytest.fixture
def shared(monkeypatch):
    """Starts new processes at the first chance, as where there is no fork. Lists what they return."""
    monkeypatch.setattr(parallel, "_may_fork", lambda: False)
    monkeypatch.setattr(parallel, "_WORTH_STARTING_SECONDS", 0)
    monkeypatch.setattr(parallel, "cores", lambda: 2)
    real, results = workers.results_from_workers, []
    monkeypatch.setattr(
        workers, "results_from_workers", lambda *given: (results.append(x) or x for x in real(*given))
    )
    return results


def mapped(function, items):
    start = pickle.dumps(partial(operator.getitem, [function], 0))
    return list(parallel.in_parallel(function, items, pack=lambda: start))


def test_results_come_from_other_processes_in_order(shared):
    assert mapped(operator.neg, range(40)) == [-n for n in range(40)]
    assert len(shared) == 38
    assert os.getpid() not in mapped(operator.call, [os.getpid] * 9)[2:]


def test_an_error_in_a_worker_is_raised_here(shared):
    with pytest.raises(ValueError, match="fifteen"):
        mapped(int, [*range(15), "fifteen", *range(15)])


def test_the_work_is_done_here_if_no_worker_starts(shared, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    assert mapped(operator.neg, range(9)) == [-n for n in range(9)]
    assert not shared


def test_an_exam_does_not_depend_on_the_workers(shared, monkeypatch):
    together = generate(topics=["roc-auc", "taxicab"], n=8, seed=1)
    assert len(shared) == 6
    monkeypatch.setattr(parallel, "cores", lambda: 1)
    alone = generate(topics=["roc-auc", "taxicab"], n=8, seed=1)
    assert together == alone
    assert list(together.figures) == list(alone.figures)


@pytest.mark.parametrize(
    ("body", "printed"),
    [('exam = examgen.generate("lwlr/with-intercept", n=6, seed=1)', "6 4"), (OWN_SOLVER, "6 0")],
    ids=["bank", "own solver"],
)
def test_a_script_without_a_main_guard_runs_once(tmp_path, body, printed):
    (tmp_path / "script.py").write_text(SCRIPT.format(body=body))
    run = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True)
    assert (run.stdout.strip(), run.stderr) == (printed, "")
    assert (tmp_path / "runs.txt").read_text() == "run "
