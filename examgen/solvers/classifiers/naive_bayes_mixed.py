"""Naive Bayes whose features are of different kinds."""

import math
from collections import Counter
from typing import Annotated, Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, mistake, step
from examgen.solvers.classifiers.bayes_classifier import ByClass
from examgen.solvers.classifiers.naive_bayes import NaiveBayes
from examgen.solvers.inputs import (
    Array,
    Count,
    Label,
    Labels,
    NonNegative,
    Probability,
    Real,
    either,
    require_one_for_each,
    require_same_length,
)
from examgen.solvers.mathematics.labels import require_one_spelling, sorted_classes
from examgen.solvers.mathematics.probability import log
from examgen.solvers.mathematics.rounded_probabilities import require_part_of_distribution
from examgen.solvers.statistics import families

Kind = Literal["categorical", "gaussian", "poisson", "exponential"]
Value = Annotated[Label | float | None, either("a label, a number or null", Label, Real, None)]
Parameters = dict[Label, float]
Given = Annotated[
    float | Parameters, either("a probability, or a mapping to numbers", Probability, dict[Label, Real])
]
Query = Annotated[
    list[Any] | dict[Label, Any],
    either("a list of values, or a mapping from features to values", list[Value], dict[Label, Value]),
]
_PARAMETERS = {"gaussian": {"mean", "variance"}, "poisson": {"rate"}, "exponential": {"rate"}}


