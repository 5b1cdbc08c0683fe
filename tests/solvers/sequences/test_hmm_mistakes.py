"""Each expected value is worked out from the explanation that the student reads."""

from itertools import product

import numpy as np
from support.solving.mistakes import assert_mistakes, shares
from support.solving.symbolic import solved

START, MOVES, EMITS = (
    np.array([0.8, 0.2]),
    np.array([[0.7, 0.3], [0.45, 0.55]]),
    np.array([[0.9, 0.1], [0.2, 0.8]]),
)
GIVEN = {
    "states": ["s", "t"],
    "symbols": ["a", "b"],
    "start": START,
    "transition": MOVES,
    "emission": EMITS,
    "observations": list("abb"),
}
EMITTED = EMITS.T[[0, 1, 1]]


def paths(start=START, moves=MOVES, emitted=EMITTED):
    """Returns the joint probability of the observations and each path, with an axis for each time."""
    return np.array(
        [
            start[i] * moves[i, j] * moves[j, k] * emitted[range(3), [i, j, k]].prod()
            for i, j, k in product(range(2), repeat=3)
        ]
    ).reshape(2, 2, 2)


def test_hidden_markov_model():
    model, best = solved("hmm", **GIVEN), paths().max(axis=(0, 1))
    assert_mistakes(
        model,
        "likelihood",
        {
            "start-ignored": paths(start=[0.5, 0.5]).sum(),
            "transition-transposed": paths(moves=MOVES.T).sum(),
            "states-independent": (EMITTED @ START).prod(),
            "state-never-changes": START @ EMITTED.prod(axis=0),
            "first-observation-skipped": paths(emitted=np.vstack([[1, 1], EMITTED[1:]])).sum(),
            "last-observation-skipped": paths(emitted=np.vstack([EMITTED[:2], [1, 1]])).sum(),
            "observations-reversed": paths(emitted=EMITTED[::-1]).sum(),
            "maximum-for-sum": best.sum(),
            "last-states-not-summed": paths().sum(axis=(0, 1)).max(),
            "transition-before-start": paths(start=START @ MOVES).sum(),
        },
    )
    assert_mistakes(
        model,
        "viterbi_probability",
        {"sum-for-maximum": paths().sum(axis=(0, 1)).max(), "best-paths-summed": best.sum()},
    )
    first = START * EMITTED[0]
    assert_mistakes(model, lambda solver: solver.filtered[0], {"not-normalised": first})
    assert_mistakes(
        model,
        lambda solver: solver.smoothed[0],
        {"filtered-for-smoothed": shares(first), "backward-only": shares(paths().sum(axis=(1, 2)) / first)},
    )
    assert_mistakes(
        solved("hmm", **GIVEN, transition_first=True),
        "likelihood",
        {"first-transition-skipped": paths().sum()},
    )
    assert_mistakes(
        solved("hmm", **GIVEN | {"transition": MOVES * 0.8}, end=[0.2, 0.2]),
        "likelihood",
        {"end-left-out": paths(moves=MOVES * 0.8).sum()},
    )
    assert_mistakes(
        solved("hmm", tagged=["a/s a/s b/t"], pseudocount=1),
        "fitted_emission",
        {"totals-not-smoothed": [[3 / 2, 1 / 2], [1, 2]]},
    )
