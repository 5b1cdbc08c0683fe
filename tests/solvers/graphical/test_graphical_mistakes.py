"""Each expected value is worked out from the explanation that the student reads."""

import numpy as np
import pytest
from support.solving.mistakes import assert_mistakes, shares
from support.solving.symbolic import solved


def test_size_of_a_network():
    parents = {"A": [], "B": [], "C": ["A", "B"], "D": ["C"]}
    assert_mistakes(
        solved("bayes-net-size", parents=parents, states={"A": 3, "B": 4, "C": 5}),
        "parameters",
        {
            "all-binary": 1 + 1 + 4 + 2,
            "parent-states-added": 2 + 3 + 7 * 4 + 5,
            "parent-states-reduced": 2 + 3 + 6 * 4 + 4,
            "arrows-reversed": 5 * 2 + 5 * 3 + 2 * 4 + 1,
            "one-row-per-arrow": 2 + 3 + 3 * 4 + 2,
            "grandparents-counted": 2 + 3 + 48 + 60,
            "all-entries-counted": 3 + 4 + 60 + 10,
            "one-constraint-per-table": 2 + 3 + 59 + 9,
            "one-number-per-row": 1 + 1 + 12 + 5,
            "roots-forgotten": 48 + 5,
            "root-entries-counted": 3 + 4 + 48 + 5,
            "one-subtracted-at-the-end": 2 + 3 + 48 + 5 - 1,
            "full-joint-reported": 3 * 4 * 5 * 2 - 1,
        },
    )


def test_query():
    # A and B cause C. D and E depend on A, and E is never observed.
    given = {
        "parents": {"A": [], "B": [], "C": ["A", "B"], "D": ["A"], "E": ["A"]},
        "query": "A",
        "tables": {"A": 0.3, "B": 0.2, "C": [0.1, 0.5, 0.7, 0.9], "D": [0.25, 0.6], "E": [0.35, 0.8]},
    }
    a, b, c, d, e = (
        np.array(table)
        for table in ([0.7, 0.3], [0.8, 0.2], [[0.1, 0.5], [0.7, 0.9]], [0.25, 0.6], [0.35, 0.8])
    )
    joint = a * (c @ b) * (1 - d)
    model = solved("bayes-net-query", **given, evidence={"C": 1, "D": 0})
    assert_mistakes(
        model,
        "probability",
        {
            name: shares(wrong)[1]
            for name, wrong in {
                "last-observation-overlooked": a * (c @ b),
                "first-observation-overlooked": a * (1 - d),
                "absence-ignored": a * (c @ b),
                "complement-forgotten": a * (c @ b) * d,
                "unobserved-taken-as-absent": joint * (1 - e),
                "unobserved-taken-as-present": joint * e,
                "prior-ignored": joint / a,
                "hidden-values-averaged": a * c.mean(axis=1) * (1 - d),
                "parents-swapped": a * (c.T @ b) * (1 - d),
                "hidden-fixed-at-one": a * c[:, 1] * (1 - d),
                "hidden-fixed-at-zero": a * c[:, 0] * (1 - d),
            }.items()
        },
    )
    assert_mistakes(
        model,
        "probability",
        {
            "not-normalised": joint[1],
            "conditional-reversed": joint[1] / a[1],
            "other-value": shares(joint)[0],
        },
    )


@pytest.mark.parametrize("name", ["gaussian-network", "gaussian-network-symbolic"])
def test_gaussian_network(name):
    # The variances of a and b are 4 and 45, and their covariance is 12.
    model = solved(
        name,
        nodes={
            "a": {"offset": 1, "variance": 4},
            "b": {"offset": 2, "variance": 9, "parents": {"a": 3}},
            "c": {"offset": 5, "variance": 16, "parents": {"a": -1, "b": 2}},
            "d": {"offset": 0, "variance": 1, "parents": {"b": 2}},
        },
    )

    def entry(row, column):
        return lambda solver: np.array(solver.covariance)[row, column]

    assert_mistakes(
        model,
        entry(1, 1),
        {"weight-not-squared": 9 + 3 * 4, "own-noise-left-out": 36, "variances-squared": 81 + 9 * 16},
    )
    assert_mistakes(
        model,
        entry(2, 2),
        {"parents-taken-as-independent": 16 + 4 + 180, "cross-term-counted-once": 200 - 24},
    )
    assert_mistakes(model, entry(3, 3), {"noise-of-parent-only": 1 + 4 * 9})
    assert_mistakes(model, entry(0, 3), {"unlinked-taken-as-uncorrelated": 0})
    assert_mistakes(model, entry(0, 1), {"weight-squared-in-covariance": 9 * 4})
    assert_mistakes(
        model,
        "mean",
        {"offsets-of-children-dropped": [1, 3, 5, 6], "offset-for-mean-of-parent": [1, 5, 8, 4]},
    )
    if name == "gaussian-network":
        assert_mistakes(model, entry(1, 1), {"deviations-for-variances": 3 + 9 * 2})
        assert_mistakes(model, "mean", {"signs-dropped": [1, 5, 16, 10]})
    else:
        assert_mistakes(model, entry(1, 3), {"noise-for-variance-of-parent": 2 * 9})
