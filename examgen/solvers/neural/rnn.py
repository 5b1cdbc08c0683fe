"""A recurrent layer, with backpropagation through time."""

from typing import Any, Literal

import numpy as np

from examgen.solvers.base import mistake, step
from examgen.solvers.forms import require_at_most_one
from examgen.solvers.inputs import Array
from examgen.solvers.mathematics.matrices import denoised_difference, denoised_product
from examgen.solvers.neural.activations import SLOPES_BY_VALUE, slope, through_softmax
from examgen.solvers.neural.output_losses import LossName, output_loss, output_slope, require_targets
from examgen.solvers.neural.recurrent_forward import BLOCKS, Blocks, Moment, RecurrentForward
from examgen.solvers.neural.tensors import Tensor, plus, shaped


class Rnn(RecurrentForward, name="rnn", result="states"):
    """The states and outputs of a recurrent layer, and its gradients through time.

    A plain layer computes h ← activation(W x + U h + b). In an LSTM or GRU, each gate and the candidate has
    such a sum. An LSTM sets c ← forget ⊙ c + input ⊙ candidate and h ← output ⊙ tanh(c). A GRU's candidate
    sees reset ⊙ h, and h ← update ⊙ h + (1 − update) ⊙ candidate.

    Also called: recurrent neural network, Elman network, hidden state, unrolling, LSTM, long short-term
    memory, GRU, gated recurrent unit, forget gate, backpropagation through time, BPTT, vanishing gradient
    """

    targets: Tensor | None = None
    """The wanted outputs: a row for each time, or one row for the last time."""
    upstream: Tensor | None = None
    """In place of `targets`: the gradient of the loss with respect to those outputs."""
    loss_function: LossName = "half_squared"
    """The loss at one time, as in `backprop`."""
    reduction: Literal["sum", "mean"] = "sum"
    """How the losses at several times are combined."""
    break_ties: bool = False
    """Whether the text states that the slope at a kink, as of ReLU at 0, is 0."""

    example = {
        "inputs": [1, 2, -1],
        "input_weights": 0.5,
        "recurrent_weights": -1,
        "initial_state": 1,
    }

    def check(self) -> None:
        super().check()
        require_at_most_one(self, "targets", "upstream")
        if self._judged is not None and self.targets is not None:
            require_targets("targets", self.loss_function, self.output_activation, self._judged)

    @step
    def _judged(self) -> Any:
        """The targets or upstream gradients, with a row for each of the last times."""
        name = "upstream" if self.targets is None else "targets"
        if (given := getattr(self, name)) is None:
            return None
        outputs = self.outputs[-1:] if given.size == self.outputs.shape[1] else self.outputs
        return shaped(name, given, outputs.shape, "the table of outputs")

    @step
    def _divisor(self) -> int:
        return len(self._judged) if self.reduction == "mean" else 1

    @step
    def losses(self) -> Any:
        """The loss at each time that has a target."""
        if self.targets is None:
            return None
        outputs = self.outputs[-len(self._judged) :]
        z = None if self.is_revised("outputs") else self.output_sums[-len(outputs) :]
        return output_loss(self.loss_function, self.output_activation, z, outputs, self._judged)

    @step
    def loss(self) -> float | None:
        """The sum or mean of the losses."""
        return None if self.targets is None else float(self.losses.sum() / self._divisor)

    def _slope(self, name: str, z: Array) -> Array:
        return slope(name, z, self.negative_slope, self.break_ties)

    def _through_output(self, z: Array, outputs: Array, gradient: Array) -> Array:
        name = self.output_activation
        if name == "softmax":
            return through_softmax(outputs, gradient)
        if self.is_revised("outputs") and name in SLOPES_BY_VALUE:
            return gradient * SLOPES_BY_VALUE[name](outputs)
        return gradient * self._slope(name, z)

    @step
    def output_deltas(self) -> Any:
        """The gradient with respect to the output sums, with a row for each time."""
        if (gradient := self._judged) is None:
            return None
        z, outputs = (each[-len(gradient) :] for each in (self.output_sums, self.outputs))
        if self.targets is not None:
            errors = denoised_difference(outputs, self._judged)
            gradient = output_slope(self.loss_function, errors, self._judged, self.break_ties)
        if self.targets is None or self.loss_function != "cross_entropy":
            gradient = self._through_output(z, outputs, gradient)
        return np.pad(gradient / self._divisor, ((len(self.inputs) - len(gradient), 0), (0, 0)))

    def _delta(self, block: str, now: Moment, by_value: Array) -> Array:
        return by_value * self._slope(self._activation_of(block), now["z"][block]) + 0.0

    def _back_through_lstm(self, before: Moment, now: Moment, dh: Array, dc: Array) -> Moment:
        a = now["a"]
        dc = dc + dh * a["output"] * self._slope(self.activation, now["c"])
        by_value = {"forget": dc * before["c"], "input": dc * a["candidate"], "candidate": dc * a["input"]}
        by_value["output"] = dh * self._squashed(now["c"])
        deltas = {block: self._delta(block, now, each) for block, each in by_value.items()}
        return {"deltas": deltas, "dc": dc, "earlier_dc": dc * a["forget"]}

    def _back_through_gru(self, before: Moment, now: Moment, dh: Array, dc: Array) -> Moment:
        a, h, U = now["a"], before["h"], self._U["candidate"]
        kept = self._old_share(a["update"])
        candidate = self._delta("candidate", now, dh * (1 - kept))
        by_update = dh * (h - a["candidate"]) * (1 if self.update_weighs == "old" else -1)
        by_reset = candidate * (U @ h) if self.reset_after else (candidate @ U) * h
        deltas = {
            "update": self._delta("update", now, by_update),
            "reset": self._delta("reset", now, by_reset),
        }
        return {"deltas": deltas | {"candidate": candidate}, "direct_dh": dh * kept}

    def _back_through_plain(self, before: Moment, now: Moment, dh: Array, dc: Array) -> Moment:
        if self.is_revised("states") and self.activation in SLOPES_BY_VALUE:
            return {"deltas": {"state": dh * SLOPES_BY_VALUE[self.activation](now["h"])}}
        return {"deltas": {"state": self._delta("state", now, dh)}}

    def _around_recurrent_matrix(self, block: str, now: Moment) -> tuple[Any, Any]:
        """Returns the factors on h before it meets U, and on U h afterwards."""
        reset = now["a"]["reset"] if self.cell == "gru" and block == "candidate" else 1
        return (1, reset) if self.reset_after else (reset, 1)

    def _from_later(self, gradient: Array) -> Array:
        return gradient

    @step
    def _backward(self) -> list[Moment]:
        """At each time: `dh`, the blocks' `deltas`, the two factors of `dU`, and the `earlier_dh`."""
        back = {
            "rnn": self._back_through_plain,
            "lstm": self._back_through_lstm,
            "gru": self._back_through_gru,
        }
        befores = [self._start, *self.moments[:-1]]
        from_outputs = denoised_product(self.output_deltas, self._V)
        found: list[Moment] = []
        dh = dc = np.zeros(self._units)
        for time in reversed(range(len(self.inputs))):
            before, now = befores[time], self.moments[time]
            dh = self.revised("state_gradients", time, plus(from_outputs[time], self._from_later(dh)))
            entry: Moment = back[self.cell](before, now, dh, self._from_later(dc)) | {"dh": dh, "dU": {}}
            dh, dc = entry.get("direct_dh", 0), entry.get("earlier_dc", dc)
            for block, delta in entry["deltas"].items():
                inner, outer = self._around_recurrent_matrix(block, now)
                entry["dU"][block] = (outer * delta, inner * before["h"])
                dh = dh + inner * denoised_product(outer * delta, self._U[block])
            found.append(entry | {"earlier_dh": dh})
        return found[::-1]

    @step
    def state_gradients(self) -> Array | None:
        """The gradient with respect to h at each time, through all later times."""
        return None if self._judged is None else np.array([each["dh"] for each in self._backward])

    @step
    def cell_gradients(self) -> Array | None:
        """The gradient with respect to an LSTM's c at each time."""
        if self._judged is None or self.cell != "lstm":
            return None
        return np.array([each["dc"] for each in self._backward])

    @step
    def initial_state_gradient(self) -> Array | None:
        """The gradient with respect to the initial state."""
        return None if self._judged is None else self._backward[0]["earlier_dh"]

    @step
    def _deltas(self) -> Blocks:
        return {
            block: np.array([each["deltas"][block] for each in self._backward]) for block in BLOCKS[self.cell]
        }

    @step
    def deltas(self) -> Any:
        """The gradient with respect to `pre_activations`."""
        return None if self._judged is None else self._as_given(self._deltas)

    def _summed(self, deltas: Array, sources: Array) -> Array:
        """Returns the sum over time of the outer products."""
        return denoised_product(deltas.T, sources)

    def _for_each_block(self, sources: Array) -> Any:
        if self._judged is None:
            return None
        return self._as_given({block: self._summed(each, sources) for block, each in self._deltas.items()})

    @step
    def input_weight_gradient(self) -> Any:
        """The gradient with respect to W; for an LSTM or GRU, by block."""
        return self._for_each_block(self.inputs)

    @step
    def recurrent_weight_gradient(self) -> Any:
        """The gradient with respect to U, likewise."""
        if self._judged is None:
            return None
        pairs = {
            block: np.array([each["dU"][block] for each in self._backward]) for block in BLOCKS[self.cell]
        }
        return self._as_given({block: self._summed(each[:, 0], each[:, 1]) for block, each in pairs.items()})

    @step
    def bias_gradient(self) -> Any:
        """The gradient with respect to b, likewise."""
        return self._for_each_block(np.ones(len(self.inputs)))

    @step
    def output_weight_gradient(self) -> Array | None:
        """The gradient with respect to V."""
        return None if self._judged is None else self._summed(self.output_deltas, self.states)

    @step
    def output_bias_gradient(self) -> Array | None:
        """The gradient with respect to the output bias."""
        return None if self._judged is None else self._summed(self.output_deltas, np.ones(len(self.inputs)))

    @step
    def input_gradients(self) -> Any:
        """The gradient with respect to the input at each time."""
        if self._judged is None:
            return None
        return sum(denoised_product(each, self._W[block]) for block, each in self._deltas.items())

    @mistake(replaces=_from_later)
    def later_times_ignored(self, gradient: Array) -> Array:
        """A state got only the gradient of its own output; it also acts on all later states."""
        return 0 * gradient

    @mistake(replaces=_summed)
    def last_time_only(self, deltas: Array, sources: Array) -> Array:
        """Only the last time was counted; a weight is used at every time, so its gradient sums over all."""
        return self.right("_summed", deltas[-1:], sources[-1:])
