"""Poses a problem to a solver as a file does, so that its worked solution is rendered too."""

import numpy as np
import pytest
import yaml

import examgen
from examgen.solvers.registry import find_solver


def approximately(expected):
    if isinstance(expected, dict):
        return {key: approximately(value) for key, value in expected.items()}
    if isinstance(expected, list | tuple):
        return [approximately(each) for each in expected]
    return pytest.approx(expected, rel=1e-7, abs=1e-12) if isinstance(expected, int | float) else expected


def plain(value):
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value


def assert_solves(write, solver, given, **expected):
    solution = examgen.solve(
        write(yaml.safe_dump({"solver": solver, "given": plain(given)}, sort_keys=False))
    )
    found = {step: plain(solution.values[step]) for step in expected}
    assert found == approximately(plain(expected)), found
    assert 30 < len(solution.question.solution) < 10_000


def assert_mistake(solver, mistake, given, **expected):
    mistaken = find_solver(solver)(**given).with_mistakes([mistake])
    found = {step: plain(getattr(mistaken, step)) for step in expected}
    assert found == approximately(plain(expected)), found


def assert_refuses(write, solver, given, message):
    with pytest.raises(examgen.ExamgenError, match=message):
        examgen.solve(write(yaml.safe_dump({"solver": solver, "given": given})))
