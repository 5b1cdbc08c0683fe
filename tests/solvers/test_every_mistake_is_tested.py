"""Students read a mistake's explanation and may get points by its value, so none goes without a test."""

import re
from pathlib import Path

from examgen.solvers.modules import MODULES
from examgen.solvers.registry import find_solver


def test_every_mistake_is_named_in_a_test_of_a_solver_that_has_it():
    tests = [path.read_text(encoding="utf-8") for path in Path(__file__).parent.rglob("test_*.py")]
    # Solvers that inherit a mistake share its methods, and one test serves them all.
    names, tested = {}, set()
    for name in MODULES:
        solver = find_solver(name)
        mention = re.compile(rf'"{name}"|\b{solver.__name__}\b')
        text = "".join(filter(mention.search, tests))
        for mistake, found in solver.mistakes().items():
            methods = tuple(found.overrides.values())
            names[methods] = f"{name}: {mistake}"
            if f'"{mistake}"' in text:
                tested.add(methods)
    untested = [name for methods, name in names.items() if methods not in tested]
    assert not untested, "\n".join(untested)


def test_the_commonest_mistakes_exist_and_come_first():
    for solver in map(find_solver, MODULES):
        commonest = vars(solver).get("commonest", ())
        assert tuple(solver.mistakes())[: len(commonest)] == commonest
