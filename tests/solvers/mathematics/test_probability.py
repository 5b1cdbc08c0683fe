import numpy as np
from pytest import approx
from scipy import special

from examgen.solvers.mathematics.labels import sorted_classes
from examgen.solvers.mathematics.probability import sigmoid, softmax


def test_sigmoid_is_accurate_in_both_tails():
    z = np.array([-800, -300, -40, -1, 0, 2, 40, 800])
    assert sigmoid(z) == approx(special.expit(z), rel=1e-14, abs=0)


def test_softmax_survives_underflow_and_impossible_entries():
    assert softmax([-5000, -5000 + np.log(3), -np.inf]) == approx([0.25, 0.75, 0])


def test_classes_sort_numbers_before_text():
    assert sorted_classes(["b", 10, "a", 2, 10]) == [2, 10, "a", "b"]
