import multiprocessing
import os
import subprocess
import sys
import threading
import time

import pytest

from examgen import ExamgenError, generate, make, parallel


@pytest.fixture
def eager(monkeypatch):
    """Shares work at the first chance, even beside the test runner's own threads."""
    monkeypatch.setattr(parallel, "_WORTH_SHARING_SECONDS", 0)
    monkeypatch.delenv("EXAMGEN_WORKERS", raising=False)
    monkeypatch.setattr(parallel, "_TIMED_SECONDS", 0)
    monkeypatch.setattr(parallel, "cores", lambda: 3)
    monkeypatch.setattr(parallel.threading, "active_count", lambda: 1)


pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]


def test_results_keep_their_order(eager):
    results = list(parallel.in_parallel(lambda n: (time.sleep(0.002) or n * n, os.getpid()), range(40)))
    assert [square for square, _ in results] == [n * n for n in range(40)]
    assert len({process for _, process in results}) > 1


def test_a_workers_problem_reaches_the_caller(eager):
    def work(n):
        if n == 15:
            raise ExamgenError("fifteen", "Avoid it.")

    with pytest.raises(ExamgenError, match="fifteen"):
        list(parallel.in_parallel(work, range(20)))


def test_an_exam_does_not_depend_on_the_cores(eager, monkeypatch):
    shared = generate(topics="roc-auc", n=12, seed=1)
    monkeypatch.setattr(parallel, "cores", lambda: 1)
    alone = generate(topics="roc-auc", n=12, seed=1)
    assert shared == alone
    assert list(shared.figures) == list(alone.figures)


def test_papers_are_typeset_again_after_this_process_has_run_typst(tmp_path):
    script = "import examgen\nfor name in 'ab': examgen.make('lwlr/local-slope', n=8, seed=1, out=name)"
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True, timeout=300)
    first, second = (tmp_path / name / "handout/exam.pdf" for name in "ab")
    assert first.read_bytes() == second.read_bytes()


def test_an_error_stops_the_batches_that_have_begun_or_wait(eager, tmp_path):
    def work(n):
        if n == 0:
            raise ExamgenError("the first item fails")
        time.sleep(20)
        (tmp_path / str(n)).touch()

    with pytest.raises(ExamgenError, match="first item"):
        list(parallel.in_parallel(work, range(9), seconds_each=1))
    assert not list(tmp_path.iterdir())
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(
    ("format", "stage"), [("json", "Drawing"), ("md", "Papers"), ("moodle", "Moodle"), ("pdf", "Typesetting")]
)
def test_no_worker_goes_on_while_the_caller_holds_an_error(eager, tmp_path, format, stage):
    def interrupt(name, done, total):
        if name.startswith(stage) and done == 4:
            raise KeyboardInterrupt

    threads = set(threading.enumerate())
    with pytest.raises(KeyboardInterrupt) as held:
        make("lwlr/local-slope", n=12, formats=format, out=tmp_path / "exam", progress=interrupt)
    assert held.tb
    assert not multiprocessing.active_children()
    assert set(threading.enumerate()) == threads


@pytest.mark.parametrize("cores", [1, 3])
@pytest.mark.parametrize("count", [0, 1, 2, 100])
def test_batches_hold_each_item_once_and_end_short(eager, monkeypatch, cores, count):
    monkeypatch.setattr(parallel, "cores", lambda: cores)
    work = parallel.in_batches(lambda run: [(n, len(run)) for n in run], range(count), seconds_each=0.1)
    results = list(work)
    assert [n for n, _ in results] == list(range(count))
    if count == 100:
        assert (results[0][1], results[-1][1]) == (10, 1)


def test_quick_items_end_in_short_batches_but_not_one_by_one():
    *lengths, rest = map(len, parallel._batches(range(1000), longest=100, workers=2))
    assert sum(lengths) + rest == 1000
    assert lengths == sorted(lengths, reverse=True)
    assert (lengths[0], lengths[-1]) == (100, 5)
