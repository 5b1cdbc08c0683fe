"""The amplitude of a known signal in Gaussian noise."""

from typing import Any

import numpy as np
import sympy as sp

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.inputs import Array, Formula, Vector
from examgen.solvers.mathematics.formula_values import require_plain_symbols
from examgen.solvers.symbolic.derivation import derivation
from examgen.solvers.symbolic.inputs import Name, by_name, require_among, unused_symbol
from examgen.text.formulas.values import Expr, evaluate

_TRIAL_LENGTH = 200


class SignalAmplitude(Solver, name="signal-amplitude", result="outcome"):
    """The maximum likelihood amplitude $A$ in $x[n] = A s[n] + w[n]$, with independent Gaussian noise.

    The noise has mean 0 and one variance, whose value does not matter. Angles are in radians.

    Also called: signal in noise, matched filter, amplitude estimation.
    """

    signal: Formula
    """$s[n]$, without the amplitude."""
    samples: Vector | None = None
    """The observed values."""
    variable: Name = sp.Symbol("n")
    """The symbol for the time index."""
    first_index: int = 0
    """The index of the first sample."""

    example = {"signal": "r^n"}

    def check(self) -> None:
        if self.signal.free_symbols:
            require_among([self.variable], self.signal.free_symbols, "signal", "variable")
        if reserved := by_name(self.signal.free_symbols & {*sp.symbols("A x")} - {self.variable}):
            message = f"the signal cannot have '{reserved[0]}': A is the amplitude, and x are the samples"
            raise Refusal(message, "Write s[n] alone, without the amplitude.", input="signal")
        if self.samples is None:
            _require_estimator(self.signal, self.variable, self.first_index, self.estimator)
            return
        require_plain_symbols(self.signal, "signal")
        if unknown := by_name(self.signal.free_symbols - {self.variable}):
            raise Refusal(
                f"with samples, the signal needs a number in place of '{unknown[0]}'", input="signal"
            )
        if (wrong := self.indices[~np.isfinite(self._wave)]).size:
            raise Refusal(f"the signal is undefined at {self.variable} = {wrong[0]:g}", input="signal")
        _require_signal(self.signal, self.indices, self._wave)
        _require_best_fit(self.samples, self._wave, self.amplitude)

    @step
    def start(self) -> int:
        """The index of the first sample."""
        return self.first_index

    @step
    def waveform(self) -> Expr:
        """The signal as it enters the sums."""
        return self.signal

    @step
    def indices(self) -> Any:
        """The index of each sample."""
        return self.start + np.arange(0 if self.samples is None else len(self.samples))

    @step
    def _wave(self) -> Array:
        return np.full(len(self.indices), evaluate(self.waveform, {self.variable: self.indices}), float)

    @step
    def signal_values(self) -> Array | None:
        """The signal at each index."""
        return None if self.samples is None else self._wave

    def in_numerator(self, x: Any, s: Any) -> Any:
        return x * s

    def in_denominator(self, x: Any, s: Any) -> Any:
        return s**2

    def ratio(self, numerator: Any, denominator: Any) -> Any:
        return numerator / denominator

    @step
    def correlation(self) -> float | None:
        """$\\sum x[n] s[n]$."""
        return None if self.samples is None else float(np.sum(self.in_numerator(self.samples, self._wave)))

    @step
    def energy(self) -> float | None:
        """$\\sum s[n]^2$."""
        return None if self.samples is None else float(np.sum(self.in_denominator(self.samples, self._wave)))

    @step
    def amplitude(self) -> float | None:
        """The correlation divided by the energy; none without samples."""
        if self.energy == 0:
            raise Refusal("the signal has no energy", input="signal")
        return None if self.samples is None else float(self.ratio(self.correlation, self.energy))

    @step
    def estimator(self) -> Expr:
        """The amplitude as a formula in $N$ samples."""
        x = sp.Function("x")(self.variable)
        limits = (
            self.variable,
            self.start,
            self.start + unused_symbol("N M L", self.signal.free_symbols) - 1,
        )
        terms = self.in_numerator(x, self.waveform), self.in_denominator(x, self.waveform)
        return self.ratio(*(_summed(term, limits) for term in terms))

    @step
    def outcome(self) -> Any:
        """The amplitude if there are samples, or else the estimator."""
        return self.estimator if self.samples is None else self.amplitude

    @mistake(replaces=start)
    def index_shifted(self) -> int:
        """The samples were numbered from the wrong first index."""
        return self.first_index + 1 if self.first_index != 1 else 0

    @mistake(replaces=waveform)
    def damping_ignored(self) -> Expr:
        """The decaying factor was left out, but it is part of the signal."""
        return _without_decay(self.signal, self.variable)

    @mistake(replaces=waveform)
    def sine_and_cosine_swapped(self) -> Expr:
        """Sine and cosine were confused; the derivative is by the amplitude, so the signal stays."""
        return _with_swapped_waves(self.signal)

    @mistake(replaces=in_numerator)
    def samples_not_weighted(self, x: Any, s: Any) -> Any:
        """The samples were added as they are; the chain rule weights each by the signal."""
        return x

    @mistake(replaces=in_denominator)
    def denominator_not_squared(self, x: Any, s: Any) -> Any:
        """The denominator sums the squares of the signal, not the signal."""
        return s

    @mistake(replaces=in_denominator)
    def divided_by_count(self, x: Any, s: Any) -> Any:
        """The sum was divided by the number of samples, not by the signal's energy."""
        return s**0

    @mistake(replaces=in_denominator)
    def energy_of_samples(self, x: Any, s: Any) -> Any:
        """The denominator sums the squares of the signal, not those of the samples."""
        return x**2

    @mistake(replaces=ratio)
    def divided_by_norm(self, numerator: Any, denominator: Any) -> Any:
        """The sum was divided by the signal's norm, which is only the root of its energy."""
        if isinstance(denominator, float):
            return numerator / abs(denominator) ** 0.5
        return numerator / sp.sqrt(denominator)

    @mistake(replaces=ratio)
    def half_left_over(self, numerator: Any, denominator: Any) -> Any:
        """The 2 from the derivative of the square multiplies both sums, so it cancels."""
        return numerator / (2 * denominator)


