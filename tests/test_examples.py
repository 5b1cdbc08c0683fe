import pytest
from support.commands import ROOT

import examgen
from examgen.files.yaml_files import load_yaml

EXAMPLES = sorted((ROOT / "examples").rglob("*.yaml"))
EXAMS = [path for path in EXAMPLES if {"questions", "sections"} & set(load_yaml(path).data)]
CALCULATIONS = [path for path in EXAMPLES if path not in EXAMS]


def name(path):
    return path.stem


def places_in(path):
    keys = load_yaml(path).data
    entries = [entry for section in keys.get("sections", [keys]) for entry in section["questions"]]
    return sum(1 if isinstance(entry, str) else entry.get("count", 1) for entry in entries)


@pytest.mark.parametrize("path", EXAMS, ids=name)
def test_an_example_exam_gives_different_papers_of_equal_worth(path):
    first, second = examgen.generate(path, n=2, seed=1).variants

    assert len(first.questions) == len(second.questions) == places_in(path)
    assert first.points == second.points
    assert first.questions != second.questions
    for question in first.questions + second.questions:
        assert all(part.key for part in question.parts if part.options), question.id


@pytest.mark.parametrize("path", CALCULATIONS, ids=name)
def test_an_example_calculation_is_solved_with_its_working(path):
    solution = examgen.solve(path)

    assert not solution.problems
    assert not solution.drawn
    assert any(part.answer is not None for part in solution.question.parts)
    assert solution.question.solution
