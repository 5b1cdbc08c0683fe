import pytest
import yaml

import examgen


@pytest.mark.parametrize(
    ("solver", "given", "answer"),
    [
        ("distribution", {"family": "uniform", "parameters": {"low": 0, "high": 4}, "level": 0.25}, 1),
        ("divergence", {"p": [1, 1], "base": 2}, 1),
        ("resampling-count", {"examples": 2, "bootstrap": True}, 0.75),
        ("moments", {"outcomes": [1, 3], "function": "x^2"}, 5),
    ],
)
def test_the_inputs_say_what_is_asked(write, solver, given, answer):
    assert examgen.solve(write(yaml.safe_dump({"solver": solver, "given": given}))).answer == pytest.approx(
        answer
    )
