from itertools import pairwise, product

import numpy as np
import pytest

from examgen.solvers import Refusal
from examgen.solvers.sequences.hmm import Hmm

WEATHER = {
    "states": ["rain", "dry"],
    "symbols": ["wet", "dusty"],
    "start": [0.6, 0.4],
    "transition": [[0.7, 0.3], [0.1, 0.9]],
    "emission": [[0.9, 0.1], [0.2, 0.8]],
    "observations": ["wet", "dusty"],
}


def path_probabilities(start, transition, emission, seen):
    return {
        path: start[path[0]]
        * np.prod([transition[move] for move in pairwise(path)])
        * emission[path, seen].prod()
        for path in product(range(len(start)), repeat=len(seen))
    }


def marginal(paths, time):
    weights = np.bincount([path[time] for path in paths], list(paths.values()))
    return weights / weights.sum()


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_listing_every_path(seed):
    rng = np.random.default_rng(seed)
    start, transition, emission = rng.dirichlet([1] * 3), rng.dirichlet([1] * 3, 3), rng.dirichlet([1] * 4, 3)
    seen = rng.integers(4, size=1 + seed % 4).tolist()
    solver = Hmm(
        states=[0, 1, 2],
        symbols=[0, 1, 2, 3],
        start=start,
        transition=transition,
        emission=emission,
        observations=seen,
    )
    paths = path_probabilities(start, transition, emission, seen)
    assert solver.likelihood == pytest.approx(sum(paths.values()))
    assert solver.viterbi_probability == pytest.approx(max(paths.values()))
    assert paths[tuple(solver.viterbi_path)] == pytest.approx(max(paths.values()))
    for time in range(len(seen)):
        so_far = path_probabilities(start, transition, emission, seen[: time + 1])
        assert solver.filtered[time] == pytest.approx(marginal(so_far, time))
        assert solver.smoothed[time] == pytest.approx(marginal(paths, time))


def test_a_long_sequence_does_not_underflow():
    memoryless = {"transition": [[0.6, 0.4]] * 2, "observations": ["wet"] * 3000}
    solver = Hmm(**WEATHER | memoryless)
    assert solver.log_likelihood == pytest.approx(3000 * np.log(0.62))
    assert solver.smoothed[:, 0] == pytest.approx(0.54 / 0.62)
    assert set(solver.viterbi_path) == {"rain"}


def test_a_tie_between_paths_is_reported():
    assert not Hmm(**WEATHER).viterbi_tied
    assert Hmm(**WEATHER | {"start": [2 / 11, 9 / 11], "observations": ["wet"]}).viterbi_tied


def test_impossible_observations_have_no_states():
    solver = Hmm(**WEATHER | {"emission": [[1, 0], [1, 0]]})
    assert (solver.likelihood, solver.filtered, solver.smoothed, solver.viterbi_path) == (0, None, None, None)


@pytest.mark.parametrize(
    ("mistake", "likelihood"),
    [
        ("maximum-for-sum", 0.54 * 0.7 * 0.1 + 0.54 * 0.3 * 0.8),
        ("state-never-changes", 0.54 * 0.1 + 0.08 * 0.8),
        ("last-observation-skipped", 0.62),
    ],
)
def test_mistakes(mistake, likelihood):
    assert Hmm(**WEATHER).with_mistakes([mistake]).likelihood == pytest.approx(likelihood)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"transition": [[0.7, 0.1], [0.3, 0.9]]}, "row 1 of 'transition'"),
        ({"emission": [[1.5, -0.5], [0, 1]]}, "row 1 of 'emission'"),
        ({"emission": [[1], [1]]}, "2 rows of 2"),
        ({"observations": ["snow"]}, "'snow' is not among"),
        ({"states": ["rain", "rain"]}, "a name twice"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        Hmm(**WEATHER | change)


@pytest.mark.parametrize("seed", range(4))
def test_an_end_state_and_baum_welch_agree_with_listing_every_path(seed):
    rng = np.random.default_rng(seed)
    start, moves, emission = rng.dirichlet([1] * 2), rng.dirichlet([1] * 3, 2), rng.dirichlet([1] * 2, 2)
    seen, transition, end = [0, 1, 1, 0], moves[:, :2], moves[:, 2]
    tables = {"start": start, "transition": transition, "emission": emission, "end": end}
    solver = Hmm(states=[0, 1], symbols=[0, 1], observations=seen, path=[0, 1, 1, 1], **tables)
    paths = {z: p * end[z[-1]] for z, p in path_probabilities(start, transition, emission, seen).items()}
    assert solver.likelihood == pytest.approx(sum(paths.values()))
    assert solver.viterbi_probability == pytest.approx(paths[tuple(solver.viterbi_path)])
    assert solver.viterbi_probability == pytest.approx(max(paths.values()))
    assert solver.backpointers[-1][solver.viterbi_path[-1]] == solver.viterbi_path[-2]
    assert solver.path_posterior == pytest.approx(paths[0, 1, 1, 1] / sum(paths.values()))
    left, emitted = np.zeros((2, 3)), np.zeros((2, 2))
    for path, p in paths.items():
        np.add.at(left, (path, [*path[1:], 2]), p)
        np.add.at(emitted, (path, seen), p)
    assert solver.next_transition == pytest.approx((left / left.sum(axis=1, keepdims=True))[:, :2])
    assert solver.next_emission == pytest.approx(emitted / emitted.sum(axis=1, keepdims=True))


def test_a_prior_at_time_0_and_prediction():
    solver = Hmm(**WEATHER | {"observations": "wet"}, transition_first=True)
    rain = 0.46 * 0.9 / (0.46 * 0.9 + 0.54 * 0.2)
    assert solver.predicted_states[0, 0] == pytest.approx(0.7 * rain + 0.1 * (1 - rain))
    assert solver.with_mistakes(["first-transition-skipped"]).likelihood == pytest.approx(0.62)


def test_tagged_text_with_ends():
    solver = Hmm(tagged=["a/X b/Y", "a/X"], count_ends=True, observations="a")
    assert solver.likelihood == pytest.approx(0.5)
    assert solver.with_mistakes(["end-left-out"]).likelihood == pytest.approx(1)
    smoothed = Hmm(tagged=["a/X b/Y", "a/X"], pseudocount=1).with_mistakes(["totals-not-smoothed"])
    assert smoothed.fitted_start == pytest.approx([3 / 2, 1 / 2])
