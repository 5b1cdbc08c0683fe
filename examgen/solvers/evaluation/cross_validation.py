"""Errors estimated by cross-validation, and the model that they select."""

from typing import Annotated, Any, Literal

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.evaluation.folds import Folds, folds_of_rows
from examgen.solvers.evaluation.held_out_fits import held_out_predictions
from examgen.solvers.forms import require_one_form, require_with
from examgen.solvers.inputs import (
    ONE_OR_MORE,
    Array,
    Count,
    Label,
    Labels,
    Matrix,
    NonNegative,
    PositiveVector,
    Vector,
    either,
    require_same_length,
)
from examgen.solvers.mathematics.matrices import Rows, denoised_difference
from examgen.solvers.mathematics.ties import choose, highest


class CrossValidation(Solver, name="cross-validation", result="error"):
    """The cross-validation error of one or more models, and the one that is selected.

    The error is the mean over the folds, weighted by their sizes. With `inner_errors`, each outer fold
    selects a model by them, and the error is that of the selected models on the outer folds. Given data, the
    folds are consecutive rows, and each model is fitted by least squares. For AIC and BIC, see
    `information-criteria`.

    Also called: k-fold, leave-one-out, LOOCV, validation error, generalisation error, nested
    cross-validation, two-level cross-validation, model selection, one-standard-error rule
    """

    fold_errors: Rows | None = None
    """The mean test error in each (outer) fold: a list, or rows with an entry for each model."""
    fold_sizes: PositiveVector | None = None
    """The number of test examples in each fold. By default they are equal."""
    totals: bool = False
    """Whether `fold_errors` are sums, such as counts of mistakes, and not means."""
    inner_errors: list[Annotated[Array, either("a list or a table of errors", Vector, Matrix)]] | None = None
    """For each outer fold, each model's validation error, or a row of them for each inner fold."""
    X: Rows | None = None
    """The inputs of a regression."""
    y: Vector | None = None
    """Its targets, in place of `fold_errors`. Without `X`, the model predicts their mean."""
    folds: Folds = "loo"
    """The number of folds, `loo` for leave-one-out, or the fold of each row."""
    degree: Annotated[list[Count], ONE_OR_MORE] = [1]
    """The highest power of each feature, or a list of degrees to compare. 0 predicts the mean."""
    penalty: Annotated[list[NonNegative], ONE_OR_MORE] = [0]
    """The λ of a ridge penalty that is added to the sum of squares, or a list of them to compare."""
    intercept: bool = True
    """Whether the fit has a constant term, which is not penalised."""
    loss: Literal["mse", "mae"] = "mse"
    """Whether the error of a prediction is squared or absolute."""
    models: Labels | None = None
    """The models' names. By default they are their degrees or penalties, or count from 0."""
    maximise: bool = False
    """Whether the numbers are scores, such as accuracies, of which the highest is best."""
    one_standard_error: bool = False
    """Whether to select the simplest model that is within one standard error of the best. That is the one of
    the lowest degree or the highest penalty, or the first column of `fold_errors`."""
    break_ties: bool = False
    """Whether the text says that the first of equally good models is taken."""

    dependent_inputs = (only_with("degree penalty intercept", "y"), only_with("fold_sizes", "fold_errors"))

    among = {"selected": "names"}
    example = {"fold_errors": [[0.3, 0.2], [0.1, 0.25], [0.2, 0.3]], "fold_sizes": [10, 10, 5]}

    def check(self) -> None:
        require_one_form(self, "fold_errors", "y")
        require_with(self, "X", "y")
        require_with(self, "inner_errors", "fold_errors")
        require_same_length(X=self.X, y=self.y, folds=self.folds if isinstance(self.folds, list) else None)
        require_same_length(
            fold_errors=self.fold_errors, fold_sizes=self.fold_sizes, inner_errors=self.inner_errors
        )
        if self.totals and self.fold_sizes is None:
            raise Refusal("'totals' needs 'fold_sizes'", input="totals")
        self._refuse_unusable_options()
        if min(len(self.degree), len(self.penalty)) != 1:
            raise Refusal(
                "compare either degrees or penalties, and give one value of the other", input="degree"
            )
        self.row_folds  # noqa: B018
        if len(set(self.names)) != self._model_count:
            raise Refusal(
                f"each of the {self._model_count} models should have a name of its own", input="models"
            )
        widths = {each.shape[-1] for each in self.inner_errors or ()}
        if len(widths) > 1 or (
            self.fold_errors is not None and len(self.fold_errors.T) not in (1, self._model_count)
        ):
            raise Refusal("every fold should have an error for each model", input="inner_errors")

    def _refuse_unusable_options(self) -> None:
        if self.maximise and self.y is not None:
            message = "the errors of a fit to 'y' are not scores, so 'maximise' would select the worst model"
            raise Refusal(message, "Leave it out.", input="maximise")
        if self.y is not None and self.fold_sizes is not None and list(self.fold_sizes) != list(self.sizes):
            fix = "Leave it out, and give the fold of each row as 'folds'."
            raise Refusal("'fold_sizes' differs from the sizes of the 'folds'", fix, input="fold_sizes")
        if self.one_standard_error and self.inner_errors:
            message = (
                "with 'inner_errors', the best model is selected, so 'one_standard_error' cannot be used"
            )
            raise Refusal(message, "Leave it out.", input="one_standard_error")

    @step
    def _settings(self) -> list[tuple[int, float]]:
        return [(degree, penalty) for degree in self.degree for penalty in self.penalty]

    @step
    def _model_count(self) -> int:
        if self.fold_errors is None:
            return len(self._settings)
        return int((self.inner_errors[0] if self.inner_errors else self.fold_errors).shape[-1])

    @step
    def names(self) -> list[Label]:
        """What the models are called."""
        if self.models or self.y is None:
            return self.models or list(range(self._model_count))
        if len(self.penalty) == 1:
            return list(self.degree)
        return [int(each) if each % 1 == 0 else f"{each:g}" for each in map(float, self.penalty)]

    @step
    def row_folds(self) -> list[int] | None:
        """The fold of each row of the data, from 0."""
        return None if self.y is None else folds_of_rows(self.folds, len(self.y), "folds")

    def training_rows(self, fold: int) -> Any:
        return self._row_folds != fold

    @step
    def _row_folds(self) -> Array:
        return np.array(self.row_folds)

    @step
    def predictions(self) -> Array | None:
        """Each row's prediction by the fit without its fold, with a column for each model."""
        if self.y is None:
            return None
        X = np.zeros((len(self.y), 0)) if self.X is None else self.X
        return held_out_predictions(
            X, self.y, self._row_folds, self.training_rows, self._settings, self.intercept
        )

    @step
    def losses(self) -> Array | None:
        """The squared or absolute error of each of those predictions."""
        if self.y is None:
            return None
        return abs(denoised_difference(self.y[:, None], self.predictions)) ** (2 if self.loss == "mse" else 1)

    @step
    def sizes(self) -> Array:
        """The size of each fold, or 1 for each if they are equal and not given."""
        if self.fold_errors is None:
            return np.bincount(self.row_folds or []).astype(float)
        return np.ones(len(self.fold_errors)) if self.fold_sizes is None else self.fold_sizes

    @step
    def errors_by_fold(self) -> Array:
        """The mean error of each model (column) in each fold (row)."""
        if self.losses is not None:
            return np.transpose(
                [np.bincount(self.row_folds or [], each) / self.sizes for each in self.losses.T]
            )
        return np.asarray(self.fold_errors) / (self.sizes[:, None] if self.totals else 1)

    def average(self, errors: Array) -> Array:
        return np.asarray(self.sizes @ errors / self.sizes.sum())

    @step
    def model_errors(self) -> Array:
        """The cross-validation error of each column."""
        return self.average(self.errors_by_fold)

    @step
    def standard_errors(self) -> Array | None:
        """The sample standard deviation of each column's fold errors, over √K."""
        count = len(self.sizes)
        return np.asarray(self.errors_by_fold.std(axis=0, ddof=1) / count**0.5) if count > 1 else None

    def _best(self, errors: Array) -> int:
        best = highest(dict(enumerate((errors if self.maximise else -errors).tolist())))
        names = [self.names[each] for each in best]
        return choose(best, "the models {} are equally good", self.break_ties, names=names)

    @step
    def inner_means(self) -> Array | None:
        """Each model's (column) mean validation error in each outer fold (row)."""
        return (
            np.array([np.atleast_2d(each).mean(axis=0) for each in self.inner_errors])
            if self.inner_errors
            else None
        )

    @step
    def _columns(self) -> list[int]:
        """The selected model in each fold."""
        if self.inner_means is not None:
            return [*map(self._best, self.inner_means)]
        if self.limit is None:
            return [self._best(self.model_errors)] * len(self.sizes)
        excess = denoised_difference(self.model_errors, self.limit) * (-1 if self.maximise else 1)
        return [min(np.flatnonzero(excess <= 0).tolist(), key=self._complexity)] * len(self.sizes)

    def _complexity(self, column: int) -> tuple[float, ...]:
        if self.y is None:
            return (column,)
        degree, penalty = self._settings[column]
        return degree, -penalty

    @step
    def limit(self) -> float | None:
        """The best error plus its standard error, under the one-standard-error rule."""
        if not self.one_standard_error or self.standard_errors is None:
            return None
        best = self._best(self.model_errors)
        return float(self.model_errors[best] + self.standard_errors[best] * (-1 if self.maximise else 1))

    @step
    def selected(self) -> Label | None:
        """The selected model, if there is one level."""
        return None if self.inner_errors else self.names[self._columns[0]]

    @step
    def selected_by_fold(self) -> list[Label] | None:
        """The model that each outer fold selects, if there are two levels."""
        return [self.names[each] for each in self._columns] if self.inner_errors else None

    @step
    def selected_errors(self) -> Array:
        """The selected model's error in each fold."""
        table = np.broadcast_to(self.errors_by_fold, (len(self.sizes), self._model_count))
        return table[range(len(table)), self._columns]

    @step
    def error(self) -> float:
        """The estimate of the generalisation error."""
        return float(self.average(self.selected_errors))

    @mistake(replaces=average)
    def sizes_ignored(self, errors: Array) -> Array:
        """The folds were averaged as equals; weight each by its number of examples."""
        return np.asarray(errors.mean(axis=0))

    @mistake(replaces=training_rows)
    def fold_not_held_out(self, fold: int) -> Any:
        """This is the training error; each fold is predicted by a fit that has not seen it."""
        return self._row_folds >= 0

    @mistake(replaces=inner_means)
    def selected_on_test_data(self) -> Array | None:
        """Each outer fold's test errors chose its model; the inner errors choose it."""
        return self.errors_by_fold if self.inner_errors else None

    @mistake(replaces=error)
    def best_fold(self) -> float:
        """This is the best single fold; the estimate averages all folds."""
        return float(self.selected_errors.max() if self.maximise else self.selected_errors.min())
