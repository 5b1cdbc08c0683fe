import operator
import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from examgen import check, generate, list_questions, make, parallel
from examgen.solvers.base import Solver
from examgen.solvers.modules import MODULES
from examgen.workers import spawned
from examgen.workflows.bank_page import write_bank_page
from examgen.workflows.making.early_workers import start_workers_for

# The caller leaves all batches to the workers, unless there are none. Else it would finish before they start.
SCRIPT = """\
import examgen
from examgen import parallel
from examgen.workers import spawned

parallel._may_fork, parallel.cores = lambda typesets: False, lambda: 2
parallel._WORTH_STARTING_SECONDS = parallel._TIMED_SECONDS = 0
receive, start, answered = spawned.Worker._receive, spawned.Worker.begin, []
spawned.Worker._receive = lambda *given: (found := receive(*given), answered.extend(found))[0]
spawned.Worker.begin = lambda self, *given: start(self, *given) or self._thread.join()
with open("runs.txt", "a") as runs:
    runs.write("run ")
{body}
print(len(exam.variants), len(answered))
"""
SOLVER = """\
from examgen.solvers.base import Solver, step

class Double(Solver, name="double", result="twice"):
    x: int

    @step
    def twice(self) -> int:
        return 2 * self.x
"""
QUESTION = "{type: numeric, solver: double, draw: {x: 'integer(1, 99)'}, text: Double << x >>.}"


@pytest.fixture
def answered(monkeypatch):
    """Leaves the work to new processes at the first chance, and lists the results that they return."""
    monkeypatch.setenv("EXAMGEN_WORKERS", "spawn")
    monkeypatch.setattr(parallel, "_WORTH_STARTING_SECONDS", 0)
    monkeypatch.setattr(parallel, "_WORTH_SHARING_SECONDS", 0)
    monkeypatch.setattr(parallel, "_TIMED_SECONDS", 0)
    monkeypatch.setattr(parallel, "cores", lambda: 2)
    for name in Solver.registered.keys() - MODULES.keys():
        monkeypatch.delitem(Solver.registered, name)
    monkeypatch.setattr("examgen.solvers.own_code._loaded", {})
    receive, start, results = spawned.Worker._receive, spawned.Worker.begin, []

    def noting(worker, *given):
        found = receive(worker, *given)
        results.extend(found)
        return found

    def finishing_first(worker, *given):
        start(worker, *given)
        worker._thread.join()

    monkeypatch.setattr(spawned.Worker, "_receive", noting)
    monkeypatch.setattr(spawned.Worker, "begin", finishing_first)
    return results


def mapped(function, items):
    return list(parallel.in_parallel(function, items))


def test_results_come_from_other_processes_in_order(answered):
    assert mapped(hex, range(40)) == [f"0x{n:x}" for n in range(40)]
    assert len(answered) == 38


def test_later_stages_get_the_same_workers_until_the_block_ends(answered):
    with parallel.keeping_workers():
        first, second = (mapped(operator.call, [os.getpid] * 9)[-1] for _ in range(2))
        assert mapped(hex, range(40)) == [f"0x{n:x}" for n in range(40)]
        (worker,) = parallel._IDLE.get()
    assert first == second == worker._process.pid != os.getpid()
    assert worker._process.returncode is not None


def test_workers_that_start_early_get_the_work_and_are_stopped(answered):
    with parallel.keeping_workers():
        parallel.start_workers("colorsys")
        parallel.start_workers("colorsys")
        (worker,) = parallel._IDLE.get()
        assert mapped(operator.call, [os.getpid] * 9)[-1] == worker._process.pid
        assert mapped(eval, ["'colorsys' in __import__('sys').modules"] * 9)[-1]
    assert worker._process.returncode is not None


@pytest.mark.parametrize(("papers", "has_roster"), [(200, False), (None, True)])
def test_the_early_worker_of_a_large_exam_serves_an_inner_block(answered, papers, has_roster):
    with parallel.keeping_workers():
        start_workers_for(papers, ["json", "md"], has_roster=has_roster)
        (worker,) = parallel._IDLE.get()
        with parallel.keeping_workers():
            assert mapped(operator.call, [os.getpid] * 9)[-1] == worker._process.pid
        assert mapped(eval, ["'examgen.render.formats.md' in __import__('sys').modules"] * 9)[-1]
        assert worker._process.poll() is None
    assert worker._process.returncode is not None


def test_a_small_exam_starts_no_worker_early(answered):
    with parallel.keeping_workers():
        start_workers_for(3, ["md"], has_roster=False)
        assert parallel._IDLE.get() == []


def test_a_worker_that_never_gets_work_is_stopped(answered):
    with parallel.keeping_workers():
        parallel.start_workers("colorsys")
        (worker,) = parallel._IDLE.get()
    assert worker._process.returncode is not None


def test_a_worker_that_has_failed_is_not_kept(answered):
    with parallel.keeping_workers():
        with pytest.raises(ValueError, match="five"):
            mapped(int, [1, 2, 3, 4, "five"])
        assert parallel._IDLE.get() == []
        assert mapped(int, "12345") == [1, 2, 3, 4, 5]