def _require_signal(signal: Expr, indices: Array, wave: Array) -> None:
    # In floating point, sin(πn) is not quite 0.
    rounding = 1e-14 * (1 + abs(indices)) if signal.has(sp.pi) else 0
    if not np.any(abs(wave) > rounding):
        raise Refusal("the signal is 0 at every sample, so they say nothing of its amplitude", input="signal")


def _require_best_fit(samples: Array, wave: Array, amplitude: Any) -> None:
    """Refuses an amplitude unless it leaves a smaller squared error than its neighbours."""
    with np.errstate(all="ignore"):
        nudge = 1e-4 * abs(samples).max() / abs(wave).max()
        own, *others = (np.sum((samples - (amplitude + k * nudge) * wave) ** 2) for k in (0, -1, 1))
    if not own <= min(others):
        message = "the amplitude that was found fails the numeric check"
        raise Refusal(message, "Scale the signal so that its values are nearer to 1.", input="signal")


@derivation
def _require_estimator(signal: Expr, variable: Expr, first: int, estimator: Expr) -> None:
    """Checks the formula on trial samples, as far as the signal is defined and of moderate size."""
    indices = first + np.arange(_TRIAL_LENGTH, dtype=float)
    count = unused_symbol("N M L", signal.free_symbols)
    for start in (0.7, 300.0):
        values: dict[Expr, Any] = {s: start * (1 + k / 7) for k, s in enumerate(by_name(signal.free_symbols))}
        wave = evaluate(signal, values | {variable: indices}) + np.zeros_like(indices)
        if (usable := np.logical_and.accumulate(abs(wave) < 1e50))[0]:
            break
    else:
        message = f"the signal is undefined at {variable} = {first}"
        raise Refusal(message, "Set 'first_index' to the index of the first sample.", input="signal")
    indices, wave = indices[usable], wave[usable]
    _require_signal(signal, indices, wave)
    samples = 2 * wave + np.cos(indices) * abs(wave).max()
    values |= {variable: indices, sp.Function("x")(variable): samples, count: len(indices)}
    values |= {total: np.sum(evaluate(total.function, values)) for total in estimator.atoms(sp.Sum)}
    _require_best_fit(samples, wave, evaluate(estimator, values))


@derivation
def _summed(term: Expr, limits: tuple[Expr, int, Expr]) -> Expr:
    index, first, last = limits
    return sp.Sum(term, limits) if term.has(index) else term * (last - first + 1)


@derivation
def _without_decay(signal: Expr, variable: Expr) -> Expr:
    kept = [factor for factor in sp.Mul.make_args(signal) if not factor.as_base_exp()[1].has(variable)]
    return sp.Mul(*kept)


@derivation
def _with_swapped_waves(signal: Expr) -> Expr:
    other = {sp.sin: sp.cos, sp.cos: sp.sin}
    return signal.xreplace({wave: other[wave.func](*wave.args) for wave in signal.atoms(sp.sin, sp.cos)})
