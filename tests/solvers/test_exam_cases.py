"""Problems from public exams, with answers that were computed independently."""

import csv
from pathlib import Path

import pytest
import yaml

from examgen import solve
from examgen.questions.expressions.formula_builder import parse_formula
from examgen.text.formulas.comparing import same_formula

FILES = sorted((Path(__file__).parents[1] / "reference/exam-cases").glob("*.yaml"))
SAMPLES = sorted((Path(__file__).parents[2] / "benchmarks/real-exams").glob("*.csv"))
CASES = [case for file in FILES for case in yaml.load(file.read_text(encoding="utf-8"), yaml.CSafeLoader)]


class EqualFormula(str):
    def __eq__(self, found):
        return same_formula(parse_formula(str(found)), parse_formula(str(self)))


def approximately(expected, tolerance):
    if isinstance(expected, dict):
        if "formula" in expected:
            return EqualFormula(expected["formula"])
        return {str(key): approximately(value, tolerance) for key, value in expected.items()}
    if isinstance(expected, list):
        return [approximately(each, tolerance) for each in expected]
    return pytest.approx(expected, rel=1e-9, abs=tolerance) if type(expected) in (int, float) else expected


@pytest.mark.parametrize("case", CASES, ids=[f"{case['solver']}-{case['id']}" for case in CASES])
def test_case(case, write):
    problem = {key: case[key] for key in ("solver", "given", "find", "answer") if key in case}
    solution = solve(write(yaml.safe_dump(problem, sort_keys=False)))
    values = {"answer": solution.answer, **solution.values}
    expected = approximately(case["expect"], case.get("tolerance", 1e-9))
    assert {step: values[step] for step in expected} == expected
    assert solution.question.solution


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_the_cases_that_a_sample_names_exist(sample):
    with sample.open(encoding="utf-8") as file:
        named = {name for row in csv.DictReader(file) for name in row["cases"].split()}
    assert named and named <= {case["id"] for case in CASES}
