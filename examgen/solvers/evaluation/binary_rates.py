"""The rates of a two-class confusion matrix, and the matrix that given rates and counts determine."""

from typing import Any

import numpy as np

from examgen.errors import suggest
from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array

# Each sum is written as its weights on the cells TN, FP, FN and TP.
_TN, _FP, _FN, _TP = np.eye(4)
_ALL = np.ones(4)
_COUNTS = {
    "tn": _TN,
    "fp": _FP,
    "fn": _FN,
    "tp": _TP,
    "total": _ALL,
    "positives": _TP + _FN,
    "negatives": _TN + _FP,
    "predicted_positives": _TP + _FP,
    "predicted_negatives": _TN + _FN,
}
_RATES = {
    "accuracy": (_TP + _TN, _ALL),
    "error_rate": (_FP + _FN, _ALL),
    "prevalence": (_TP + _FN, _ALL),
    "selection_rate": (_TP + _FP, _ALL),
    "precision": (_TP, _TP + _FP),
    "recall": (_TP, _TP + _FN),
    "specificity": (_TN, _TN + _FP),
    "fpr": (_FP, _TN + _FP),
    "fnr": (_FN, _TP + _FN),
    "npv": (_TN, _TN + _FN),
    "f1": (2 * _TP, 2 * _TP + _FP + _FN),
}
_OTHER_NAMES = {"tpr": "recall", "sensitivity": "recall", "tnr": "specificity", "ppv": "precision"}


def rates_of(table: Array) -> dict[str, float | None]:
    """Returns every rate of the table [[TN, FP], [FN, TP]], or None where it would be 0/0."""
    cells = table.ravel()
    return {
        name: float(part @ cells / (whole @ cells)) if whole @ cells else None
        for name, (part, whole) in _RATES.items()
    }


def _usual_name(written: str) -> str:
    return _OTHER_NAMES.get(written.lower(), written.lower())


def _is_observed_table(table: Array, known: dict[str, float]) -> bool:
    """Returns whether a cell was counted, and this table has the given figures as far as they are written.

    Without a counted cell, the rates describe a population, whose expected counts need not be whole.
    """
    figures = {name: weights @ table.ravel() for name, weights in _COUNTS.items()} | rates_of(table)
    pairs = [(figures[_usual_name(written)], value) for written, value in known.items()]
    return bool(
        table.min() >= 0
        and any(_usual_name(written) in ("tp", "fp", "fn", "tn") for written in known)
        and all(figure is not None and _rounds_to(float(figure), value) for figure, value in pairs)
    )


def _rounds_to(exact: float, written: float) -> bool:
    decimals = len(np.format_float_positional(written).partition(".")[2])
    return bool(abs(exact - written) <= 0.5 * 10.0 ** -max(decimals, 2))


def _equation(written: str, value: float) -> tuple[Array, float]:
    name = _usual_name(written)
    if name in _COUNTS:
        return _COUNTS[name], value
    if name not in _RATES:
        fix = suggest(written, [*_COUNTS, *_RATES, *_OTHER_NAMES])
        raise Refusal(f"'{written}' is no count or rate of a confusion matrix", fix, input="known_figures")
    if value > 1:
        raise Refusal(f"'{written}' should be a share from 0 to 1", input="known_figures")
    return _RATES[name][0] - value * _RATES[name][1], 0


def table_from(known: dict[str, float]) -> Any:
    """Returns [[TN, FP], [FN, TP]]. Without any count, the cells are shares of 1."""
    equations = [_equation(*each) for each in known.items()]
    if not any(value for _, value in equations):
        equations.append((_ALL, 1))
    rows, values = (np.array(each, dtype=float) for each in zip(*equations, strict=True))
    cells, _, rank, _ = np.linalg.lstsq(rows, values, rcond=1e-13)
    if rank < 4:
        fix = "Add a count or a rate, such as 'tn', 'total' or 'prevalence'."
        raise Refusal("'known_figures' does not determine all four cells", fix, input="known_figures")
    cells += np.linalg.lstsq(rows, values - rows @ cells, rcond=1e-13)[0]
    noise = 1e-13 * values.max()
    if _is_observed_table(whole := cells.round().reshape(2, 2), known):
        return whole.astype(int)
    if cells.min() < -noise or abs(rows @ cells - values).max() > 1000 * noise:
        raise Refusal(
            "the entries of 'known_figures' contradict each other",
            "Give only four of them.",
            input="known_figures",
        )
    cells = np.where(abs(cells - cells.round()) < noise, cells.round() + 0.0, cells).reshape(2, 2)
    return cells if (cells % 1).any() else cells.astype(int)
