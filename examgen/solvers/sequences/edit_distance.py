"""The least cost of turning one sequence into another."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Label, NonNegative, either
from examgen.solvers.mathematics.ties import choose, highest

MOST_CELLS = 250_000

Symbols = Annotated[Label | list[Label], either("text, or a list of symbols", Label, list[Label])]


class Edit(NamedTuple):
    name: str
    used: int
    """How many symbols of the source it uses up."""
    made: int
    """How many symbols of the target it makes."""
    cost: float


class EditDistance(Solver, name="edit-distance", result="distance"):
    """The minimum edit distance, with its table and an alignment.

    The table has a row for each prefix of the source and a column for each prefix of the target, the empty
    ones first. Swapped neighbours are not edited again.

    Also called: minimum edit distance, Levenshtein, Damerau-Levenshtein, string alignment, word error rate,
    WER, character error rate, spelling correction, dynamic programming
    """

    source: Symbols
    """The text to start from, or a list of symbols. For an error rate, the reference."""
    target: Symbols
    """The text to reach."""
    unit: Literal["characters", "words"] = "characters"
    """What text is split into."""
    insertion: NonNegative = 1
    """The cost of adding a symbol."""
    deletion: NonNegative = 1
    """The cost of removing a symbol."""
    substitution: NonNegative = 1
    """The cost of replacing a symbol. Some books use 2."""
    transposition: NonNegative | None = None
    """The cost of swapping two neighbours, if that is allowed."""
    substitution_costs: dict[Label, dict[Label, NonNegative]] | None = None
    """Costs for particular replacements: by old symbol, then new symbol."""
    break_ties: bool = False
    """Whether the text says that the trace back prefers the diagonal, then a deletion, then an insertion."""

    example = {"source": "train", "target": "rainy"}

    def check(self) -> None:
        if (cells := (len(self.source_symbols) + 1) * (len(self.target_symbols) + 1)) > MOST_CELLS:
            raise Refusal(
                f"the table would have {cells:,} cells; the limit is {MOST_CELLS:,}", input="source"
            )

    def split(self, given: Label | list[Label]) -> list[str]:
        if isinstance(given, list):
            return list(map(str, given))
        return str(given).split() if self.unit == "words" else list(unicodedata.normalize("NFC", str(given)))

    @step
    def source_symbols(self) -> list[str]:
        """The source, split up."""
        return self.split(self.source)

    @step
    def target_symbols(self) -> list[str]:
        """The target, split up."""
        return self.split(self.target)

    @step
    def _special_costs(self) -> dict[tuple[str, str], float]:
        given = self.substitution_costs or {}
        return {(str(old), str(new)): cost for old, row in given.items() for new, cost in row.items()}

    def replacing(self, old: str, new: str) -> float:
        return 0 if old == new else self._special_costs.get((old, new), self.substitution)

    def last_edits(self, i: int, j: int) -> Iterator[Edit]:
        """Yields the edits that lead into row i and column j of the table."""
        source, target = self.source_symbols, self.target_symbols
        if i and j:
            old, new = source[i - 1], target[j - 1]
            yield Edit("keep" if old == new else "substitute", 1, 1, self.replacing(old, new))
        if self.transposition is not None and min(i, j) > 1 and source[i - 2 : i] == target[j - 2 : j][::-1]:
            yield Edit("swap", 2, 2, self.transposition)
        if i:
            yield Edit("delete", 1, 0, self.deletion)
        if j:
            yield Edit("insert", 0, 1, self.insertion)

    def costs(self, table: list[list[float]], i: int, j: int) -> dict[Edit, float]:
        return {edit: table[i - edit.used][j - edit.made] + edit.cost for edit in self.last_edits(i, j)}

    @step
    def table(self) -> list[list[float]]:
        """D[i][j]: the distance from the first i symbols of the source to the first j of the target."""
        table = [[0.0] * (len(self.target_symbols) + 1) for _ in range(len(self.source_symbols) + 1)]
        for i, row in enumerate(table):
            for j in range(len(row)):
                row[j] = min(self.costs(table, i, j).values(), default=0.0)
        return table

    @step
    def distance(self) -> float:
        """The table's last entry."""
        return self.table[-1][-1]

    @step
    def alignment(self) -> list[list[str]]:
        """A cheapest list of [edit, old, new]. An edit is keep, substitute, swap, delete or insert."""
        source, target, alignment = self.source_symbols, self.target_symbols, []
        i, j = len(source), len(target)
        while i or j:
            best = highest({edit: -cost for edit, cost in self.costs(self.table, i, j).items()})
            wording = f"at row {i} and column {j}, the edits {{}} cost the same"
            edit = choose(best, wording, self.break_ties, names=[each.name for each in best])
            alignment.append(
                [edit.name, " ".join(source[i - edit.used : i]), " ".join(target[j - edit.made : j])]
            )
            i, j = i - edit.used, j - edit.made
        return alignment[::-1]

    @step
    def edit_counts(self) -> dict[str, int]:
        """How often the alignment has each edit."""
        counts = Counter(name for name, _, _ in self.alignment)
        return {name: counts[name] for name in ("keep", "substitute", "swap", "delete", "insert")}

    @step
    def error_rate(self) -> float | None:
        """The distance over the length of the source."""
        return self.distance / len(self.source_symbols) if self.source_symbols else None

    @mistake(replaces=replacing)
    def other_substitution_cost(self, old: str, new: str) -> float:
        """A substitution got the wrong cost; check whether the question charges 1 or 2."""
        other_cost = 2 if self.substitution == 1 else 1
        return 0 if old == new else other_cost

    @mistake(replaces=distance)
    def compared_by_position(self) -> float:
        """The symbols were compared place by place; an insertion or deletion can shift them into line."""
        extra = len(self.source_symbols) - len(self.target_symbols)
        tail = extra * self.deletion if extra > 0 else -extra * self.insertion
        return sum(map(self.replacing, self.source_symbols, self.target_symbols)) + tail

    @mistake(replaces=replacing)
    def match_charged(self, old: str, new: str) -> float:
        """Every diagonal step was charged as a substitution; it is free when the symbols are equal."""
        return self._special_costs.get((old, new), self.substitution)

    @mistake(replaces=error_rate)
    def divided_by_target(self) -> float | None:
        """The errors were divided by the length of the output; divide by that of the reference."""
        return self.distance / len(self.target_symbols) if self.target_symbols else None
