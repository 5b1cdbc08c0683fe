"""Each expected value is worked out from the explanation that the student reads."""

from support.solving.mistakes import assert_mistakes
from support.solving.symbolic import solved


def test_mean_of_a_function():
    model = solved("moments", outcomes=[1, 2, 6], function="x^2")
    assert_mistakes(model, "function_mean", {"function-of-mean": 3**2})
