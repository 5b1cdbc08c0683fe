"""Markov decision processes, given by their transitions or as a grid world."""

from collections import defaultdict
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from examgen.solvers.base import Refusal, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.inputs import Label, Probability, Real
from examgen.solvers.mathematics.rounded_probabilities import rescaled
from examgen.solvers.reinforcement.grid_world import COMPASS, Cell, Grid, Move, SlipTo, directions, read_cells
from examgen.solvers.reinforcement.planning import Planning
from examgen.solvers.reinforcement.policy_values import Model, Outcome, Values

END = "(end)"


def _as_outcomes(given: Any) -> Any:
    """Reads a next state, a mapping to probabilities, or outcomes that may lack their rewards."""
    if isinstance(given, dict):
        return [[state, probability, 0] for state, probability in given.items()]
    if not isinstance(given, list):
        return [[given, 1, 0]]
    rows = given if all(isinstance(row, (list, tuple)) for row in given) else [given]
    if any(len(row) not in (2, 3) for row in rows):
        raise ValueError("should list outcomes as [next state, probability, reward]")
    return [[*row, 0][:3] for row in rows]


Outcomes = Annotated[list[tuple[Label, Probability, Real]], BeforeValidator(_as_outcomes)]
Actions = Annotated[
    dict[Label, Outcomes], BeforeValidator(lambda given: {"go": given} if isinstance(given, list) else given)
]


