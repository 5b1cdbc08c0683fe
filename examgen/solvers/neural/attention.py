"""Attention: each query takes a weighted mean of the values."""

from typing import Any

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.dependent_inputs import never_with
from examgen.solvers.inputs import Array, Matrix, Positive, PositiveCount, Vector
from examgen.solvers.mathematics.matrices import Rows, denoised_product
from examgen.solvers.mathematics.probability import softmax
from examgen.solvers.neural.positional_encoding import PositionalEncoding
from examgen.solvers.neural.tensors import Tensor, shaped

_MOST_SCORES = 1_000_000


class Attention(Solver, name="attention", result="output"):
    """The scores, weights and output of an attention layer.

    Tokens are rows. The scores are QKᵀ, over the root of a key's length if `scaled`, and softmax runs along
    each row. Several heads share out the columns of Q, K and V in order, and their outputs are set side by
    side. The scores and weights then have a matrix for each head.

    Also called: self-attention, scaled dot-product attention, multi-head attention, cross-attention, causal
    mask, transformer, query key value, context vector, alignment, Bahdanau, Luong, additive attention
    """

    Q: Tensor | None = None
    """A row for each query. A plain list is one query, and the results then have no rows either, unless the
    keys are plain numbers."""
    K: Rows | None = None
    """A row for each key."""
    V: Rows | None = None
    """A row for each value. By default, the rows of `K`."""
    X: Rows | None = None
    """A row for each token. It stands for `Q` and `K` where they are not given."""
    W_Q: Tensor | None = None
    """The queries are multiplied by this from the right, as in X W_Q. It may list a matrix for each head."""
    W_K: Tensor | None = None
    """Likewise for the keys."""
    W_V: Tensor | None = None
    """Likewise for the values."""
    W_O: Matrix | None = None
    """The output projection, which multiplies the joined heads from the right."""
    heads: PositiveCount | None = None
    """The number of heads: 1, or as many as the projections list."""
    scaled: bool = True
    """Whether dot products are divided by the root of a key's length in one head."""
    temperature: Positive = 1
    """A further divisor of the scores."""
    causal: bool = False
    """Whether query i sees only the keys 0 to i."""
    mask: Tensor | None = None
    """1 where a query may see a key and 0 where not: a row for each query, or one list for all."""
    additive_weights: Vector | None = None
    """The vector v of additive attention, whose score is v · tanh(query + key), not scaled."""
    given_scores: Tensor | None = None
    """The scores of one head, in place of queries and keys. They are not scaled again."""
    add_positions: bool = False
    """Whether sinusoidal encodings of the positions 0, 1, … are added to `X`, with the base 10000."""

    dependent_inputs = (never_with("W_Q W_K additive_weights", "given_scores"),)

    example = {"Q": [[1, 0], [0, 2]], "K": [[1, 1], [0, 1], [2, 0]], "V": [[1, 2], [3, 0], [0, 1]]}

    def check(self) -> None:
        if self.given_scores is None:
            self._check_queries_and_keys()
        elif self.given_scores.ndim > 2 or self.head_count > 1 or self.Q is not None:
            message = "'given_scores' are the rows of one head, and replace 'Q'"
            raise Refusal(message, "Remove 'Q' and 'heads'.", input="given_scores")
        if self.add_positions and self.X is None:
            raise Refusal("'add_positions' needs the tokens as 'X'", input="add_positions")
        if self.values is not None and len(self.values) != self._size[1]:
            raise Refusal(f"there are {len(self.values)} values, but {self._size[1]} keys", input="V")
        if self.causal and self._size[0] == 1 < self._size[1]:
            message = "a causal mask needs a query for each position"
            raise Refusal(message, "For one query, say with 'mask' which keys it sees.", input="causal")
        if not self.visible.any(axis=-1).all():
            raise Refusal(
                "the mask hides every key from a query", "1 stands for a visible key.", input="mask"
            )
        _ = self.output

    def _check_queries_and_keys(self) -> None:
        if self.queries is None or self.keys is None:
            raise Refusal("give 'Q' and 'K', or the tokens 'X', or 'given_scores'", input="Q")
        if self.queries.shape[1] != self.keys.shape[1]:
            message = f"a query has {self.queries.shape[1]} entries, but a key has {self.keys.shape[1]}"
            raise Refusal(message, "Write a row for each token.", input="K")
        if self.additive_weights is not None:
            shaped("additive_weights", self.additive_weights, [self.key_width], "a key")
        width = 1 if self.additive_weights is None else self.key_width
        if self.head_count * self._size[0] * self._size[1] * width > _MOST_SCORES:
            raise Refusal(f"there would be more than {_MOST_SCORES:,} scores", "Use fewer tokens.", input="K")

    @step
    def head_count(self) -> int:
        """The number of heads."""
        counts = {len(W) for W in (self.W_Q, self.W_K, self.W_V) if W is not None and W.ndim == 3}
        if len(counts := counts | ({self.heads} if self.heads else set())) > 1:
            raise Refusal("the projections and 'heads' give different numbers of heads", input="heads")
        return max(counts, default=1)

    @step
    def tokens(self) -> Array | None:
        """`X`, with the encodings of the positions if they are added."""
        if self.X is None or not self.add_positions:
            return self.X
        return self.X + PositionalEncoding(positions=np.arange(len(self.X)), width=self.X.shape[1]).encodings

    def _projected(self, rows: Array | None, name: str) -> Any:
        rows, W = self.tokens if rows is None else rows, getattr(self, name)
        if rows is None or W is None:
            return rows
        W = np.hstack(list(W)) if W.ndim == 3 else W.reshape(len(W), -1)
        if len(W) != rows.shape[1]:
            message = f"'{name}' has {len(W)} rows, but multiplies rows of {rows.shape[1]} entries"
            raise Refusal(message, "It multiplies from the right, so you may need its transpose.", input=name)
        return denoised_product(rows, W)

    @step
    def _has_one_query(self) -> bool:
        if self.given_scores is not None:
            return self.given_scores.ndim == 1
        keys = self.X if self.K is None else self.K
        has_long_keys = keys is not None and keys.shape[1] > 1
        return self.Q is not None and self.Q.ndim == 1 and (has_long_keys or len(self.Q) == 1)

    @step
    def queries(self) -> Any:
        """A row for each query, after its projection."""
        if self.Q is None:
            return self._projected(None, "W_Q")
        if self.Q.ndim > 2:
            raise Refusal("'Q' should have a row for each query", "Set heads side by side.", input="Q")
        return self._projected(self.Q.reshape(1 if self._has_one_query else len(self.Q), -1), "W_Q")

    @step
    def keys(self) -> Any:
        """A row for each key, after its projection."""
        return self._projected(self.K, "W_K")

    @step
    def values(self) -> Any:
        """A row for each value, after its projection."""
        return self._projected(self.K if self.V is None else self.V, "W_V")

    @step
    def _size(self) -> tuple[int, ...]:
        """The numbers of queries and of keys."""
        if self.given_scores is not None:
            return np.atleast_2d(self.given_scores).shape
        return len(self.queries), len(self.keys)

    def _split(self, rows: Array) -> Array:
        """Returns the columns of each head, as head, token, entry."""
        if rows.shape[1] % self.head_count:
            raise Refusal(f"{self.head_count} heads cannot share {rows.shape[1]} columns", input="heads")
        return rows.reshape(len(rows), self.head_count, -1).swapaxes(0, 1)

    def _as_given(self, stack: Array) -> Array:
        """Drops the axis of heads if there is one head, and that of queries for a plain list."""
        stack = stack[:, 0] if self._has_one_query else stack
        return stack[0] if self.head_count == 1 else stack

    def _stacked(self, array: Array) -> Array:
        return array.reshape(self.head_count, *self._size)

    @step
    def key_width(self) -> int:
        """The length of a key in one head, or 0 with `given_scores`."""
        return self._split(self.keys).shape[-1] if self.given_scores is None else 0

    @step
    def raw_scores(self) -> Array:
        """The scores before any scaling."""
        if self.given_scores is not None:
            return self.given_scores
        queries, keys = self._split(self.queries), self._split(self.keys)
        if self.additive_weights is None:
            return self._as_given(denoised_product(queries, keys.swapaxes(1, 2)))
        hidden = np.tanh(queries[:, :, None] + keys[:, None])
        return self._as_given(denoised_product(hidden, self.additive_weights))

    @step
    def scale(self) -> float:
        """The root of a key's length if the scores are divided by it, or else 1."""
        is_scaled = self.scaled and self.given_scores is None and self.additive_weights is None
        return float(np.sqrt(self.key_width)) if is_scaled else 1.0

    @step
    def scores(self) -> Array:
        """The scaled scores, before any mask."""
        return self.raw_scores / (self.scale * self.temperature)

    @step
    def visible(self) -> Array:
        """1 where a query sees a key, with a row for each query."""
        visible = np.tril(np.ones(self._size)) if self.causal else np.ones(self._size)
        if self.mask is None:
            return visible
        if not np.isin(self.mask, (0, 1)).all():
            raise Refusal("'mask' should hold 1 for a visible key and 0 for a hidden one", input="mask")
        shape = self._size[-self.mask.ndim :]
        return visible * shaped("mask", self.mask, shape, "the table of scores")

    def _masked(self, fill: float = -np.inf) -> Array:
        return np.where(self.visible, self._stacked(self.scores), fill)

    @step
    def attention_weights(self) -> Array:
        """The softmax of each query's visible scores."""
        return self._as_given(softmax(self._masked()))

    @step
    def joined_heads(self) -> Any:
        """Each query's weighted sum of the values, with the heads side by side."""
        if self.values is None:
            return None
        sums = denoised_product(self._stacked(self.attention_weights), self._split(self.values))
        joined = np.hstack(list(sums))
        return joined[0] if self._has_one_query else joined

    @step
    def output(self) -> Array:
        """The joined heads times any `W_O`. Without values, it is the attention weights."""
        if self.joined_heads is None:
            return self.attention_weights
        output = self._projected(np.atleast_2d(self.joined_heads), "W_O")
        return output[0] if self._has_one_query else output

    @mistake(replaces=scale)
    def scale_left_out(self) -> float:
        r"""The scores were not divided by $\sqrt{d_k}$."""
        return 1.0

    @mistake(
        replaces=attention_weights, only_if=lambda self: self._size[0] > 1 and self.visible.any(axis=0).all()
    )
    def softmax_down_columns(self) -> Array:
        """The softmax ran down the columns; the weights of one query, in one row, add up to 1."""
        return self._as_given(softmax(self._masked().swapaxes(1, 2)).swapaxes(1, 2))

    @mistake(replaces=attention_weights, only_if=lambda self: self.causal or self.mask is not None)
    def mask_after_softmax(self) -> Array:
        """The hidden keys were set to 0 after the softmax; they are left out before it."""
        return self._as_given(softmax(self._stacked(self.scores)) * self.visible)

    @mistake(replaces=scale)
    def root_left_out(self) -> float:
        r"""The scores were divided by $d_k$; they are divided by $\sqrt{d_k}$."""
        return self.right("scale") ** 2

    @mistake(replaces=attention_weights)
    def softmax_left_out(self) -> Array:
        """The scores themselves were used as weights; they go through the softmax first."""
        return self._as_given(self._masked(0))

    @mistake(replaces=attention_weights, only_if=lambda self: self.causal or self.mask is not None)
    def masked_with_zero(self) -> Array:
        r"""The hidden scores were set to 0, which still gets a weight; they are set to $-\infty$."""
        return self._as_given(softmax(self._masked(0)))
