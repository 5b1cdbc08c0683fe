"""Problems from public exams, with answers that were computed independently."""

from pathlib import Path

import pytest
import yaml

from examgen import solve

FILES = sorted((Path(__file__).parents[1] / "reference/exam-cases").glob("*.yaml"))
CASES = [case for file in FILES for case in yaml.load(file.read_text(encoding="utf-8"), yaml.CSafeLoader)]


def approximately(expected):
    if isinstance(expected, dict):
        return {str(key): approximately(value) for key, value in expected.items()}
    if isinstance(expected, list):
        return [approximately(each) for each in expected]
    return pytest.approx(expected, rel=1e-9, abs=1e-9) if type(expected) in (int, float) else expected


@pytest.mark.parametrize("case", CASES, ids=[f"{case['solver']}-{case['id']}" for case in CASES])
def test_case(case, write):
    solution = solve(
        write(
            yaml.safe_dump(
                {key: case[key] for key in ("solver", "given", "find") if key in case}, sort_keys=False
            )
        )
    )
    assert {step: solution.values[step] for step in case["expect"]} == approximately(case["expect"])
    assert solution.question.solution
