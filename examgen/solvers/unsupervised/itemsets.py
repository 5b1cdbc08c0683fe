"""The candidates of the Apriori algorithm. An itemset is an ascending tuple of item numbers."""

from collections.abc import Collection, Iterator
from itertools import combinations, groupby, islice

from examgen.solvers.base import Refusal

MOST_ITEMSETS = 20_000

Itemset = tuple[int, ...]


def joined(frequent: Collection[Itemset]) -> list[Itemset]:
    """Returns the union of each two itemsets that differ only in their last item."""
    unions = (
        first + second[-1:]
        for _, alike in groupby(sorted(frequent), key=lambda itemset: itemset[:-1])
        for first, second in combinations(alike, 2)
    )
    found = list(islice(unions, MOST_ITEMSETS + 1))
    require_few(len(found), "itemsets")
    return found


def extended(frequent: Collection[Itemset], by_later_items: bool) -> list[Itemset]:
    """Returns the itemsets with one item more: each later item, or each that joins two of the itemsets."""
    items, known = sorted({item for itemset in frequent for item in itemset}), set(frequent)
    if by_later_items:
        require_few(sum(len(items) - 1 - items.index(itemset[-1]) for itemset in frequent), "itemsets")
        return [(*itemset, item) for itemset in sorted(frequent) for item in items if item > itemset[-1]]
    require_few(len(frequent) * len(items), "itemsets")
    larger = {tuple(sorted((*each, item))) for each in frequent for item in items if item not in each}
    return sorted(itemset for itemset in larger if len(known.intersection(with_one_less(itemset))) > 1)


def pruned(candidates: list[Itemset], frequent: Collection[Itemset]) -> list[Itemset]:
    """Returns the candidates whose subsets with one item less are all frequent."""
    known = set(frequent)
    return [itemset for itemset in candidates if known.issuperset(with_one_less(itemset))]


def with_one_less(itemset: Itemset) -> Iterator[Itemset]:
    """Yields the subsets that lack one item."""
    return combinations(itemset, len(itemset) - 1)


def splits(itemset: Itemset) -> Iterator[tuple[Itemset, Itemset]]:
    """Yields each way to part an itemset into the two sides of a rule."""
    for size in range(1, len(itemset)):
        for left in combinations(itemset, size):
            yield left, tuple(item for item in itemset if item not in left)


def require_few(count: int, things: str) -> None:
    """Refuses a search that has grown too large."""
    if count > MOST_ITEMSETS:
        message = f"there are more than {MOST_ITEMSETS:,} {things} to try"
        raise Refusal(message, "Raise the threshold of support, or use fewer items.")
