"""Transactions as a question gives them, and the support of an itemset."""

import re
from collections.abc import Iterable
from functools import reduce
from operator import and_
from typing import Annotated, Any

import numpy as np
from pydantic import BeforeValidator, Field

from examgen.solvers.base import Refusal, Solver, step
from examgen.solvers.forms import require_one_form
from examgen.solvers.inputs import Label, Labels, Matrix, require_same_length
from examgen.solvers.mathematics.distances import is_binary
from examgen.solvers.mathematics.labels import require_one_spelling, sorted_classes
from examgen.solvers.unsupervised.itemsets import Itemset
from examgen.text.shortening import some_of

MOST_TRANSACTIONS = 100_000


def _as_items(value: Any) -> Any:
    """Lets one item stand for a list of one, and a text with commas for the list of its parts."""
    if not isinstance(value, str):
        return [value] if np.isscalar(value) else value
    parts = [part.strip() for part in value.strip().strip("{}").split(",") if part.strip()]
    return [int(part) if re.fullmatch(r"0|[1-9]\d*", part) else part for part in parts]


Items = Annotated[list[Label], BeforeValidator(_as_items)]
Baskets = Annotated[
    list[Items], Field(min_length=1), BeforeValidator(lambda v: [*v.values()] if isinstance(v, dict) else v)
]


class Transactions(Solver):
    X: Matrix | None = None
    """A row of 0 and 1 for each transaction, with a column for each item."""
    transactions: Baskets | None = None
    """In place of `X`: each transaction's items, as a list or as a text with commas."""
    counts: Matrix | None = None
    """In place of `X`, for two items: [[both, only the first], [only the second, neither]]."""
    given_frequent: Baskets | None = None
    """In place of `X`: the frequent itemsets of one size, from which `candidates` are built."""
    items: Labels | None = None
    """The items' names, in order. By default the columns' numbers from 0, or the names that occur."""

    def check(self) -> None:
        require_one_form(self, "X", "transactions", "counts", "given_frequent")
        if self.X is not None and not is_binary(self.X):
            raise Refusal("'X' should hold only 0 and 1", "Give lists of items as 'transactions'.", input="X")
        if (counts := self.counts) is not None:
            if counts.shape != (2, 2) or (counts % 1).any() or counts.min() < 0:
                raise Refusal("'counts' should be two rows of two whole numbers from 0 up", input="counts")
            if not 0 < counts.sum() <= MOST_TRANSACTIONS * 100:
                raise Refusal(
                    f"'counts' should sum to between 1 and {MOST_TRANSACTIONS * 100:,}", input="counts"
                )
        if self.items and len(set(self.items)) < len(self.items):
            raise Refusal("two items have the same name", input="items")
        table = self.X if self.counts is None else self.counts
        require_same_length(**{"X's row": None if table is None else table[0]}, items=self.items)
        named = [item for basket in self._baskets for item in basket]
        require_one_spelling(self.items, transactions=named)
        self.numbered(named, "transactions")
        if self.transactions and all(len(basket) == 1 for basket in self.transactions):
            fix = "Put commas between the items, as in `bread, milk`."
            raise Refusal("every transaction has only one item", fix, input="transactions")

    @property
    def _baskets(self) -> list[list[Label]]:
        return self.transactions or self.given_frequent or []

    @step
    def item_names(self) -> list[Label]:
        """The items, in the order in which itemsets list them."""
        if self.items or self._baskets:
            return self.items or sorted_classes(item for basket in self._baskets for item in basket)
        return [*range(2 if self.X is None else self.X.shape[1])]

    @step
    def _numbers(self) -> dict[Label, int]:
        return {name: number for number, name in enumerate(self.item_names)}

    def numbered(self, names: Iterable[Label], input: str) -> Itemset:
        try:
            return tuple(sorted({self._numbers[name] for name in names}))
        except KeyError as error:
            known = some_of(self.item_names, 20)
            raise Refusal(f"there is no item {error}", f"The items are {known}.", input=input) from None

    def named(self, itemsets: Iterable[Itemset]) -> list[list[Label]]:
        return [[self.item_names[item] for item in itemset] for itemset in itemsets]

    @step
    def size(self) -> int:
        """The number of transactions."""
        if self.counts is not None:
            return int(self.counts.sum())
        if self.X is None and self.transactions is None:
            raise Refusal(
                "this needs the transactions", "Give 'X' or 'transactions'.", input="given_frequent"
            )
        if (size := len(self._baskets if self.X is None else self.X)) > MOST_TRANSACTIONS:
            raise Refusal(f"there can be at most {MOST_TRANSACTIONS:,} transactions")
        return size

    @step
    def _holders(self) -> list[int]:
        """For each item, a whole number with one bit set for each transaction that holds it."""
        if self.counts is not None:
            # From the lowest bit, the transactions hold only the first item, both, and only the second.
            both, first, second = (int(count) for count in self.counts.flat[:3])
            return [2 ** (first + both) - 1, (2 ** (both + second) - 1) << first]
        if self.X is not None:
            return [int.from_bytes(np.packbits(column > 0).tobytes()) for column in self.X.T]
        holders = [0] * len(self.item_names)
        for row in range(self.size):
            for item in self.numbered(self._baskets[row], "transactions"):
                holders[item] |= 1 << row
        return holders

    def count_of(self, itemset: Itemset) -> int:
        """Returns the number of transactions that hold all these items."""
        return reduce(and_, (self._holders[item] for item in itemset)).bit_count() if itemset else self.size
