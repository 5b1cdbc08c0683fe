"""Random streams, each keyed by the seed and by what it is for, so that none disturbs another."""

import hashlib
import json
import secrets
from random import Random
from typing import NamedTuple

import numpy as np


def new_seed() -> str:
    return secrets.token_hex(16)


class Stream(NamedTuple):
    """A source of random numbers that is decided by its keys alone."""

    keys: tuple[str | int, ...]

    def of(self, *keys: str | int) -> "Stream":
        """Returns an independent stream, with these further keys."""
        return Stream((*self.keys, *keys))

    @property
    def number(self) -> int:
        return int.from_bytes(hashlib.sha256(json.dumps(self.keys).encode()).digest())

    def for_choices(self) -> Random:
        return Random(self.number)

    def for_numbers(self) -> "np.random.Generator":
        return np.random.default_rng(self.number)
