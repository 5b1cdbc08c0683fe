"""With a discount of 1, values agree with following every policy for a very long time."""

from itertools import product
from random import Random

import numpy as np
import pytest

from examgen.solvers.base import Refusal
from examgen.solvers.reinforcement.mdp import Mdp

STATES = "abc"
LEAVE_OR_WAIT = {"a": {"leave": ["end", 1, -1], "wait": ["a", 1, 0]}}


def random_process(seed):
    random = Random(seed)

    def outcomes():
        reached = random.sample([*STATES, "end"], random.choice([1, 1, 2]))
        return [[state, 1 / len(reached), random.choice([0, 0, 0, 0, -1, -1, -2, 1])] for state in reached]

    return {state: {"x": outcomes(), "y": outcomes()} for state in STATES}


def long_run(process, policy):
    """Returns the expected sums of the rewards at six late times, a row for each."""
    place = {state: index for index, state in enumerate([*STATES, "end"])}
    step = np.diag([0.0, 0, 0, 1, 1])
    for state, action in policy.items():
        for after, p, reward in process[state][action]:
            step[place[state], place[after]] += p
            step[place[state], 4] += p * reward
    return np.array([np.linalg.matrix_power(step, 4096 + k)[:3, 4] for k in range(6)])


def policies():
    return [dict(zip(STATES, actions, strict=True)) for actions in product("xy", repeat=3)]


@pytest.mark.parametrize("how", [{}, {"method": "policy-iteration"}])
def test_values_are_the_best_of_all_policies_or_refused(how):
    solved = 0
    for process in map(random_process, range(400)):
        solver = Mdp(transitions=process, discount=1, break_ties=True, **how)
        best = np.max([long_run(process, policy) for policy in policies()], axis=(0, 1))
        try:
            values, policy = solver.state_values, solver.policy
        except Refusal:
            continue
        solved += 1
        assert list(values.values()) == pytest.approx(best, abs=1e-9), process
        assert long_run(process, policy)[0] == pytest.approx(best, abs=1e-9), process
    assert solved > 150


def test_a_policy_is_evaluated_as_its_long_run_sum():
    solved = 0
    for process, policy in product(map(random_process, range(40)), policies()):
        sums = long_run(process, policy)
        try:
            values = Mdp(transitions=process, discount=1, given_policy=policy).state_values
        except Refusal:
            continue
        solved += 1
        assert abs(sums - list(values.values())).max() < 1e-9
    assert solved > 150


def test_sweeps_give_the_best_sum_of_so_many_rewards():
    def best(process, state, left):
        if not left or state == "end":
            return 0
        rows = process[state].values()
        return max(sum(p * (r + best(process, after, left - 1)) for after, p, r in row) for row in rows)

    for process in map(random_process, range(40)):
        values = Mdp(transitions=process, discount=1, sweeps=4).state_values
        assert values == pytest.approx({state: best(process, state, 4) for state in STATES})


def test_waiting_for_ever_beats_a_costly_exit():
    assert Mdp(transitions=LEAVE_OR_WAIT, discount=1).state_values == {"a": 0}
    with pytest.raises(Refusal, match="policy iteration stops at the value -1 for 'a'"):
        _ = Mdp(transitions=LEAVE_OR_WAIT, discount=1, method="policy-iteration").state_values


def test_a_fair_bet_is_worth_nothing_despite_binary_rounding():
    bet = {"a": {"leave": ["end", 1, -1], "bet": [["a", 0.1, 0.9], ["a", 0.9, -0.1]]}}
    assert Mdp(transitions=bet, discount=1).state_values == {"a": 0}


def test_a_tie_rule_that_never_collects_the_reward_is_refused():
    process = {"a": {"wait": ["a", 1, 0], "leave": ["end", 1, 1]}}
    solver = Mdp(transitions=process, discount=1, break_ties=True)
    assert solver.state_values == {"a": 1}
    with pytest.raises(Refusal, match="loop that never ends"):
        _ = solver.policy
