from math import cos, e, radians, sin, tanh

import numpy as np
import pytest
from pytest import approx
from scipy.special import softmax

from examgen.solvers.base import Refusal
from examgen.solvers.neural.attention import Attention
from examgen.solvers.neural.positional_encoding import PositionalEncoding

SMALL = {"Q": [[2, 0, 0, 0], [0, 0, 0, 0]], "K": [[2, 0, 0, 0], [0, 1, 0, 0]], "V": [1, 0]}


@pytest.mark.parametrize("by_head", [False, True])
def test_masked_heads_agree_with_a_loop_over_heads_and_tokens(by_head):
    rng = np.random.default_rng(0)
    X, W_Q, W_K, W_V, W_O = (
        rng.normal(size=shape) for shape in [(4, 5), (2, 5, 3), (2, 5, 3), (2, 5, 2), (4, 5)]
    )
    expected = np.zeros((4, 4))
    for i, head in np.ndindex(4, 2):
        seen = X[[j for j in range(i + 1) if j != 1]]
        weights = softmax(seen @ W_K[head] @ (X[i] @ W_Q[head]) / 3**0.5)
        expected[i, 2 * head : 2 * head + 2] = weights @ seen @ W_V[head]
    matrices = {
        name: W if by_head else np.hstack(W) for name, W in {"W_Q": W_Q, "W_K": W_K, "W_V": W_V}.items()
    }
    solver = Attention(X=X, **matrices, W_O=W_O, heads=None if by_head else 2, causal=True, mask=[1, 0, 1, 1])
    assert solver.output == approx(expected @ W_O)


def test_one_additive_query_gives_plain_lists():
    solver = Attention(Q=[1, 0], K=[[0, 1], [1, 1]], additive_weights=[2, -1])
    weights = softmax([tanh(1), 2 * tanh(2) - tanh(1)])
    assert solver.attention_weights == approx(weights)
    assert solver.output == approx([weights[1], 1])


def test_given_scores_are_not_scaled_and_do_not_overflow():
    assert Attention(given_scores=[1000, 1000 + np.log(3)], V=[[4, 0], [0, 4]]).output == approx([1, 3])


def test_positions_are_added_to_the_tokens():
    assert Attention(X=[[1, 1], [2, 2]], add_positions=True).keys.ravel() == approx(
        [1, 2, 2 + sin(1), 2 + cos(1)]
    )


@pytest.mark.parametrize(
    ("mistake", "causal", "output"),
    [
        ("scale-left-out", False, [e**4 / (e**4 + 1), 0.5]),
        ("root-left-out", False, [e / (e + 1), 0.5]),
        ("softmax-down-columns", False, [e**2 / (e**2 + 1), 1 / (e**2 + 1)]),
        ("softmax-left-out", False, [2, 0]),
        ("mask-after-softmax", True, [e**2 / (e**2 + 1), 0.5]),
        ("masked-with-zero", True, [e**2 / (e**2 + 1), 0.5]),
    ],
)
def test_mistakes(mistake, causal, output):
    assert Attention(**SMALL, causal=causal).with_mistakes([mistake]).output.ravel() == approx(output)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"K": [[1, 2]]}, "a key has 2"),
        ({"V": [1, 2, 3]}, "3 values, but 2 keys"),
        ({"heads": 3}, "3 heads cannot share 4"),
        ({"mask": [[0, 0], [1, 1]]}, "hides every key"),
        ({"mask": [[0, -1e9], [0, 0]]}, "1 for a visible key"),
        ({"Q": [1, 0, 0, 0], "causal": True}, "a query for each position"),
        ({"W_Q": [[1, 0, 0, 0]]}, "has 1 rows"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        Attention(**SMALL | change)


@pytest.mark.parametrize(
    ("mistakes", "row"),
    [
        ([], [sin(3), cos(3), sin(0.3), cos(0.3)]),
        (["own-frequency-for-each-entry"], [sin(3), cos(0.3), sin(0.03), cos(0.003)]),
        (["sine-and-cosine-swapped"], [cos(3), sin(3), cos(0.3), sin(0.3)]),
        (["degrees"], [wave(radians(angle)) for angle in (3, 0.3) for wave in (sin, cos)]),
    ],
)
def test_positional_encodings(mistakes, row):
    assert PositionalEncoding(positions=3, width=4, base=100).with_mistakes(mistakes).encodings[0] == approx(
        row
    )
