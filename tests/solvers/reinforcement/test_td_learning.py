import numpy as np
import pytest
from pytest import approx

from examgen.solvers import Refusal
from examgen.solvers.reinforcement.td_learning import TdLearning

WALK = {
    "method": "q-learning",
    "initial": {"A": {"l": 1, "r": 2}, "B": {"l": 4, "r": 0}},
    "experience": [["A", "r", 1, "B"], ["B", "r", 3, "A", "l"]],
    "learning_rate": 0.5,
    "discount": 0.5,
}
LOOP = {"episodes": [["s", 1] * 10 + ["end"]], "discount": 1}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("method", ["q-learning", "sarsa", "expected-sarsa"])
def test_agrees_with_the_textbook_loop_as_a_table_and_with_one_feature_for_each_entry(method, seed):
    rng = np.random.default_rng(seed)
    Q, rewards = rng.normal(size=(3, 2)), rng.normal(size=30).tolist()
    s, a = rng.integers(3, size=31).tolist(), rng.integers(2, size=31).tolist()
    rows = [[s[t], a[t], rewards[t], s[t + 1], a[t + 1]] for t in range(30)]
    given = {"method": method, "experience": rows, "learning_rate": 0.3, "discount": 0.9, "epsilon": 0.2}
    table = TdLearning(**given, initial={i: dict(enumerate(row)) for i, row in enumerate(Q.tolist())})
    features = {i: {j: np.eye(6)[2 * i + j].tolist() for j in range(2)} for i in range(3)}
    linear = TdLearning(**given, features=features, weights=Q.ravel().tolist())
    for state, action, reward, after, next_action in rows:
        best, mean = Q[after].max(), Q[after].mean()
        onward = {
            "q-learning": best,
            "sarsa": Q[after, next_action],
            "expected-sarsa": 0.8 * best + 0.2 * mean,
        }
        Q[state, action] += 0.3 * (reward + 0.9 * onward[method] - Q[state, action])
    assert [list(row.values()) for row in table.table.values()] == approx(Q)
    assert linear.next_weights == approx(Q.ravel())


def test_first_and_every_visit():
    assert TdLearning(**LOOP, method="first-visit-mc").table == approx({"s": 10})
    assert TdLearning(**LOOP, method="every-visit-mc").table == approx({"s": 5.5})


def test_monte_carlo_learns_q_when_it_is_given_actions():
    episodes = [["A", "l", 1, "B", "r", 4, "end"], ["A", "l", 5, "end"]]
    solver = TdLearning(method="first-visit-mc", episodes=episodes, actions=["l", "r"], discount=0.5)
    assert solver.table == {"A": {"l": 4, "r": 0}, "B": {"l": 0, "r": 4}}


@pytest.mark.parametrize(
    ("way", "values"),
    [
        ({}, [0, 0, 4]),
        ({"n_steps": 2}, [0, 2, 4]),
        ({"trace_decay": 0.5}, [0.25, 1, 4]),
        ({"passes": 2}, [0, 1, 6]),
    ],
)
def test_how_far_back_a_reward_reaches(way, values):
    episode = ["A", 0, "B", 0, "C", 8, "end"]
    solver = TdLearning(method="td0", episodes=[episode], learning_rate=0.5, discount=0.5, **way)
    assert list(solver.table.values()) == approx(values)


def test_an_untried_action_keeps_its_starting_value():
    rows = [["B", "l", -4, "end"], ["A", "r", 0, "B"]]
    solver = TdLearning(method="q-learning", experience=rows, learning_rate=1, discount=1)
    assert solver.targets == [-4, 0]


def test_epsilon_greedy_probabilities_need_no_experience():
    given = WALK | {"experience": None, "epsilon": 0.2}
    assert TdLearning(**given).action_probabilities["A"] == approx({"l": 0.1, "r": 0.9})
    assert TdLearning(**given, explore="others").action_probabilities["A"] == approx({"l": 0.2, "r": 0.8})


@pytest.mark.parametrize(
    ("mistake", "change", "step", "values"),
    [
        ("next-action-for-best", {}, "targets", [1, 3.5]),
        ("best-for-next-action", {"method": "sarsa"}, "targets", [3, 3 + 0.5 * 2.5]),
        ("old-value-not-subtracted", {}, "updated", [3.5, 0.5 * (3 + 0.5 * 3.5)]),
        ("stale-table", {}, "targets", [3, 4]),
        ("discount-forgotten", {}, "targets", [5, 3 + 3.5]),
        (
            "other-visits",
            LOOP | {"method": "every-visit-mc", "experience": None, "initial": None},
            "targets",
            [10],
        ),
    ],
)
def test_mistakes(mistake, change, step, values):
    assert getattr(TdLearning(**WALK | change).with_mistakes([mistake]), step) == approx(values)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"method": "sarsa", "experience": [["A", "r", 1, "B"]]}, "taken next in 'B'"),
        ({"method": "td0"}, "state alone"),
        ({"method": "expected-sarsa"}, "'epsilon' or 'given_policy'"),
        ({"experience": [["A", 1, "B"]]}, "no actions"),
        ({"experience": [["A", "r", "B", 1]]}, "in the place of the reward"),
        ({"experience": [["A", "r", 1, "C"]], "initial_value": 5}, "could be worth 0"),
        ({"initial": None, "features": {"A": {"r": [1]}}}, "no entry for 'A' with 'l'"),
        ({"passes": 10**6}, "too many updates"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        TdLearning(**WALK | change).table  # noqa: B018
