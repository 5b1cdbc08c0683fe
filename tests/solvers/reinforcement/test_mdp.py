from itertools import product

import numpy as np
import pytest
from pytest import approx

from examgen.solvers import Refusal
from examgen.solvers.mathematics.ties import watching
from examgen.solvers.reinforcement.mdp import Mdp
from examgen.solvers.reinforcement.model_based import ModelBasedLearning

RACE = {
    "transitions": {
        "cool": {"slow": [["cool", 1, 1]], "fast": [["cool", 0.6, 2], ["warm", 0.4, 2]]},
        "warm": {"slow": [["cool", 0.6, 1], ["warm", 0.4, 1]], "fast": [["off", 1, -10]]},
    },
    "discount": 0.5,
}
MAZE = [". . . 1", ". # . -1", ". . . ."]


@pytest.mark.parametrize("seed", range(6))
def test_agrees_with_trying_every_policy(seed):
    rng = np.random.default_rng(seed)
    P, R = rng.dirichlet([1] * 5, (4, 3)), rng.normal(size=(4, 3, 5))
    discount, states = [0.9, 1][seed % 2], range(4)
    transitions = {s: {a: [[t, P[s, a, t], R[s, a, t]] for t in range(5)] for a in range(3)} for s in states}
    worth = {
        policy: np.linalg.solve(np.eye(4) - discount * P[states, policy, :4], (P * R).sum(2)[states, policy])
        for policy in product(range(3), repeat=4)
    }
    best = max(worth, key=lambda policy: worth[policy].sum())
    for way in {}, {"method": "policy-iteration"}, {"sweeps": 400}, {"sweeps": 400, "in_place": True}:
        solver = Mdp(transitions=transitions, discount=discount, **way)
        assert list(solver.state_values.values()) == approx(worth[best], rel=1e-4)
        assert tuple(solver.policy.values()) == best
    assert list(
        Mdp(transitions=transitions, discount=discount, given_policy=1).state_values.values()
    ) == approx(worth[1, 1, 1, 1])


@pytest.mark.parametrize("exits", ["action", "held"])
def test_the_four_by_three_world_of_russell_and_norvig(exits):
    solver = Mdp(grid=MAZE, slip=0.2, living_reward=-0.04, discount=1, exits=exits)
    published = [[0.812, 0.868, 0.918, 1], [0.762, None, 0.660, -1], [0.705, 0.655, 0.611, 0.388]]
    assert solver.value_grid == [approx(row, abs=5e-4) for row in published]
    assert solver.policy_grid[2] == ["up", "left", "left", "left"]


def test_the_random_policy_in_the_grids_of_sutton_and_barto():
    corners = {"grid": ["0 . . .", ". . . .", ". . . .", ". . . 0"], "living_reward": -1, "discount": 1}
    assert Mdp(**corners, given_policy="uniform").value_grid[1] == approx([-14, -18, -20, -20])
    assert Mdp(**corners, given_policy="uniform", sweeps=2).value_grid[0] == approx([0, -1.75, -2, -2])
    jumps = {
        "grid": [". A . B .", ". . . . .", ". . . b .", ". . . . .", ". a . . ."],
        "transitions": {"A": [["a", 1, 10]], "B": [["b", 1, 5]]},
        "bump_reward": -1,
        "discount": 0.9,
    }
    assert Mdp(**jumps, given_policy="uniform").value_grid[0] == approx([3.3, 8.8, 4.4, 5.3, 1.5], abs=0.05)
    assert Mdp(**jumps).value_grid[0] == approx([22.0, 24.4, 22.0, 19.4, 17.5], abs=0.05)


@pytest.mark.parametrize(
    ("exits", "value"), [("action", -1 + 0.5 * 10), ("entry", 10), ("held", -1 + 0.5 * 10)]
)
def test_when_an_exit_pays(exits, value):
    assert Mdp(grid=["S G=10"], exits=exits, living_reward=-1, discount=0.5).state_values["S"] == approx(
        value
    )


@pytest.mark.parametrize(
    ("slip_to", "chance"), [("sides", 0.4), ("others", 0.4), ("any", 0.55), ("back", 0.4), ("stay", 0.4)]
)
def test_where_a_move_slips(slip_to, chance):
    solver = Mdp(grid=["S 1"], exits="entry", slip=0.6, slip_to=slip_to, discount=1, sweeps=1)
    up = {"sides": 0.3, "others": 0.2, "any": 0.15}.get(slip_to, 0)
    assert (solver.q_values["S"]["right"], solver.q_values["S"]["up"]) == approx((chance, up))


