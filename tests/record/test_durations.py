import pytest

from examgen.record.durations import minutes_in

NINETY = [
    "90 minutes",
    "90 Min.",
    "90min",
    "1.5 hours",
    "1,5 Stunden",
    "1 h 30",
    "1h30",
    "1:30",
    "1:30 h",
    "90分钟",
]


@pytest.mark.parametrize("duration", [*NINETY, "1 hour and 30 minutes", "1 hour, 30 min"])
def test_a_duration_is_read_as_people_write_it(duration):
    assert minutes_in(duration) == 90


@pytest.mark.parametrize(
    "duration",
    [
        "",
        "One week",
        "2 weeks",
        "3 months",
        "90",
        "9:00-11:00",
        "90:00 min",
        "90 minutes + 10 for reading",
        "0 min",
    ],
)
def test_what_is_not_plainly_a_length_has_no_minutes(duration):
    assert minutes_in(duration) is None


def test_hours_alone():
    assert [minutes_in("2 hours"), minutes_in("3h")] == [120, 180]
