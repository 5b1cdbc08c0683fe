"""Each expected value is worked out from the explanation that the student reads."""

import numpy as np
from scipy.stats import entropy
from support.solving.mistakes import assert_mistakes
from support.solving.symbolic import solved


def bits(counts):
    return entropy(counts, base=2)


def test_impurity():
    model, p = solved("impurity", class_counts=[[5, 2, 3]]), np.array([0.5, 0.2, 0.3])
    terms = -p * np.log2(p)
    assert_mistakes(
        model,
        "entropy",
        {
            "minority-classes-merged": bits([5, 5]),
            "smallest-class-dropped": bits([5, 3]),
            "logarithm-to-number-of-classes": entropy(p, base=3),
            "natural-logarithm": entropy(p),
            "logarithm-to-base-ten": entropy(p, base=10),
            "gini-for-entropy": 1 - p @ p,
            "last-class-left-out": terms[:2].sum(),
            "logarithms-averaged": -np.log2(p).mean(),
        },
    )
    assert_mistakes(
        solved("impurity", class_counts=[[5, 2, 3]], log_base="e"),
        "entropy",
        {"logarithm-to-base-two": bits(p)},
    )
    assert_mistakes(
        model,
        "gini",
        {
            "squares-not-subtracted": p @ p,
            "error-rate-for-gini": 0.5,
            "entropy-for-gini": bits(p),
            "last-square-left-out": 1 - 0.25 - 0.04,
            "pairs-counted-once": 0.1 + 0.15 + 0.06,
        },
    )
    assert_mistakes(solved("impurity", class_counts=[[7, 3]]), "error", {"accuracy-for-error": 0.7})


def test_gain_of_a_split():
    model = solved("split-gain", splits={"A": [[6, 1], [1, 2]]})
    parent, children = bits([7, 3]), np.array([bits([6, 1]), bits([1, 2])])
    assert_mistakes(
        model,
        "information_gain",
        {
            "children-not-weighted": parent - children.mean(),
            "weights-in-reverse": parent - children @ [0.3, 0.7],
            "parent-taken-as-balanced": 1 - children @ [0.7, 0.3],
            "remaining-entropy-for-gain": children @ [0.7, 0.3],
        },
    )
    assert_mistakes(model, "gini_gain", {"remaining-gini-for-gain": 0.7 * 12 / 49 + 0.3 * 4 / 9})
    assert_mistakes(model, "weighted_gini", {"parent-gini-reported": 0.42})


def test_growing_a_tree():
    given = {
        "X": [list(row) for row in ("pux", "qux", "puy", "pvx", "qvy", "pvy", "quy")],
        "y": list("aaababa"),
    }
    model, parent = solved("decision-tree", **given), bits([5, 2])
    assert_mistakes(
        model,
        "root_gains",
        {
            "children-not-weighted": [
                parent - 1 / 2,
                parent - bits([1, 2]) / 2,
                parent - (bits([2, 1]) + bits([3, 1])) / 2,
            ]
        },
    )
    assert_mistakes(model, "root", {"lowest-gain-chosen": "x3", "features-in-listed-order": "x1"})
    assert_mistakes(model, "depth", {"stopped-after-one-split": 1})
    assert_mistakes(solved("decision-tree", **given, max_depth=1), "depth", {"grown-too-deep": 2})
