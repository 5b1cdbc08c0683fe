"""Counting the parameters and multiplications of layers other than image convolutions."""

from itertools import groupby
from math import prod
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.inputs import ONE_OR_MORE, Count, PositiveCount
from examgen.solvers.neural.convolutional.cnn_layers import Size

Kind = Literal[
    "dense", "rnn", "gru", "lstm", "attention", "transformer", "transformer-decoder", "embedding", "conv1d",
    "highway", "layer-norm", "batch-norm", "rms-norm",
]  # fmt: skip
_GATES = {"rnn": 1, "gru": 3, "lstm": 4}
_KEEP_WIDTH = ("transformer", "transformer-decoder", "highway", "layer-norm", "batch-norm", "rms-norm")
_MOST_LAYERS = 1000


class Piece(NamedTuple):
    """A group of parameters, whose number is the product of the factors."""

    name: str
    factors: tuple[int, ...]
    role: Literal["matrix", "bias", "other"] = "matrix"


class LayerParameters(Solver, name="layer-parameters", result="parameters"):
    """The trainable parameters of a layer or a stack of layers, and the multiplications of a forward pass.

    A recurrent layer has units × (inputs + units) weights and one bias vector for each of its blocks: 1 for
    `rnn`, 3 for `gru`, 4 for `lstm`. `attention` has query, key, value and output projections. `transformer`
    adds two dense layers and two layer norms; `transformer-decoder` has a second attention and a third norm.
    A norm has a scale and a shift for each feature, but `rms-norm` only a scale. A width or length
    may be a symbol or a formula.

    Also called: number of parameters, trainable weights, model size, MLP, fully connected, LSTM, GRU,
    bidirectional, multi-head attention, transformer block, embedding table, MACs, FLOPs
    """

    layer: Annotated[list[Kind], Field(min_length=1), ONE_OR_MORE]
    """The kind of layer, or a list of them in order. Each takes the output of the one before."""
    inputs: Size  # type: ignore[assignment]
    """The length of an input vector. For an embedding, the size of the vocabulary."""
    units: Annotated[list[Size | None], Field(min_length=1), ONE_OR_MORE] | None = None
    """The width of each layer, or one for all. With null, a layer is as wide as its input."""
    repeats: Annotated[list[PositiveCount], Field(min_length=1), ONE_OR_MORE] | None = None
    """How many of each layer are stacked; 1 by default."""
    bias: bool = True
    """Whether the matrices come with biases."""
    biases_per_gate: Literal[1, 2] = 1
    """2 gives the input and the recurrent matrix a bias each, as in PyTorch."""
    bidirectional: bool = False
    """Whether recurrent layers run both ways, which doubles the width of their output."""
    heads: PositiveCount = 1
    """The number of attention heads."""
    head_size: Size | None = None
    """The length of a query, key and value in one head; units / heads by default."""
    key_value_heads: PositiveCount | None = None
    """The number of key and value heads, if groups of queries share them."""
    output_projection: bool = True
    """Whether attention ends in a projection."""
    feed_forward: Size | None = None
    """The hidden width of a transformer's dense layers; 4 × units by default."""
    positions: Count = 0
    """The number of learned position vectors that come with an embedding."""
    kernel: Size | None = None
    """The width of a `conv1d` filter."""
    outputs: Size | None = None
    """The width of a dense layer on top of the stack."""
    sequence_length: Size = 1
    """The number of tokens, which matters only for the multiplications."""

    dependent_inputs = (
        only_with("biases_per_gate", layer="rnn gru lstm"),
        only_with(
            "heads head_size key_value_heads output_projection",
            layer="attention transformer transformer-decoder",
        ),
        only_with("feed_forward", layer="transformer transformer-decoder"),
        only_with("positions", layer="embedding"),
        only_with("kernel", layer="conv1d"),
    )

    example = {"layer": "lstm", "inputs": 4, "units": 12}

    def check(self) -> None:
        if "conv1d" in self.layer and self.kernel is None:
            raise Refusal("a conv1d layer needs 'kernel'", input="layer")
        if self.bidirectional and _GATES.keys().isdisjoint(self.layer):
            raise Refusal("only rnn, gru and lstm layers can be bidirectional", input="bidirectional")
        if self.units is None and not {*self.layer} <= {*_KEEP_WIDTH, "attention"}:
            raise Refusal("give the width of the layers as 'units'", input="layer")
        if self.heads % (self.key_value_heads or 1):
            raise Refusal("'key_value_heads' should divide 'heads'", input="key_value_heads")
        _ = self.stack

    def _listed_layers(self) -> list[tuple[str, int | None]]:
        """Returns the kind and units of each layer, with the repeats written out."""
        lists: dict[str, Any] = {
            "layer": self.layer,
            "units": self.units or [None],
            "repeats": self.repeats or [1],
        }
        count = max(map(len, lists.values()))
        for name, values in lists.items():
            if len(values) not in (1, count):
                raise Refusal(f"'{name}' has {len(values)} entries, but there are {count} layers", input=name)
        kinds, units, repeats = (values * (count // len(values)) for values in lists.values())
        if sum(repeats) > _MOST_LAYERS:
            raise Refusal(f"there are {sum(repeats)} layers; the limit is {_MOST_LAYERS}", input="repeats")
        layers = [
            (kind, width) for kind, width, n in zip(kinds, units, repeats, strict=True) for _ in range(n)
        ]
        return layers if self.outputs is None else [*layers, ("dense", self.outputs)]

    def _affine(self, name: str, inputs: int, units: int, *copies: int) -> list[Piece]:
        return [Piece(f"{name}weights", (*copies, units, inputs)), *self._bias(name, *copies, units)]

    def _bias(self, name: str, *factors: int) -> list[Piece]:
        return [Piece(f"{name}biases", factors, "bias")] if self.bias else []

    def _gates(self, kind: str) -> int:
        return _GATES[kind]

    def _recurrent(self, kind: str, inputs: int, units: int) -> list[Piece]:
        copies = [count for count in (1 + self.bidirectional, self._gates(kind)) if count > 1]
        per_gate = [2] if self.biases_per_gate == 2 else []
        return [
            Piece("input weights", (*copies, units, inputs)),
            Piece("recurrent weights", (*copies, units, units)),
            *self._bias("", *copies, *per_gate, units),
        ]

    def _head_size(self, units: int) -> int:
        if not isinstance(units, int):
            return self.head_size or units / self.heads
        if self.head_size is None and units % self.heads:
            message = f"{self.heads} heads cannot share {units} units equally"
            raise Refusal(message, "Change 'heads', or give 'head_size'.", input="heads")
        return self.head_size or units // self.heads

    def _attention(self, inputs: int, units: int, name: str = "") -> list[Piece]:
        size = self._head_size(units)
        width, shared_width = self.heads * size, (self.key_value_heads or self.heads) * size
        pieces = self._affine(f"{name}query ", inputs, width)
        pieces += self._affine(f"{name}key and value ", inputs, shared_width, 2)
        if self.output_projection:
            pieces += self._affine(f"{name}output ", width, units)
        return pieces

    def _transformer(self, units: int, is_decoder: bool) -> list[Piece]:
        hidden = self.feed_forward or 4 * units
        return [
            *self._attention(units, units),
            *(self._attention(units, units, "cross-attention ") if is_decoder else []),
            *self._affine("first dense ", units, hidden),
            *self._affine("second dense ", hidden, units),
            Piece("scales and shifts of the norms", (3 if is_decoder else 2, 2, units), "other"),
        ]

    def _pieces(self, kind: str, inputs: int, units: int) -> list[Piece]:
        if kind in _GATES:
            return self._recurrent(kind, inputs, units)
        if kind == "attention":
            return self._attention(inputs, units)
        if kind.startswith("transformer"):
            return self._transformer(units, kind != "transformer")
        if kind == "embedding":
            tables = {"token vectors": inputs, "position vectors": self.positions}
            return [Piece(name, (rows, units), "other") for name, rows in tables.items() if rows]
        if kind == "rms-norm":
            return [Piece("scales", (units,), "other")]
        if kind.endswith("norm"):
            return [Piece("scales and shifts", (2, units), "other")]
        if kind == "highway":
            return self._affine("projection and gate ", units, units, 2)
        return self._affine("", inputs * self.kernel if kind == "conv1d" and self.kernel else inputs, units)

    def _output_width(self, kind: str, units: int) -> int:
        if kind == "attention" and not self.output_projection:
            return self.heads * self._head_size(units)
        return 2 * units if self.bidirectional and kind in _GATES else units

    @step
    def stack(self) -> list[dict[str, Any]]:
        """Each layer's `kind`, `inputs`, `units` and `pieces`, which have a `name`, `factors` and `count`."""
        stack, width = [], self.inputs
        for kind, given in self._listed_layers():
            units = width if given is None or kind.endswith("norm") else given
            if kind in _KEEP_WIDTH and units != width:
                message = f"a {kind} layer keeps the width of its input, which is {width} and not {units}"
                raise Refusal(message, input="units")
            pieces = [
                piece._asdict() | {"count": prod(piece.factors)} for piece in self._pieces(kind, width, units)
            ]
            stack.append({"kind": kind, "inputs": width, "units": units, "pieces": pieces})
            width = self._output_width(kind, units)
        return stack

    @step
    def runs(self) -> list[list[int]]:
        """The first and last place of each run of equal layers."""
        places = [list(run) for _, run in groupby(range(len(self.stack)), self.stack.__getitem__)]
        return [[run[0], run[-1]] for run in places]

    def _count(self, *roles: str) -> int:
        return sum(
            piece["count"] for layer in self.stack for piece in layer["pieces"] if piece["role"] in roles
        )

    @step
    def layer_totals(self) -> list[int]:
        """The parameters of each layer."""
        totals = []
        for first, last in self.runs:
            total = sum(piece["count"] for piece in self.stack[first]["pieces"])
            totals += [self.revised("layer_totals", first, total)] * (last - first + 1)
        return totals

    @step
    def weights(self) -> int:
        """All parameters but the biases."""
        return self._count("matrix", "other")

    @step
    def biases(self) -> int:
        """The number of biases, without the shifts of norms."""
        return self._count("bias")

    @step
    def parameters(self) -> int:
        """The weights plus the biases."""
        return sum(self.layer_totals) if self.is_revised("layer_totals") else self.weights + self.biases

    @step
    def running_statistics(self) -> int:
        """The means and variances that batch norms store but do not train."""
        return sum(2 * layer["units"] for layer in self.stack if layer["kind"] == "batch-norm")

    @step
    def matrix_weights(self) -> int:
        """The weights that each token is multiplied by: all but those of embeddings and norms."""
        return self._count("matrix")

    @step
    def attention_multiply_adds(self) -> int:
        """The multiplications for the scores and the weighted values, over all pairs of tokens."""
        blocks = {"attention": 1, "transformer": 1, "transformer-decoder": 2}
        widths = [
            blocks[layer["kind"]] * self.heads * self._head_size(layer["units"])
            for layer in self.stack
            if layer["kind"] in blocks
        ]
        return 2 * self.sequence_length**2 * sum(widths)

    @step
    def multiply_adds(self) -> int:
        """The multiplications in all matrix products, with every layer applied at every token."""
        return self.sequence_length * self.matrix_weights + self.attention_multiply_adds

    @mistake(replaces=biases)
    def biases_forgotten(self) -> int:
        """The biases were forgotten: one for each row of a weight matrix."""
        return 0

    @mistake(replaces=_recurrent)
    def recurrent_matrix_left_out(self, kind: str, inputs: int, units: int) -> list[Piece]:
        """The weights from the previous state were left out: units × units for each block."""
        return [
            each for each in self.right("_recurrent", kind, inputs, units) if each.name != "recurrent weights"
        ]

    @mistake(replaces=parameters)
    def multiplied_by_sequence_length(self) -> int:
        """All tokens share the same weights, so the length of the sequence is no factor."""
        return self.right("parameters") * self.sequence_length

    @mistake(replaces=_gates)
    def candidate_not_counted(self, kind: str) -> int:
        """Only the gates were counted; the candidate state has a block of weights too."""
        return max(_GATES[kind] - 1, 1)

    @mistake(replaces=_head_size)
    def full_width_for_each_head(self, units: int) -> int:
        """Each head was given the full width; the heads share it."""
        return units

    @mistake(replaces=_attention)
    def output_projection_left_out(self, inputs: int, units: int, name: str = "") -> list[Piece]:
        """The projection after the heads are joined was left out."""
        return [each for each in self.right("_attention", inputs, units, name) if "output" not in each.name]

    @mistake(replaces=_output_width)
    def one_direction_passed_on(self, kind: str, units: int) -> int:
        """The layer after a bidirectional one gets both directions, and so twice as many inputs."""
        return units if kind in _GATES else self.right("_output_width", kind, units)
