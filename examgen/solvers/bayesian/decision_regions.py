"""Where on the line each action is the cheapest, for class densities that are given as formulas."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import sympy as sp

from examgen.solvers.base import Refusal
from examgen.solvers.inputs import Array
from examgen.solvers.mathematics.probability import log, softmax
from examgen.solvers.mathematics.ties import choose
from examgen.solvers.symbolic.densities.quadrature import log_value

_GRID_POINTS = 20_001
_NEGLIGIBLE_LOG = -700
_MOST_CELLS = 200_000
_HALVINGS = 50


class Densities:
    """The classes' densities on an interval, whose ends may be infinite."""

    def __init__(self, formulas: Sequence[Any], low: float, high: float) -> None:
        if unknown := {symbol.name for each in formulas for symbol in each.free_symbols} - {"x"}:
            fix = "Use x, and numbers for all else."
            raise Refusal(
                f"'class_densities' has the unknown symbol {min(unknown)}", fix, input="class_densities"
            )
        self.formulas = formulas
        if np.isfinite([low, high]).all():
            self.grid = np.linspace(low, high, _GRID_POINTS)
        else:
            reach = np.append(np.sinh(np.linspace(0, 12, _GRID_POINTS)), np.geomspace(1e5, 1e11, 200))
            anchor = next(end for end in (low, high, 0) if np.isfinite(end))
            self.grid = np.unique(np.clip(anchor + np.append(-reach, reach), low, high))

    def logs(self, x: Array) -> Array:
        """Returns the log densities, with a row for each point. One that has no value counts as 0."""
        logs = [
            log_value(each, dict.fromkeys(each.free_symbols, x)) + np.zeros(len(x)) for each in self.formulas
        ]
        return np.nan_to_num(np.column_stack(logs), nan=-np.inf, posinf=-np.inf, neginf=-np.inf).clip(max=300)

    def masses(self, cuts: Array) -> Array:
        """Returns each class's probability (a column) of each region between the cuts (a row).

        This is Simpson's rule, on cells that are halved until it is exact for them.
        """
        edges = np.union1d(self.grid[::5], [*cuts, self.grid[-1]])
        low, high = edges[:-1], edges[1:]
        regions = np.searchsorted(cuts, low, side="right")
        totals = np.zeros((len(cuts) + 1, len(self.formulas)))
        for halving in range(_HALVINGS):
            points = np.linspace(low, high, 5)
            with np.errstate(under="ignore"):
                areas = np.exp(self.logs(points.ravel())).reshape(5, len(low), -1) * (high - low)[:, None]
                coarse = np.tensordot([1, 0, 4, 0, 1], areas, 1) / 6
                fine = np.tensordot([1, 4, 2, 4, 1], areas, 1) / 12
            is_last = halving == _HALVINGS - 1 or len(low) > _MOST_CELLS or fine.max() > 2
            rough = (abs(fine - coarse).max(axis=1) > 1e-14) & (not is_last)
            np.add.at(totals, regions[~rough], fine[~rough])
            if not rough.any():
                break
            low, high = np.append(low[rough], points[2, rough]), np.append(points[2, rough], high[rough])
            regions = np.tile(regions[rough], 2)
        return totals

    def require_proper(self) -> None:
        for formula, total in zip(self.formulas, self.masses(np.zeros(0))[0], strict=True):
            if abs(total - 1) > 0.01:
                fix = "Check 'support', or limit the density, as in indicator(0 <= x <= 2) / 2."
                amount = f"{total:.4g}" if total < 2 else "2 or more"
                raise Refusal(
                    f"the density {sp.sstr(formula)} integrates to {amount}, not 1",
                    fix,
                    input="class_densities",
                )

    def _cheapest(self, x: Array, priors: Array, losses: Array) -> Any:
        """Returns, for each point, which actions cost least. None do where no class occurs."""
        logs = self.logs(x) + log(priors)
        occurs = logs.max(axis=1, keepdims=True) > -np.inf
        with np.errstate(under="ignore"):
            risks = softmax(np.where(occurs, logs, 0)) @ losses
        least = risks.min(axis=1, keepdims=True)
        return occurs & (risks <= least + 1e-13 * abs(least))

    def regions(self, priors: Array, losses: Array, by_rule: bool) -> tuple[Array, list[int]]:
        """Returns the points at which the cheapest action changes, and the action in each region."""
        x = self.grid[1:-1]
        # In the far tails, a density that has underflowed would lose to one that has not yet.
        likely = np.flatnonzero((self.logs(x) + log(priors)).max(axis=1) > _NEGLIGIBLE_LOG)
        x = x[likely[0] : likely[-1] + 1]
        cheapest = self._cheapest(x, priors, losses)
        counts = cheapest.sum(axis=1)
        # A tie at a single point has no probability, but one that lasts leaves a choice.
        lasting = (counts > 1) & (np.roll(counts, 1) > 1) & (np.roll(counts, -1) > 1)
        wording = "on a whole interval of x, the {} of several actions cost the same"
        order = choose([1, -1], wording, by_rule, names=["first", "last"]) if lasting.any() else 1
        actions = np.arange(losses.shape[1])[::order]
        kept = np.flatnonzero((counts == 1) | lasting)
        best = actions[cheapest[kept][:, ::order].argmax(axis=1)]
        changes = np.flatnonzero(np.diff(best))
        low, high = x[kept[changes]], x[kept[changes + 1]]
        has_gap = any(
            (counts[a:b] == 0).sum() > 1 for a, b in zip(kept[changes], kept[changes + 1], strict=True)
        )
        wording = "no class occurs between two regions, so the boundary may be at the {} end of the gap"
        gap_is_low = has_gap and choose([False, True], wording, by_rule, names=["lower", "upper"])
        for _ in range(_HALVINGS if len(changes) else 0):
            found = self._cheapest(middle := (low + high) / 2, priors, losses)
            stays = np.where(
                found.any(axis=1), actions[found[:, ::order].argmax(axis=1)] == best[changes], gap_is_low
            )
            low, high = np.where(stays, middle, low), np.where(stays, high, middle)
        cuts = [float(f"{round(cut, 11):.11g}") + 0.0 for cut in high]
        return np.array(cuts), [*best[changes].tolist(), int(best[-1])]
