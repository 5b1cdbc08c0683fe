"""Forward, backward and best-subset selection from a table of errors."""

from typing import Annotated, Literal

from pydantic import Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import ONE_OR_MORE, Count, Label, Real
from examgen.solvers.mathematics.labels import require_one_spelling, sorted_classes
from examgen.solvers.mathematics.ties import choose, highest
from examgen.solvers.members import Members

Features = Annotated[list[Label], ONE_OR_MORE]
Subset = frozenset[Label]


def _named(subset: Subset) -> str:
    return "{" + ", ".join(map(str, sorted_classes(subset))) + "}"


class FeatureSelection(Solver, name="feature-selection", result="selected"):
    """The features that a stepwise search selects, from the error of each subset.

    Each round takes the best single change, as long as that lowers the error. If the table has no row for
    the empty set, forward selection always takes a first feature, and backward selection keeps one.

    Also called: forward selection, backward selection, backward elimination, sequential feature selection,
    stepwise regression, best subset selection, wrapper method, greedy search
    """

    errors: Annotated[list[tuple[Features, Real] | tuple[Features, Real, Real]], Field(min_length=1)]
    """Rows of [features, test error], or of [features, training error, test error]."""
    direction: Literal["forward", "backward", "both", "exhaustive"] = "forward"
    """`forward` starts from no feature and `backward` from all. `both` starts from none, and may add or drop
    one. `exhaustive` takes the best row."""
    size: Count | None = None
    """Go on until this many features are selected, whether the error falls or not."""
    maximise: bool = False
    """Whether the numbers are scores, such as accuracies, of which the highest is best."""
    break_ties: bool = False
    """Whether the text says that the first of equally good changes is taken."""

    example = {"errors": [[[], 9], [[1], 6], [[2], 7], [[1, 2], 6.5]], "direction": "forward"}

    def check(self) -> None:
        require_one_spelling(errors=[feature for row in self.errors for feature in row[0]])
        if len(self._table) < len(self.errors):
            raise Refusal("'errors' lists a set of features twice", input="errors")
        if self.size is not None and (self.size > len(self.features) or self.direction == "both"):
            fix = "Leave it out, or change it or 'direction'."
            raise Refusal(f"the search cannot end at 'size: {self.size}'", fix, input="size")

    @step
    def features(self) -> list[Label]:
        """All the features, ascending."""
        return sorted_classes(feature for row in self.errors for feature in row[0])

    @step
    def _table(self) -> dict[Subset, float]:
        return {frozenset(row[0]): row[-1] for row in self.errors}

    def _score(self, subset: Subset) -> float:
        if subset not in self._table:
            raise Refusal(f"the search needs the error of {_named(subset)}", "Add its row.", input="errors")
        return self._table[subset] * (1 if self.maximise else -1)

    def _best(self, subsets: list[Subset]) -> Subset:
        best = highest({each: self._score(each) for each in subsets})
        return choose(best, "the subsets {} are equally good", self.break_ties, names=[*map(_named, best)])

    def _changes(self, subset: Subset) -> list[Subset]:
        """Returns the subsets that one change leads to."""
        if len(subset) == self.size:
            return []
        drops = {"forward": [False], "backward": [True]}.get(self.direction, [False, True])
        changed = [subset ^ {each} for each in self.features if (each in subset) in drops]
        return [each for each in changed if each or each in self._table]

    def _every_subset(self) -> list[Subset]:
        if not (subsets := [each for each in self._table if self.size in (None, len(each))]):
            raise Refusal(f"no row of 'errors' has {self.size} features", input="size")
        return subsets

    @step
    def _path(self) -> list[Subset]:
        if self.direction == "exhaustive":
            return [self._best(self._every_subset())]
        path = [frozenset(self.features if self.direction == "backward" else ())]
        while changes := self._changes(now := path[-1]):
            may_stop = self.size is None and (now or now in self._table)
            if may_stop and now in highest({each: self._score(each) for each in (now, *changes)}):
                break
            path.append(self._best(changes))
        return path

    @step
    def path(self) -> list[Members[Label]]:
        """The subset at the start, and after each change."""
        return [sorted_classes(each) for each in self._path]

    @step
    def path_errors(self) -> list[float | None]:
        """The error of each of those subsets."""
        return [self._table.get(each) for each in self._path]

    @step
    def rounds(self) -> list[list[tuple[list[Label], float]]]:
        """The [features, error] that each round compares."""
        is_search = self.direction != "exhaustive"
        rounds = [self._changes(each) for each in self._path] if is_search else [self._every_subset()]
        return [[(sorted_classes(each), self._table[each]) for each in tried] for tried in rounds if tried]

    @step
    def models_compared(self) -> int:
        """The number of different subsets that the search looks at, with the one at the start."""
        return len({frozenset(row[0]) for tried in self.rounds for row in tried} | {self._path[0]})

    @step
    def selected(self) -> Members[Label]:
        """The selected features, ascending."""
        return self.path[-1]

    @step
    def error(self) -> float | None:
        """Their error."""
        return self.path_errors[-1]

    @mistake(replaces=_table)
    def training_error(self) -> dict[Subset, float]:
        """The training error was used, which favours more features; select by the held-out error."""
        return {frozenset(row[0]): row[1] for row in self.errors}

    @mistake(replaces=_path)
    def best_overall(self) -> list[Subset]:
        """This is the best subset of all; a search by single changes may never reach it."""
        return [self._best(self._every_subset())]

    @mistake(replaces=_path)
    def one_step_too_many(self) -> list[Subset]:
        """One more change was made, although it does not improve the result."""
        path: list[Subset] = self.right("_path")
        return [*path, self._best(changes)] if (changes := self._changes(path[-1])) else path

    @mistake(replaces=_path)
    def stopped_early(self) -> list[Subset]:
        """The search stopped after one change; it goes on while a change improves the result."""
        return list(self.right("_path")[:2])
