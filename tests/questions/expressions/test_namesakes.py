import math
from itertools import product
from pathlib import Path

import pytest

from examgen.errors import ExamgenError, Place
from examgen.questions.expressions.compiler import Expression
from examgen.questions.expressions.scope import Scope
from examgen.questions.values import Budget, plain, to_runtime

SCALARS = ["3", "-7", "0", "0.75", "-1.25", "1e-20", "2**70 + 1", "123456789012345.6", "True", "'ab'"]
COLLECTIONS = [
    *(
        "[3, -1, 2]",
        "[]",
        "[0]",
        "(7, 3)",
        "(5, 4)",
        "[(7, 3), (5, 4)]",
        "[[7, 0], [5, 2]]",
        "[2**70 + 1, 1]",
    ),
    *("['b', 'a']", "[(2, 'a'), (1, 'b')]", "{'a': 2, 'b': 0}", "{1: 5, 0: 7}"),
]
VALUES = SCALARS + COLLECTIONS
PYTHON = {name: getattr(math, name) for name in ("floor", "ceil", "prod", "gcd", "comb", "isclose", "sqrt")}


def ours(source, **names):
    scope = Scope(lambda name: to_runtime(names[name]), Budget())
    return plain(Expression(source, Place(Path("q"), 1)).evaluate(scope))


def disagreements(sources):
    for source in sources:
        try:
            expected = eval(source, dict(PYTHON))
            expected = plain(list(expected) if hasattr(expected, "__next__") else expected)
            found = ours(source)
        except (ExamgenError, TypeError, ValueError, ArithmeticError):
            continue
        is_noise = isinstance(expected, float) and found == pytest.approx(expected, rel=1e-12, abs=0)
        if found != expected and not is_noise:
            yield source, found, expected


def test_functions_give_what_python_gives_or_refuse():
    of_one = (
        "min max sum any all abs int float round len list dict sorted reversed enumerate floor ceil prod sqrt"
    )
    sources = [f"{name}({value})" for name in of_one.split() for value in VALUES]
    sources += [
        f"{f}({a}, {b})" for f in ("min", "max", "sum", "zip", "gcd") for a, b in product(VALUES, VALUES)
    ]
    assert list(disagreements(sources)) == []


def test_operators_give_what_python_gives_or_refuse():
    small = [value for value in VALUES if value not in ("2**70 + 1", "123456789012345.6", "1e-20")]
    signs = ["+", "-", "*", "/", "//", "%", "<", "in", "and"]
    sources = [f"({a}) {sign} ({b})" for sign in signs for a, b in product(small, small)]
    # A list beside one value is compared entry by entry, as in y == "A".
    sources += [f"{a} == {b}" for kind in (SCALARS, COLLECTIONS[:-2]) for a, b in product(kind, kind)]
    assert list(disagreements(sources)) == []


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("min([(7, 3), (5, 4)])", [5, 4]),
        ("max((7, 3), (5, 9))", [7, 3]),
        ("[min(pairs), max(sorted(pairs)), max(pairs[1:])]", [[5, 4], [7, 3], [5, 4]]),
        ("[min(M), max(2 * pairs), min(pairs, axis=0)]", [3, 14, [5, 3]]),
        ("min(zip(x, ['a', 'b']))[1]", "b"),
        ("max(x, key=lambda entry: abs(entry))", -3),
        ("max(x, 0)", [2, 0]),
        ("[sum(x, 10), sum(M, 1)]", [9, [10, 9]]),
        ("[(1, 'a') in labelled, labelled[0] == (1, 'a'), [2, 5] in x]", [True, True, False]),
        ("[isclose(1e-20, 2e-20), ceil(1e-20), floor(0.3 / 0.1)]", [False, 1, 3]),
    ],
)
def test_named_values(source, expected):
    names = {"pairs": [(7, 3), (5, 4)], "M": [[7, 3], [5, 4]], "x": [2, -3], "labelled": [(1, "a")]}
    assert ours(source, **names) == expected


@pytest.mark.filterwarnings("ignore:invalid value")
@pytest.mark.parametrize(
    "source", ["max({'a': 1})", "min([[7, 3], [5, 4]])", "2 * (1, 2)", "sqrt(-1) > 0", "max(0, sqrt(-1))"]
)
def test_what_has_two_readings_or_none_is_refused(source):
    with pytest.raises(ExamgenError):
        ours(source)


@pytest.mark.parametrize(
    "source",
    [
        "iterate(lambda f: 3*f*(1-f), formula('x'), 20)",
        "iterate(lambda f: formula('u*(1-u)', u=f), formula('x'), 40)",
        "iterate(lambda v: [v[0]*v[1] + 1, v[0] - v[1]], [formula('x'), formula('y')], 40)",
        "iterate(lambda f: prod([f, f + 1]), formula('x'), 40)",
    ],
)
def test_a_growing_formula_is_refused_at_the_limit(source):
    with pytest.raises(ExamgenError, match="limit"):
        ours(source)
