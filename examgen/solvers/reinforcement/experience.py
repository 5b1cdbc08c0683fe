"""Transitions that an agent has seen, and the episodes that they form."""

from collections.abc import Collection
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field

from examgen.solvers.base import Refusal, Solver, step
from examgen.solvers.forms import require_at_most_one
from examgen.solvers.inputs import Label, Real

NO_ACTION = "(move)"
"""Stands for the action in transitions that name none."""


class Transition(NamedTuple):
    state: Label
    action: Label
    reward: float
    after: Label
    next_action: Label | None


def _padded(row: Any) -> Any:
    if not isinstance(row, (list, tuple)) or len(row) not in (3, 4, 5):
        raise ValueError("should be [state, reward, next state] or [state, action, reward, next state]")
    full = [row[0], NO_ACTION, *row[1:]] if len(row) == 3 else list(row)
    if isinstance(full[2], str):
        raise ValueError(f"has '{full[2]}' in the place of the reward, which comes before the next state")
    return [*full, None][:5]


def _as_transitions(episode: Any) -> Any:
    """Cuts an episode that is written as s, a, r, s, a, r, ..., s into its transitions."""
    if not isinstance(episode, list) or any(isinstance(each, (list, tuple)) for each in episode):
        return episode
    fitting = [
        [episode[start : start + size + 1] for start in range(0, len(episode) - 1, size)]
        for size in (2, 3)
        if len(episode) % size == 1 and not any(isinstance(r, str) for r in episode[size - 1 :: size])
    ]
    if len(fitting) != 1:
        raise ValueError("should be a list of transitions, each [state, action, reward, next state]")
    return fitting[0]


Row = Annotated[tuple[Label, Label, Real, Label, Label | None], BeforeValidator(_padded)]
Episode = Annotated[list[Row], Field(min_length=1), BeforeValidator(_as_transitions)]


class FromExperience(Solver):
    """Takes transitions, in one list or in episodes."""

    experience: list[Row] | None = None
    """Transitions in order: [s, r, s′], [s, a, r, s′] or [s, a, r, s′, a′]."""
    episodes: list[Episode] | None = None
    """In place of `experience`: for each episode its transitions, or one list s, a, r, s, a, r, …, s."""

    def final_states(self) -> Collection[Label]:
        return ()

    @step
    def _episodes(self) -> list[list[Transition]]:
        """An episode also ends where the next transition does not go on from it."""
        require_at_most_one(self, "experience", "episodes")
        episodes: list[list[Transition]] = []
        for rows in self.episodes or [self.experience or []]:
            last = None
            for row in rows:
                if not last or last.after != row[0] or last.after in self.final_states():
                    episodes.append([])
                episodes[-1].append(last := Transition(*row))
        if len({each.action == NO_ACTION for episode in episodes for each in episode}) > 1:
            raise Refusal("some transitions have an action and some have none", "Write them all alike.")
        return episodes

    @step
    def _transitions(self) -> list[Transition]:
        return [each for episode in self._episodes for each in episode]