class Mdp(Planning, name="mdp"):
    """The values and policies of a Markov decision process or grid world.

    Sweeps start from 0 and read the values of the sweep before. Without `sweeps` the values are those of
    the best policy, or of the given one. A state without actions ends the episode. Rounded probabilities are
    rescaled to sum to 1.

    With a discount of 1, a loop without rewards is worth 0. Policy iteration can then stop below the best
    values, and the first of equally good actions can stay in the loop. Both are refused.

    In a grid, a move into a wall or off the edge leaves the agent where it is. A cell without a name is
    called by its row and column, counted from 0: `r0c0` is at the top left.

    Also called: Markov decision process, Markov reward process, value iteration, policy iteration, policy
    evaluation, policy extraction, Bellman equation, grid world, gridworld, utility, Q-value, dynamic
    programming
    """

    transitions: dict[Label, Actions] | None = None
    """By state and action, a list of [next state, probability, reward]. It overrides a `grid`'s cell."""
    state_rewards: dict[Label, Real] | None = None
    """R(s), added to every action taken in the state. A final state pays it through one action, `exit`."""
    action_rewards: dict[Label, dict[Label, Real]] | None = None
    """R(s, a), by state and then action."""
    entry_rewards: dict[Label, Real] | None = None
    """Added to every move that arrives in the state."""
    grid: Grid | None = None
    """Rows from the top: `.` or a name is an open cell, `#` a wall, and `10` or `G=10` an exit."""
    exits: Literal["action", "entry", "held"] = "action"
    """An exit pays by its one `action`, on `entry` in place of the living reward, or is `held` as a value."""
    living_reward: Real = 0
    """The reward of each move in the grid."""
    bump_reward: Real | None = None
    """Replaces the living reward when a move hits a wall or the edge."""
    slip: Probability = 0
    """The total probability that a move goes astray: 0.2 gives 0.8 ahead and 0.1 to each side."""
    slip_to: SlipTo = "sides"
    """Where a slip goes, in equal shares. `others` are the three other directions, and `any` all four."""
    moves: Annotated[list[Move], Field(min_length=1)] = list(COMPASS)  # type: ignore[arg-type]
    """The actions in the grid, in the order that breaks ties."""

    dependent_inputs = (only_with("exits moves", "grid"), only_with("slip_to", "slip"))

    example = {"grid": [". . . 1", ". # . -1", ". . . ."], "slip": 0.2, "discount": 0.9, "sweeps": 3}

    def check(self) -> None:
        if not self.model:
            raise Refusal("the solver mdp needs 'transitions' or a 'grid'", input="transitions")
        for name in ("living_reward", "bump_reward", "slip"):
            if getattr(self, name) and not self.grid:
                raise Refusal(f"'{name}' needs a 'grid'", "Put it into 'transitions'.", input=name)
        for name in ("state_rewards", "action_rewards", "entry_rewards"):
            self.require_states(name, getattr(self, name))
        for state, rewards in (self.action_rewards or {}).items():
            if unknown := [action for action in rewards if action not in self.model.get(state, ())]:
                raise Refusal(f"'{unknown[0]}' is no action of the state '{state}'", input="action_rewards")
        super().check()

    @step
    def _cells(self) -> dict[tuple[int, int], Cell]:
        return read_cells(self.grid) if self.grid else {}

    def grid_actions(self, row: int, column: int) -> dict[Label, list[Any]]:
        here = self._cells[row, column]
        if here.exit_reward is not None:
            return {"exit": [(END, 1, here.exit_reward)]} if self.exits == "action" else {}
        actions: dict[Label, list[Any]] = {move: [] for move in self.moves}
        for move, outcomes in actions.items():
            for (down, right), probability in directions(str(move), self.slip, self.slip_to):
                there, reward = self._cells.get((row + down, column + right)), self.living_reward
                if there is None and self.bump_reward is not None:
                    reward = self.bump_reward
                elif there and there.exit_reward is not None and self.exits == "entry":
                    reward = there.exit_reward
                outcomes.append(((there or here).name, probability, reward))
        return actions

    def outcomes(self, state: Label, action: Label, given: list[Any]) -> list[Outcome]:
        """Returns an action's possible outcomes with all their rewards, and equal ones merged."""
        what = f"the probabilities of '{action}' in the state '{state}'"
        probabilities = rescaled("transitions", [each[1] for each in given], what).tolist()
        extra = (self.state_rewards or {}).get(state, 0)
        extra += (self.action_rewards or {}).get(state, {}).get(action, 0)
        merged: dict[tuple[Label, float], float] = defaultdict(float)
        for (after, _, reward), probability in zip(given, probabilities, strict=True):
            merged[after, reward + extra + (self.entry_rewards or {}).get(after, 0)] += probability
        return [Outcome(after, p, reward) for (after, reward), p in merged.items() if p]

    @step
    def model(self) -> Model:
        """For each state and action, the outcomes as [next state, probability, reward]."""
        given: dict[Label, Any] = {
            cell.name: self.grid_actions(*place) for place, cell in self._cells.items()
        }
        given |= self.transitions or {}
        reached = {each[0] for actions in given.values() for row in actions.values() for each in row}
        for state in self.state_rewards or ():
            if state in reached and not given.get(state):
                given[state] = {"exit": [(END, 1, 0)]}
        return {
            state: {action: self.outcomes(state, action, row) for action, row in actions.items()}
            for state, actions in given.items()
            if actions
        }

    @step
    def final_values(self) -> Values:
        """The states that end an episode, with their values."""
        exits = {
            cell.name: cell.exit_reward if self.exits == "held" else 0.0
            for cell in self._cells.values()
            if cell.exit_reward is not None and cell.name not in self.model
        }
        return Planning.final_values.compute(self) | exits

    @step
    def state_grid(self) -> list[list[Label | None]] | None:
        """The name of each cell of the grid; none for a wall."""
        if not self.grid:
            return None
        names = {place: cell.name for place, cell in self._cells.items()}
        return [[names.get((r, c)) for c in range(len(row))] for r, row in enumerate(self.grid)]

    def on_grid(self, by_state: dict[Any, Any]) -> list[list[Any]]:
        return [[by_state.get(name) for name in row] for row in self.state_grid or ()]

    @step
    def value_grid(self) -> list[list[float | None]] | None:
        """`state_values`, laid out like the grid."""
        return self.on_grid(self.final_values | self.state_values) if self.grid else None

    @step
    def policy_grid(self) -> list[list[Label | None]] | None:
        """`policy`, laid out like the grid."""
        return self.on_grid(self.policy) if self.grid else None
