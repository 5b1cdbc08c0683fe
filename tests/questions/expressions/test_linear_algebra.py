import re

import numpy as np
import pytest
from support.commands import problems_of

from examgen import solve

W = [[1, -2], [3, 4], [0, 5]]


@pytest.fixture
def answer(write):
    return lambda code: solve(write(f"given: {{W: {W}}}\nanswer: {code}")).answer


@pytest.mark.parametrize("order", ["1", "2", "inf"])
def test_an_order_for_a_matrix_is_refused_and_both_ways_out_are_right(answer, order):
    ((_, text),) = problems_of(answer, f"norm(W, {order})")
    of_entries, induced = re.findall(r"write (.*?\))\.(?: |$)", text)
    assert answer(of_entries) == pytest.approx(np.linalg.norm(np.ravel(W), float(order)))
    assert answer(induced) == pytest.approx(np.linalg.norm(W, float(order)))


def test_the_plain_norm_of_a_matrix_is_that_of_frobenius(answer):
    assert answer("norm(W)") == pytest.approx(55**0.5)
    assert answer("norm(W[:1], 1)") == 3


@pytest.mark.parametrize("function", ["norm(W, 2)^2", "||W||_2^2", "‖X*W‖₂"])
def test_a_matrix_formula_takes_no_2_norm_of_a_matrix(write, function):
    text = f"solver: matrix-gradient\ngiven: {{function: '{function}', variable: W}}"
    assert "spectral" in problems_of(solve, write(text))[0][1]


def test_the_2_norm_of_a_vector_is_euclidean(write):
    text = (
        "solver: matrix-gradient\ngiven: {function: '||w||_2', variable: w, at: {w: [3, 4]}}\nanswer: value"
    )
    assert np.ravel(solve(write(text)).answer) == pytest.approx([0.6, 0.8])