def test_the_caller_shares_the_work():
    def slowly(functions):
        time.sleep(0.02 * (len(mine) < 500))
        mine.extend(functions)
        return [function() for function in functions]

    class Work:
        __call__ = staticmethod(slowly)

        def __reduce__(self):
            return partial, (parallel._each, operator.call)

    mine = []
    processes = list(spawned.map_with_new_processes(Work(), [[os.getpid]] * 2000, 1, []))
    assert len(processes) == 2000
    assert processes.count(os.getpid()) == len(mine)
    assert len(set(processes)) == 2


def test_requests_and_replies_may_be_longer_than_a_pipe(answered):
    runs = [[letter * 2_000_000] for letter in "abcd"]
    assert list(spawned.map_with_new_processes(list, runs, 1, [])) == answered == [text for (text,) in runs]


def test_a_worker_that_cannot_read_a_long_request_leaves_it_to_the_caller(answered):
    class Unreadable:
        def __reduce__(self):
            return int, ("five",)

    runs = [["a" * 2_000_000], [Unreadable(), "b" * 2_000_000], ["c"]]
    assert list(spawned.map_with_new_processes(list, runs, 1, [])) == [*runs[0], *runs[1], "c"]


def test_an_error_in_a_worker_is_raised_here(answered):
    with pytest.raises(ValueError, match="fifteen"):
        mapped(int, [*range(15), "fifteen", *range(15), "thirty"])


def test_the_work_is_done_here_if_no_worker_starts(answered, monkeypatch, tmp_path):
    assert mapped(lambda n: -n, range(9)) == [-n for n in range(9)]
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    assert mapped(str, range(9)) == list("012345678")
    assert not answered


def test_an_exam_does_not_depend_on_the_workers(answered, monkeypatch):
    questions = ["roc-auc/area-under-curve", "roc-auc/tied-scores", "mle/count-estimator"]
    together = generate(questions, n=8, seed=1)
    assert len(answered) == 6
    monkeypatch.setattr(parallel, "cores", lambda: 1)
    alone = generate(questions, n=8, seed=1)
    assert together == alone
    assert list(together.figures) == list(alone.figures)


def test_a_quiz_does_not_depend_on_the_workers(answered, monkeypatch, tmp_path):
    def quiz(name):
        made = make("roc-auc/area-under-curve", n=6, seed=1, formats="moodle", out=tmp_path / name)
        return (made.folder / "staff/moodle.xml").read_bytes()

    together = quiz("together")
    assert len(answered) == 4 + 4
    monkeypatch.setattr(parallel, "cores", lambda: 1)
    assert together == quiz("alone")


def test_pdfs_do_not_depend_on_the_workers(answered, monkeypatch, tmp_path):
    def pdfs(name):
        question = "roc-auc/area-under-curve"
        folder = make(question, n=4, seed=1, answer_sheet=True, out=tmp_path / name).folder
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.pdf")}

    together = pdfs("together")
    assert len(answered) == len(["drawn"] * 2 + ["paper", "solution"] * 4 + ["key"])
    monkeypatch.setattr(parallel, "cores", lambda: 1)
    assert together == pdfs("alone")


def test_check_and_the_bank_page_use_the_workers(answered, tmp_path):
    assert len(check(["lwlr/with-intercept", "lwlr/local-slope"], draws=3).reports) == len(answered) == 2
    entries = list_questions(topics="lwlr")
    answered.clear()
    write_bank_page(entries, out=tmp_path / "bank.html")
    assert len(answered) == len(entries) - 2


@pytest.mark.parametrize(
    ("body", "printed"),
    [
        ('exam = examgen.generate("lwlr/with-intercept", n=6, seed=1)', "6 4"),
        ('exam = examgen.generate("q.yaml", n=6, seed=1, solvers="mine.py")', "6 4"),
        (SOLVER + 'exam = examgen.generate("q.yaml", n=6, seed=1)', "6 0"),
    ],
    ids=["bank", "a file of solvers", "a solver in the script"],
)
def test_a_script_without_a_main_guard_runs_once(tmp_path, body, printed):
    for name, text in {"script.py": SCRIPT.format(body=body), "mine.py": SOLVER, "q.yaml": QUESTION}.items():
        Path(tmp_path, name).write_text(text)
    run = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True)
    assert (run.stdout.strip(), run.stderr) == (printed, "")
    assert (tmp_path / "runs.txt").read_text() == "run "


def test_a_batch_that_fails_here_is_not_tried_again():
    """Drawing sends each figure only once, so a second try would leave the first one's out of the record."""
    tried = []

    def failing_once(items):
        tried.extend(items)
        if len(tried) == 2:
            raise TimeoutError
        return items

    with pytest.raises(TimeoutError):
        list(spawned.map_with_new_processes(failing_once, ["a", "b"], 0, []))
    assert tried == ["a", "b"]
