"""The layers of `cnn-size`, as a question file describes them."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, model_validator

from examgen.solvers.inputs import Count, PositiveCount
from examgen.solvers.neural.tensors import OR_FORMULAS

Size = Annotated[PositiveCount, OR_FORMULAS]
_LISTED = BeforeValidator(lambda value: value if isinstance(value, (list, tuple)) else [value])
Sizes = Annotated[tuple[Size, ...], _LISTED]
"""One for all axes, or one for each."""
Zeros = Annotated[tuple[Annotated[Count, OR_FORMULAS], ...], _LISTED]

_SLIDING = {"stride", "padding", "dilation"}
_REQUIRED = {"conv": {"filters", "kernel"}, "pool": {"size"}, "upsample": {"size"}, "dense": {"units"}}
_REQUIRED["transposed-conv"] = _REQUIRED["conv"]
_OPTIONAL = {
    "conv": _SLIDING | {"bias", "groups"},
    "transposed-conv": _SLIDING | {"bias", "groups", "output_padding"},
    "pool": _SLIDING | {"round_up"},
    "dense": {"bias"},
}


class Layer(BaseModel, extra="forbid", defer_build=True):
    type: Literal[
        "conv", "transposed-conv", "pool", "global-pool", "upsample", "flatten", "dense", "batch-norm",
        "dropout", "activation",
    ]  # fmt: skip
    filters: Size = 0
    units: Size = 0
    kernel: Sizes = (1,)
    size: Sizes = (1,)
    stride: Sizes | None = None
    padding: Literal["valid", "same"] | Zeros = "valid"
    dilation: Sizes = (1,)
    groups: Size = 1
    output_padding: Count = 0
    round_up: bool = False
    bias: bool = True

    @model_validator(mode="after")
    def _has_the_keys_of_its_type(self) -> Self:
        required, given = _REQUIRED.get(self.type, set()), self.model_fields_set - {"type"}
        if missing := required - given:
            raise ValueError(f"is a {self.type} layer, so it needs '{min(missing)}'")
        if extra := given - required - _OPTIONAL.get(self.type, set()):
            raise ValueError(f"is a {self.type} layer, which has no '{min(extra)}'")
        # A word such as "full" would otherwise pass for a symbol.
        if not isinstance(self.padding, str) and any(_is_word(each) for each in self.padding):
            raise ValueError("has an unknown padding: write valid, same, or the zeros on each side")
        return self

    @property
    def window(self) -> tuple[Any, ...]:
        return self.kernel if self.filters else self.size

    @property
    def keeps_shape(self) -> bool:
        return self.type in ("batch-norm", "dropout", "activation")

    @property
    def enlarges(self) -> bool:
        return self.type in ("transposed-conv", "upsample")


def _is_word(value: Any) -> bool:
    return str(value).isalpha() and len(str(value)) > 3