class MixedNaiveBayes(NaiveBayes, name="mixed-naive-bayes"):
    """Naive Bayes with categorical, Gaussian, Poisson and exponential features side by side.

    Each feature's distribution is estimated from `X` or from `level_counts`, or is given. A missing value
    is left out of the estimates, and a feature that the query lacks contributes no factor.

    Also called: naive Bayes with mixed features, continuous and discrete attributes, missing values,
    conditional probability tables
    """

    X: list[list[Value]] | None = None
    """The training examples, one a row. `null` is a missing value."""
    features: Labels | None = None
    """The names of the columns of `X`; 0, 1, … by default."""
    kinds: dict[Label, Kind] | list[Kind] | None = None
    """Text and 0/1 are categorical by default, and measurements Gaussian. Codes such as 1, 2, 3 need it."""
    level_counts: dict[Label, dict[Label, dict[Label, NonNegative]]] | None = None
    """Categorical features as counts: by feature, class and level."""
    distributions: dict[Label, dict[Label, Given]] | None = None
    """By feature and class: P(1), probabilities by level, `{mean, variance}`, `{mean, sd}` or `{rate}`."""
    query: Query | None = None
    """The example to classify: a list, or a mapping with some of the features."""
    pseudocount: NonNegative = 1
    """Added to the count of every level: 1 is Laplace smoothing, 0 is maximum likelihood."""
    smooth_only_zeros: bool = False
    """Whether a feature is smoothed only if some class never has the query's level of it."""
    ddof: Count = 0
    """0 for the maximum-likelihood variance, 1 for the unbiased one."""

    example = {
        "features": ["owner", "income"],
        "X": [["yes", 50], ["no", 70], ["yes", 90], ["no", 30], ["no", 50]],
        "y": ["pays", "pays", "pays", "defaults", "defaults"],
        "query": {"owner": "no", "income": 45},
    }

    def given_classes(self) -> list[Label]:
        tables: list[Any] = [*(self.level_counts or {}).values(), *(self.distributions or {}).values()]
        return [label for table in tables for label in table]

    def check(self) -> None:
        if bool(self.X) != bool(self.y) or not (self.X or self.given_classes()):
            raise Refusal("give 'X' with 'y', or 'level_counts' or 'distributions'", input="X")
        require_same_length(X=self.X, y=self.y or None)
        if len({len(row) for row in self.X or ()}) > 1:
            raise Refusal("the rows of 'X' differ in length", input="X")
        if self.X:
            require_one_for_each(len(self.X[0]), "features", features=self.features)
        if len(set(self.feature_names)) < len(self.feature_names):
            raise Refusal(
                "a feature is given twice", "Give each in one input, under one name.", input="features"
            )
        for name in ("level_counts", "distributions"):
            for feature, table in (getattr(self, name) or {}).items():
                if set(table) != set(self.classes):
                    fix = f"The classes are: {', '.join(map(str, self.classes))}."
                    raise Refusal(f"'{feature}' in '{name}' needs one entry for each class", fix, input=name)
        super().check()
        self.parameters, self._log_factors  # noqa: B018

    @step
    def _columns(self) -> dict[Label, tuple[Any, ...]]:
        columns = list(zip(*self.X or (), strict=True))
        return dict(zip(self.features or range(len(columns)), columns, strict=False))

    @step
    def feature_names(self) -> list[Label]:
        """Those of `X`, then of `level_counts`, then of `distributions`."""
        names = self.features if self.X and self.features else self._columns
        return [*names, *(self.level_counts or ()), *(self.distributions or ())]

    def by_feature(self, name: str, given: Any) -> dict[Label, Any]:
        if isinstance(given, list):
            require_same_length(**{"features": self.feature_names, name: given})
            return dict(zip(self.feature_names, given, strict=True))
        for feature in given or ():
            if feature not in self.feature_names:
                fix = f"The features are: {', '.join(map(str, self.feature_names))}."
                raise Refusal(f"'{feature}' in '{name}' is no feature", fix, input=name)
        return given or {}

    @step
    def class_counts(self) -> ByClass | None:
        """The number of examples of each class: in `y`, or in the fullest of `level_counts`."""
        if self.y:
            return NaiveBayes.class_counts.compute(self)
        totals = [
            [sum(table[c].values()) for c in self.classes] for table in (self.level_counts or {}).values()
        ]
        return self.by_class(np.max(totals, axis=0)) if totals else None

    def usual_kind(self, feature: Label) -> Kind:
        if feature in self._columns:
            seen = set(self._columns[feature]) - {None}
            if seen <= {0, 1} or any(isinstance(value, str) for value in seen):
                return "categorical"
            if seen <= set(range(-1, 6)):
                message = (
                    f"the small whole numbers of the feature '{feature}' could be levels or measurements"
                )
                raise Refusal(message, "Say under 'kinds': categorical, gaussian or poisson.", input="X")
            return "gaussian"
        keys = {
            key
            for row in (self.distributions or {}).get(feature, {}).values()
            if isinstance(row, dict)
            for key in row
        }
        if keys == {"rate"}:
            raise Refusal(
                f"'{feature}' has a rate", "Say under 'kinds': poisson or exponential.", input="kinds"
            )
        return "gaussian" if "mean" in keys else "categorical"

    @step
    def feature_kinds(self) -> dict[Label, Kind]:
        """The kind that is used for each feature."""
        given = self.by_feature("kinds", self.kinds)
        if any(given.get(feature, "categorical") != "categorical" for feature in self.level_counts or ()):
            raise Refusal("the features of 'level_counts' are categorical", input="kinds")
        return {feature: given.get(feature) or self.usual_kind(feature) for feature in self.feature_names}

    def values_of(self, feature: Label, label: Label) -> list[Any]:
        return [
            v for v, c in zip(self._columns[feature], self.y, strict=True) if c == label and v is not None
        ]

    @step
    def counts(self) -> dict[Label, dict[Label, Parameters]]:
        """For the categorical features that are estimated: by feature, class and level."""
        tallies: dict[Label, Any] = {
            feature: {label: Counter(self.values_of(feature, label)) for label in self.classes}
            for feature in self._columns
            if self.feature_kinds[feature] == "categorical"
        } | (self.level_counts or {})
        counts = {}
        for feature, table in tallies.items():
            levels = sorted_classes(level for row in table.values() for level in row)
            require_one_spelling(X=levels)
            counts[feature] = {c: {level: table[c].get(level, 0) for level in levels} for c in self.classes}
        return counts

    @step
    def pseudocounts(self) -> dict[Label, float]:
        """What is added to the counts of each of those features."""
        if not self.smooth_only_zeros:
            return dict.fromkeys(self.counts, self.pseudocount)
        return {
            feature: self.pseudocount
            * any(not row.get(self.level_in(feature, row)) for row in table.values())
            for feature, table in self.counts.items()
        }

    def level_in(self, feature: Label, row: Parameters) -> Any:
        """Returns the query's value of a feature, as the row spells it."""
        value: Any = self.known.get(feature)
        return value if value in row else {"true": 1, "false": 0, "yes": 1, "no": 0}.get(value)

    def shares(self, counts: Parameters, added: float) -> Parameters:
        total = sum(counts.values()) + added * len(counts)
        return {level: (count + added) / total for level, count in counts.items()}

    def divisor(self, size: int) -> int:
        return size - self.ddof

    def estimated(self, feature: Label, label: Label) -> Parameters:
        kind, where = self.feature_kinds[feature], f"the feature '{feature}' in class '{label}'"
        if kind == "categorical":
            if not (self.pseudocount or any(self.counts[feature][label].values())):
                raise Refusal(f"{where} has no values", "Use a pseudocount above 0.", input="X")
            return self.shares(self.counts[feature][label], self.pseudocounts[feature])
        values = np.array([_number(kind, value, feature, "X") for value in self.values_of(feature, label)])
        if kind == "gaussian":
            if len(set(values)) < 2 or len(values) <= self.ddof:
                raise Refusal(f"{where} has no variance", "Add rows, or make it categorical.", input="X")
            scatter = ((values - values.mean()) ** 2).sum()
            return {"mean": float(values.mean()), "variance": float(scatter / self.divisor(len(values)))}
        if not values.any():
            raise Refusal(f"{where} has no value above 0", "Add rows, or make it categorical.", input="X")
        return {"rate": float(values.mean() if kind == "poisson" else 1 / values.mean())}

    def checked(self, feature: Label, given: float | Parameters) -> Parameters:
        kind, what = self.feature_kinds[feature], f"'{feature}' in 'distributions'"
        row: Parameters = dict(given) if isinstance(given, dict) else {0: 1 - given, 1: given}
        if kind == "categorical":
            require_part_of_distribution("distributions", list(row.values()), what)
            return row
        if row.get("sd", 0) > 0 and "variance" not in row:
            row["variance"] = row.pop("sd") ** 2
        if set(row) != _PARAMETERS[kind] or row.get("variance", row.get("rate", 0)) <= 0:
            needs = "a mean, and a variance or sd above 0" if kind == "gaussian" else "a rate above 0"
            raise Refusal(f"{what} needs {needs}", input="distributions")
        return row

    @step
    def parameters(self) -> dict[Label, dict[Label, Parameters]]:
        """By feature and class: the probability of each level, the `mean` and `variance`, or the `rate`."""
        given = self.distributions or {}
        return {
            feature: {
                c: self.checked(feature, given[feature][c])
                if feature in given
                else self.estimated(feature, c)
                for c in self.classes
            }
            for feature in self.feature_names
        }

    @step
    def known(self) -> dict[Label, Any]:
        """The query's value of each feature that it has."""
        return {
            name: value for name, value in self.by_feature("query", self.query).items() if value is not None
        }

    def log_normal(self, x: float, mean: float, variance: float) -> float:
        return families.normal(mean, variance).log_density(x)

    def log_factor(self, feature: Label, label: Label) -> float:
        kind, row, value = self.feature_kinds[feature], self.parameters[feature][label], self.known[feature]
        if kind == "categorical":
            level = self.level_in(feature, row)
            if level not in row:
                fix = f"Its levels are: {', '.join(map(str, row))}."
                raise Refusal(f"'{value}' is no level of '{feature}' in class '{label}'", fix, input="query")
            return float(log(row[level]))
        x = _number(kind, value, feature, "query")
        if kind == "gaussian":
            return self.log_normal(x, row["mean"], row["variance"])
        law = families.poisson(row["rate"]) if kind == "poisson" else families.gamma(1, row["rate"])
        return law.log_density(x)

    @step
    def _log_factors(self) -> Array:
        return np.array(
            [[self.log_factor(feature, label) for feature in self.known] for label in self.classes]
        )

    @mistake(replaces=log_normal)
    def sd_for_variance(self, x: float, mean: float, variance: float) -> float:
        """The standard deviation stands where the density has the variance."""
        return self.right("log_normal", x, mean, math.sqrt(variance))

    @mistake(replaces=log_normal)
    def normaliser_dropped(self, x: float, mean: float, variance: float) -> float:
        r"""The factor $1/\sqrt{2\pi\sigma^2}$ was dropped; it cancels only if the variances are equal."""
        return -((x - mean) ** 2) / (2 * variance)

    @mistake(replaces=divisor)
    def other_divisor(self, size: int) -> int:
        """The variances have the wrong divisor; check whether the question asks for $n$ or $n - 1$."""
        return size if self.ddof else size - 1

    @mistake(replaces=shares)
    def not_smoothed(self, counts: Parameters, added: float) -> Parameters:
        """These are raw frequencies; the pseudocount is added to every count first."""
        return {level: count / (sum(counts.values()) or 1) for level, count in counts.items()}


def _number(kind: Kind, value: Any, feature: Label, name: str) -> float:
    if isinstance(value, str) or (kind != "gaussian" and value < 0) or (kind == "poisson" and value % 1):
        raise Refusal(f"'{value}' in '{name}' is no value of the {kind} feature '{feature}'", input=name)
    return float(value)
