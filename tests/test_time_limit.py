import threading
import time

import pytest

from examgen.errors import OutOfTime
from examgen.time_limit import in_haste, limited_in_all, limited_step


def work_for(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass


def test_a_step_that_never_ends_is_stopped():
    threads = threading.active_count()
    with pytest.raises(OutOfTime, match=r"within 0\.05 seconds"), limited_step(0.05), limited_step(100):
        work_for(100)
    assert threading.active_count() == threads


def test_short_steps_are_stopped_when_they_add_up():
    with pytest.raises(OutOfTime, match=r"within 0\.1 seconds"), limited_in_all(0.1):
        for _ in range(10_000):
            with limited_step(50):
                work_for(0.01)


def test_work_after_the_last_step_is_stopped_too():
    with pytest.raises(OutOfTime, match=r"within 0\.1 seconds"), limited_in_all(0.1):
        with limited_step(50):
            pass
        work_for(100)


def test_work_without_a_step_is_not_watched():
    threads = threading.active_count()
    with limited_in_all(0):
        assert threading.active_count() == threads


def test_steps_in_haste_fail_one_by_one_and_later_ones_have_their_time_again():
    with limited_in_all(100):
        with in_haste(0.05):
            for _ in range(2):
                with pytest.raises(OutOfTime), limited_step(50):
                    work_for(100)
        with limited_step(50):
            work_for(0.3)
