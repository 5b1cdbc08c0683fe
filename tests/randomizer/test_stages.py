import pytest

from examgen import generate, parallel
from examgen.randomizer.stages import Stage, pausing_if, run_alone, run_together


def work(name, stages, log):
    for stage in stages:
        yield stage
        log.append(f"{name} {stage.name}")
    return name


def test_each_stage_runs_for_all_before_the_next():
    log = []
    run_together(work(name, [Stage.TEXT, Stage.OPTIONS], log) for name in "ab")
    assert log == ["a TEXT", "b TEXT", "a OPTIONS", "b OPTIONS"]


def test_the_others_wait_for_a_draw_that_starts_again():
    log = []
    run_together([work("a", [Stage.OPTIONS], log), work("b", [Stage.TEXT, Stage.INPUTS, Stage.OPTIONS], log)])
    assert log == ["b TEXT", "b INPUTS", "a OPTIONS", "b OPTIONS"]


@pytest.mark.parametrize(("may_pause", "pauses"), [(True, [Stage.TEXT]), (False, [])])
def test_work_has_the_same_result_with_or_without_pauses(may_pause, pauses):
    assert list(pausing_if(may_pause, work("a", [Stage.TEXT], []))) == pauses
    assert run_alone(pausing_if(may_pause, work("a", [Stage.TEXT], []))) == "a"


def test_papers_are_the_same_in_a_batch_and_alone(monkeypatch):
    questions = ["lwlr/with-intercept", "roc-auc/area-under-curve", "lwlr/with-intercept"]
    monkeypatch.setattr(parallel, "cores", lambda: 1)
    monkeypatch.setattr(parallel, "_TIMED_SECONDS", 0)
    together = generate(questions, n=12, seed=3)
    monkeypatch.setattr(parallel, "_BATCH_SECONDS", 0)
    assert generate(questions, n=12, seed=3) == together
