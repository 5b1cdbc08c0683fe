import numpy as np
import pytest
from pytest import approx
from scipy.linalg import null_space

from examgen.solvers import Refusal
from examgen.solvers.sequences.markov_chain import MarkovChain

WEATHER = {"transition": [[0.9, 0.1], [0.3, 0.7]], "start": [0.2, 0.8], "n_steps": 2, "sequence": [0, 1, 1]}
RUIN = {0: {0: 1}, 1: {0: 0.5, 2: 0.5}, 2: {1: 0.5, 3: 0.5}, 3: {2: 0.5, 4: 0.5}, 4: {4: 1}}


@pytest.mark.parametrize("seed", range(5))
def test_agrees_with_the_null_space_and_with_stepping(seed):
    P = np.random.default_rng(seed).dirichlet([1] * 4, 4)
    solver = MarkovChain(transition=P.T.tolist(), by_columns=True, start=2, n_steps=3, targets=0)
    balanced = null_space(P.T - np.eye(4))[:, 0]
    assert list(solver.stationary.values()) == approx(balanced / balanced.sum())
    assert list(solver.distribution.values()) == approx((P @ P @ P)[2])
    assert 1 + P[0] @ list(solver.hitting_times.values()) == approx(balanced.sum() / balanced[0])


def test_gamblers_ruin():
    solver = MarkovChain(transition=RUIN)
    assert (solver.stationary, solver.recurrent_classes) == (None, [[0], [4]])
    assert solver.hitting_probabilities[1] == approx({0: 0.75, 4: 0.25})
    assert list(solver.hitting_times.values()) == approx([0, 3, 4, 3, 0])
    assert MarkovChain(transition=RUIN, targets=4).hitting_times[3] is None


def test_pagerank_with_a_trap_and_with_a_dead_end():
    trap = MarkovChain(links={"y": ["y", "a"], "a": ["y", "m"], "m": ["m"]}, damping=0.8)
    assert trap.stationary == approx({"y": 7 / 33, "a": 5 / 33, "m": 21 / 33})
    assert MarkovChain(links={"a": ["b"]}).stationary == approx({"a": 1 / 3, "b": 2 / 3})


def test_a_chain_counted_from_sequences():
    solver = MarkovChain(sequences=["a a b", "a b a"], pseudocount=1, sequence="b a")
    assert solver.matrix == approx(np.array([[2 / 5, 3 / 5], [2 / 3, 1 / 3]]))
    assert solver.sequence_probability == approx(1 / 4 * 2 / 3)


def test_a_cycle_has_a_period_and_is_not_reversible():
    solver = MarkovChain(links={0: [1], 1: [2], 2: [0]})
    assert (solver.period, solver.reversible, MarkovChain(**WEATHER).reversible) == (3, False, True)


def test_mistakes():
    def wrong(mistake, **change):
        return MarkovChain(**WEATHER | change).with_mistakes([mistake])

    assert wrong("matrix-transposed", n_steps=1).distribution[0] == approx(0.18 + 0.08)
    assert wrong("entries-raised").distribution[0] == approx(0.2 * 0.81 + 0.8 * 0.09)
    assert wrong("one-step-short").distribution[0] == approx(0.18 + 0.24)
    assert wrong("start-left-out").sequence_probability == approx(0.07)
    assert wrong("columns-averaged").stationary[0] == approx(0.6)
    assert wrong("jumps-left-out", damping=0.5).stationary[0] == approx(0.75)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"transition": [[0.9, 0.3], [0.1, 0.7]]}, "wrong direction"),
        ({"transition": [[0.9, 0.3], [0.3, 0.7]]}, "from '0' should sum to 1"),
        ({"sequence": "0 2"}, "'2' in 'sequence' is no state"),
        ({"transition": None, "sequences": ["0 1"]}, "never left"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        MarkovChain(**WEATHER | change)
