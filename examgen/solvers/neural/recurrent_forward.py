"""The forward pass of a recurrent layer."""

from typing import Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.inputs import Array, Real
from examgen.solvers.mathematics.matrices import Point, Rows, denoised_product
from examgen.solvers.neural.activations import NEGATIVE_SLOPE, Activation, activate
from examgen.solvers.neural.tensors import Tensor, one_for_each, plus, shaped

BLOCKS = {
    "rnn": ("state",),
    "lstm": ("forget", "input", "candidate", "output"),
    "gru": ("update", "reset", "candidate"),
}
MOST_TIMES = 2000

Blocks = dict[str, Array]
"""An array for each gate and for the candidate."""
Moment = dict[str, Any]
"""The values at one time: the sums `z` and values `a` of the blocks, the state `h` and the cell state `c`."""


class RecurrentForward(Solver):
    inputs: Rows  # type: ignore[assignment]
    """A row for each time."""
    input_weights: Tensor | dict[str, Tensor]
    """W, with a row for each unit. An LSTM maps `forget`, `input`, `candidate` and `output` to one each,
    and a GRU `update`, `reset` and `candidate`. One matrix stands for all."""
    recurrent_weights: Tensor | dict[str, Tensor]
    """U, likewise."""
    bias: Point | dict[str, Point] | None = None
    """b, likewise; 0 where it is left out."""
    initial_state: Point | None = None
    """h before the first input; 0 by default."""
    initial_cell: Point | None = None
    """An LSTM's c before the first input; 0 by default."""
    cell: Literal["rnn", "lstm", "gru"] = "rnn"
    """The kind of layer."""
    activation: Activation = "tanh"
    """That of the state or candidate, and of an LSTM's cell state."""
    gate_activation: Activation = "sigmoid"
    """That of the gates."""
    negative_slope: Real = NEGATIVE_SLOPE
    """The slope of `leaky_relu` below 0."""
    step_at_zero: Real | None = None
    """The value of `step` or `sign` at 0."""
    update_weighs: Literal["old", "new"] = "old"
    """Whether a GRU's update gate multiplies the old state or the candidate. The other gets 1 less it."""
    reset_after: bool = False
    """Whether a GRU's reset gate multiplies U h, as in PyTorch, and not h."""
    output_weights: Tensor | None = None
    """V, with a row for each output. Without it, the states are the outputs."""
    output_bias: Point | None = None
    """One for each output; 0 by default."""
    output_activation: Activation = "linear"
    """That of the outputs."""

    dependent_inputs = (
        only_with("gate_activation", cell="gru lstm"),
        only_with("update_weighs reset_after", cell="gru"),
        only_with(
            "negative_slope",
            activation="leaky_relu",
            gate_activation="leaky_relu",
            output_activation="leaky_relu",
        ),
    )

    def check(self) -> None:
        if len(self.inputs) > MOST_TIMES:
            raise Refusal(f"there are {len(self.inputs)} inputs; the limit is {MOST_TIMES}", input="inputs")
        if "softmax" in (self.activation, self.gate_activation):
            raise Refusal("softmax can be only the 'output_activation'", input="activation")
        if self.initial_cell is not None and self.cell != "lstm":
            raise Refusal("only an LSTM has a cell state", "Add `cell: lstm`.", input="initial_cell")
        _ = self.outputs

    def _by_block(self, name: str) -> Blocks:
        given, blocks = getattr(self, name), BLOCKS[self.cell]
        if not isinstance(given, dict):
            return dict.fromkeys(blocks, np.zeros(1) if given is None else given)
        if name == "bias":
            given = dict.fromkeys(blocks, np.zeros(1)) | given
        if self.cell == "rnn" or given.keys() != set(blocks):
            wanted = "no names" if self.cell == "rnn" else f"the names {', '.join(blocks)}"
            raise Refusal(f"with `cell: {self.cell}`, '{name}' takes {wanted}", input=name)
        return given

    @step
    def _units(self) -> int:
        return len(next(iter(self._by_block("recurrent_weights").values())))

    def _matrices(self, name: str, columns: int, source: str) -> Blocks:
        like = f"a matrix with a row for each unit and a column for each {source}"
        return {
            key: shaped(name, each, (self._units, columns), like)
            for key, each in self._by_block(name).items()
        }

    @step
    def _W(self) -> Blocks:
        return self._matrices("input_weights", self.inputs.shape[1], "input")

    @step
    def _U(self) -> Blocks:
        return self._matrices("recurrent_weights", self._units, "unit")

    @step
    def _b(self) -> Blocks:
        return {
            key: one_for_each("bias", each, self._units, "units")
            for key, each in self._by_block("bias").items()
        }

    @step
    def _start(self) -> Moment:
        return {
            "h": one_for_each("initial_state", self.initial_state, self._units, "units"),
            "c": one_for_each("initial_cell", self.initial_cell, self._units, "units"),
        }

    def _activate(self, name: str, z: Array) -> Array:
        return activate(name, z, self.negative_slope, self.step_at_zero)

    def _activation_of(self, block: str) -> str:
        return self.activation if block in ("state", "candidate") else self.gate_activation

    def _recurrent_sum(self, block: str, h: Array, gates: Blocks) -> Array:
        if self.cell != "gru" or block != "candidate":
            return denoised_product(self._U[block], h)
        if self.reset_after:
            return gates["reset"] * denoised_product(self._U[block], h)
        return denoised_product(self._U[block], gates["reset"] * h)

    def _old_share(self, update: Array) -> Array:
        return update if self.update_weighs == "old" else 1 - update

    def _cell_state(self, a: Blocks, old: Array) -> Array:
        return plus(a["forget"] * old, a["input"] * a["candidate"])

    def _squashed(self, c: Array) -> Array:
        return self._activate(self.activation, c)

    def _next(self, before: Moment, time: int) -> Moment:
        z: Blocks = {}
        a: Blocks = {}
        now: Moment = {"z": z, "a": a, "from_input": {}, "from_state": {}}
        for block in BLOCKS[self.cell]:
            by_input = now["from_input"][block] = denoised_product(self._W[block], self.inputs[time])
            by_state = now["from_state"][block] = self._recurrent_sum(block, before["h"], a)
            z[block] = plus(plus(by_input, by_state), self._b[block])
            if self.cell == "rnn":
                z[block] = self.revised("pre_activations", time, z[block])
            a[block] = self._activate(self._activation_of(block), z[block])
        if self.cell == "lstm":
            c = self.revised("cell_states", time, self._cell_state(a, before["c"]))
            return now | {"c": c, "h": a["output"] * self._squashed(c)}
        if self.cell == "gru":
            kept = self._old_share(a["update"])
            return now | {"h": plus(kept * before["h"], (1 - kept) * a["candidate"])}
        return now | {"h": a["state"]}

    def _carried(self, moment: Moment) -> Moment:
        return moment

    @step
    def moments(self) -> list[Moment]:
        """At each time: the blocks' sums `z` and values `a`, the state `h` and any cell state `c`."""
        moments: list[Moment] = []
        for time in range(len(self.inputs)):
            now = self._next(self._carried(moments[-1]) if moments else self._start, time)
            moments.append(now | {"h": self.revised("states", time, now["h"])})
        return moments

    def _as_given(self, blocks: Blocks) -> Any:
        """A plain layer has one block, which needs no name."""
        return blocks["state"] if self.cell == "rnn" else blocks

    def _over_time(self, key: str) -> Blocks:
        return {block: np.array([each[key][block] for each in self.moments]) for block in BLOCKS[self.cell]}

    @step
    def pre_activations(self) -> Any:
        """W x + U h + b, with a row for each time; for an LSTM or GRU, by block."""
        return self._as_given(self._over_time("z"))

    @step
    def gates(self) -> Blocks | None:
        """The values of each gate and of the candidate, with a row for each time."""
        return None if self.cell == "rnn" else self._over_time("a")

    @step
    def cell_states(self) -> Array | None:
        """An LSTM's c after each input."""
        return np.array([each["c"] for each in self.moments]) if self.cell == "lstm" else None

    @step
    def states(self) -> Array:
        """h after each input."""
        return np.array([each["h"] for each in self.moments])

    @step
    def last_state(self) -> Array:
        """h after the last input."""
        return self.states[-1]

    @step
    def _V(self) -> Array:
        if (V := self.output_weights) is None:
            return np.eye(self._units)
        shape = (max(V.size // self._units, 1), self._units)
        return shaped("output_weights", V, shape, "a matrix with a column for each unit")

    @step
    def output_sums(self) -> Array:
        """V h plus the output bias, with a row for each time."""
        bias = one_for_each("output_bias", self.output_bias, len(self._V), "outputs")
        return plus(denoised_product(self.states, self._V.T), bias)

    @step
    def outputs(self) -> Array:
        """The output at each time."""
        return self._activate(self.output_activation, self.output_sums)

    @mistake(replaces=_carried, only_if=lambda self: self.cell == "rnn")
    def sum_carried_on(self, moment: Moment) -> Moment:
        """The weighted sum was carried to the next time; the state is its value after the activation."""
        return moment | {"h": moment["z"]["state"]}

    @mistake(replaces=_W, only_if=lambda self: self._units == self.inputs.shape[1])
    def matrices_swapped(self) -> Blocks:
        """The two weight matrices were swapped: one multiplies the input, and the other the old state."""
        return self.right("_U")

    @mistake(replaces=_U, part_of=matrices_swapped)
    def _input_weights_on_state(self) -> Blocks:
        return self.right("_W")

    @mistake(replaces=_start)
    def started_from_zero(self) -> Moment:
        """The initial state was taken as 0; the question gives it."""
        return dict.fromkeys("hc", np.zeros(self._units))

    @mistake(replaces=_b)
    def bias_forgotten(self) -> Blocks:
        """The bias was left out; it is added at every time."""
        return dict.fromkeys(BLOCKS[self.cell], np.zeros(self._units))

    @mistake(replaces=_cell_state, only_if=lambda self: self.cell == "lstm")
    def forget_gate_reversed(self, a: Blocks, old: Array) -> Array:
        """The old cell state was multiplied by $1 - f$; the forget gate $f$ is the share that is kept."""
        return self.right("_cell_state", a | {"forget": 1 - a["forget"]}, old)

    @mistake(replaces=_squashed, only_if=lambda self: self.cell == "lstm")
    def cell_state_not_squashed(self, c: Array) -> Array:
        """The output gate multiplied the cell state itself; the activation is applied to it first."""
        return c

    @mistake(replaces=_old_share, only_if=lambda self: self.cell == "gru")
    def update_gate_reversed(self, update: Array) -> Array:
        """The shares of the old state and of the candidate were swapped."""
        return 1 - self.right("_old_share", update)