def test_rewards_by_state_and_rounded_probabilities():
    moves = {"a": {"go": {"a": 0.33, "b": 0.33, "c": 0.33}}}
    solver = Mdp(transitions=moves, state_rewards={"a": 1, "b": 6}, entry_rewards={"c": 3}, discount=1)
    assert solver.state_values == approx({"a": (1 + 6 / 3 + 3 / 3) * 1.5, "b": 6})


def test_waiting_for_ever_beats_a_bad_exit():
    assert Mdp(grid=["S -5"], discount=1).state_values["S"] == 0


def test_starting_values_and_policy_extraction():
    solver = Mdp(**RACE, initial={"cool": 4, "warm": -10}, sweeps=1)
    assert solver.state_values == approx({"cool": 3, "warm": 1 + 0.5 * (2.4 - 4)})
    assert (solver.policy["cool"], solver.next_policy["cool"]) == ("slow", "fast")


def test_one_round_of_policy_iteration():
    solver = Mdp(**RACE, method="policy-iteration", given_policy="slow", rounds=1)
    assert solver.state_values == approx({"cool": 2, "warm": 2})
    assert solver.policy == {"cool": "fast", "warm": "slow"}


def test_a_tie_between_actions_is_reported():
    with watching(iter(())) as ties:
        assert Mdp(grid=["1 S 1"], discount=0.5).policy["S"] == "left"
    assert str(ties[0]) == "the actions left and right are equally good in state S"


@pytest.mark.parametrize(
    ("mistake", "sweeps", "warm"),
    [
        ("updated-in-place", 1, 1 + 0.5 * 0.6 * 2),
        ("reward-discounted", 1, 0.5),
        ("slips-ignored", 2, 1 + 0.5 * 2),
        ("discount-forgotten", 2, 1 + 0.6 * 2 + 0.4 * 1),
        ("one-sweep-short", 2, 1),
    ],
)
def test_mistakes(mistake, sweeps, warm):
    assert Mdp(**RACE, sweeps=sweeps).with_mistakes([mistake]).state_values["warm"] == approx(warm)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"discount": 1}, "no limit"),
        ({"transitions": {"a": {"go": [["a", 0.5, 1]]}}}, "'go' in the state 'a' should sum to 1"),
        ({"given_policy": {"cool": "slow"}}, "no action for the state 'warm'"),
        ({"given_policy": "walk"}, "no action of the state"),
        ({"initial": {"hot": 1}}, "'hot' in 'initial' is no state"),
        ({"slip": 0.2}, "needs a 'grid'"),
        ({"grid": ["..#1"]}, "cannot be read"),
        ({"sweeps": 10**7}, "limit"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        Mdp(**RACE | change).state_values  # noqa: B018


SEEN = [["a", "x", 2, "b"], ["a", "x", 4, "b"], ["a", "x", 0, "c"], ["a", "y", 1, "c"], ["b", "x", 6, "c"]]


def test_a_model_is_counted_and_then_solved():
    solver = ModelBasedLearning(experience=SEEN, discount=0.5)
    assert solver.fitted_transition["a"]["x"] == approx({"a": 0, "b": 2 / 3, "c": 1 / 3})
    assert solver.fitted_reward["a"]["x"] == {"b": 3, "c": 0}
    assert solver.state_values == approx({"a": 2 / 3 * (3 + 3), "b": 6})
    assert ModelBasedLearning(experience=SEEN, pseudocount=1).fitted_transition["a"]["x"]["a"] == approx(
        1 / 6
    )


def test_the_counted_model_gives_the_batch_td_values_of_sutton_and_barto():
    episodes = [["A", 0, "B", 0, "end"], *[["B", 1, "end"]] * 6, ["B", 0, "end"]]
    assert ModelBasedLearning(episodes=episodes).state_values == approx({"A": 0.75, "B": 0.75})


@pytest.mark.parametrize(
    ("mistake", "step", "value"),
    [
        ("divided-by-visits", "fitted_transition", 2 / 4),
        ("divided-by-all-transitions", "fitted_transition", 2 / 5),
        ("repeats-counted-once", "fitted_transition", 1 / 2),
        ("rewards-summed", "fitted_reward", 6),
    ],
)
def test_mistakes_in_counting(mistake, step, value):
    assert getattr(ModelBasedLearning(experience=SEEN).with_mistakes([mistake]), step)["a"]["x"]["b"] == value


def test_policy_iteration_blames_a_start_that_never_ends():
    corridor = {"grid": ["A B 0"], "living_reward": -1, "discount": 1, "method": "policy-iteration"}
    with pytest.raises(Refusal, match="starts with each state's first action") as caught:
        _ = Mdp(**corridor).state_values
    assert "`uniform`" in caught.value.fix
    values = Mdp(**corridor, given_policy="uniform").state_values
    assert [values["A"], values["B"]] == pytest.approx([-2, -1])
