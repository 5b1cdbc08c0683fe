"""Large problems for the solvers of reinforcement learning."""

from problems import large


def grid(rng):
    cells = rng.choice([".", "#"], size=(11, 11), p=[0.9, 0.1]).tolist()
    cells[0][-1], cells[5][5] = "10", "-10"
    return {"grid": cells, "slip": 0.2, "living_reward": -0.1, "discount": 0.9}


def episodes(rng, count, length):
    def episode():
        states = [f"s{number}" for number in rng.integers(30, size=length)] + ["end"]
        actions, rewards = rng.choice(["left", "right"], size=length), rng.integers(-5, 6, size=length)
        return list(zip(states, actions, rewards, states[1:], strict=False))

    return [episode() for _ in range(count)]


@large("mdp")
def thirty_sweeps(rng):
    return grid(rng) | {"sweeps": 30}


@large("mdp", "state_values", "policy")
def limit_of_the_values(rng):
    return grid(rng)


@large("mdp", "policy")
def policy_iteration(rng):
    return grid(rng) | {"method": "policy-iteration"}


@large("model-based-learning", "fitted_transition", "state_values")
def forty_episodes(rng):
    return {"episodes": episodes(rng, 40, 5), "discount": 0.9}


@large("td-learning")
def q_learning(rng):
    return {"method": "q-learning", "episodes": episodes(rng, 10, 10), "learning_rate": 0.5, "discount": 0.9}


@large("td-learning")
def monte_carlo(rng):
    return {"method": "first-visit-mc", "episodes": episodes(rng, 10, 40), "discount": 0.9}


@large("bandit", "estimates", "ucb_arm")
def thirty_arms(rng):
    pulls = zip(rng.integers(30, size=100), rng.normal(size=100).round(1), strict=True)
    return {"pulls": list(pulls), "c": 2}


@large("discounted-return", "returns", "lambda_returns")
def fifty_rewards(rng):
    rewards, values = rng.integers(-5, 6, size=(2, 50))
    return {"rewards": rewards, "values": values, "discount": 0.9, "trace_decay": 0.8}
