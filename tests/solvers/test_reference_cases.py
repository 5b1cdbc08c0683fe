from pathlib import Path

import pytest
import yaml

from examgen import ExamgenError, solve
from examgen.files.yaml_files import load_yaml

FILE = Path(__file__).parents[1] / "reference/solver-cases.yaml"
CASES = yaml.load(FILE.read_text(encoding="utf-8"), yaml.CSafeLoader)


def assert_close(found, expected):
    if isinstance(expected, dict):
        assert list(map(str, sorted(found))) == sorted(map(str, expected))
        for key, value in expected.items():
            assert_close(found[str(key)], value)
    elif isinstance(expected, list):
        for each, value in zip(found, expected, strict=True):
            assert_close(each, value)
    elif isinstance(expected, float):
        assert found == pytest.approx(expected, rel=1e-7, abs=0 if expected else 1e-12)
    else:
        assert found == expected


@pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
def test_case(case, write):
    file = write(yaml.safe_dump({"solver": case["solver"], "given": case["given"]}, sort_keys=False))
    if case.get("refuse"):
        with pytest.raises(ExamgenError):
            solve(file)
        return
    solution = solve(file)
    for step, expected in case["expect"].items():
        assert_close(solution.values[step], expected)
    assert solution.question.solution


def test_our_reader_agrees_with_pyyaml():
    assert load_yaml(FILE).data == CASES
