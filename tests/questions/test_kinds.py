import json
import math

import numpy as np
import pytest

from examgen.questions.expressions.formula_builder import parse_formula
from examgen.questions.kinds import from_json_value, kind_of
from examgen.questions.values import to_json_value, to_runtime

FORMULA = parse_formula("lambda * exp(-x)")
VALUES = [
    *(3, 2.5, True, None, "x", "2*x", [], -math.inf, FORMULA),
    *map(parse_formula, ("e * x", "E * x", "lamda", "2")),
    *([1, 2], [[1.5, 2], [3, 4]], [True, False], [1, math.inf], [math.inf, math.inf], [[1], [2, 3]]),
    *(
        ["x", parse_formula("x")],
        [[FORMULA, 1], [0, FORMULA]],
        [(1, 2), (0, 5)],
        [[(1, 2)], [(0, 5), (1, 1)]],
    ),
    *({1: "a", "2": "b", 0.5: [1, 2], 3: FORMULA}, {True: 0.3, False: 0.7}, [{"a": None}, {"b": 1}]),
    *({"1": [1, 2], "b": {"c": "x"}}, [{"a": FORMULA}, {"a": 1}], {"a": {1: 2}}, ["x", 1, None], {}),
]


@pytest.mark.parametrize("value", VALUES, ids=str)
def test_a_value_comes_back_from_its_json_form_and_its_kind(value):
    value = to_runtime(value)
    again = from_json_value(*json.loads(json.dumps([to_json_value(value), kind_of(value)])))
    assert repr(again) == repr(value)
    np.testing.assert_equal(again, value)
