"""The successes and trials of one or several batches."""

from typing import Annotated

import numpy as np

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import ONE_OR_MORE, Array, Counts, require_same_length

Batches = Annotated[Counts, ONE_OR_MORE]


def trials_per_batch(**named: Array) -> Array:
    """Returns each batch's trials, given the successes and then the trials, which may be one number."""
    (successes_name, successes), (trials_name, trials) = named.items()
    if len(trials) == 1:
        trials = np.full(len(successes), trials[0])
    require_same_length(**{successes_name: successes, trials_name: trials})
    if (too_many := successes > trials).any():
        batch = too_many.argmax()
        message = (
            f"{successes[batch]:.0f} {successes_name} are impossible in {trials[batch]:.0f} {trials_name}"
        )
        raise Refusal(message, input=successes_name)
    return trials
