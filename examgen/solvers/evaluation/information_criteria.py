"""AIC, BIC and their kin, which charge a model for its parameters."""

from typing import Annotated, Literal

import numpy as np

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.dependent_inputs import only_with
from examgen.solvers.forms import require_one_form, require_with
from examgen.solvers.inputs import (
    ONE_OR_MORE,
    Array,
    Counts,
    Label,
    Labels,
    Positive,
    PositiveCount,
    PositiveVector,
    require_same_length,
)
from examgen.solvers.mathematics.matrices import Point
from examgen.solvers.mathematics.ties import choose_highest


class InformationCriteria(Solver, name="information-criteria", result="selected"):
    """AIC, BIC, Mallows's Cp and the adjusted R² of several models, and the one that is selected.

    AIC is −2 ln L + 2k and BIC is −2 ln L + k ln n, and lower is better. From residual sums of squares,
    −2 ln L is n ln(RSS / n), or RSS / σ² if the noise variance is given: constants are left out.

    Also called: Akaike information criterion, Bayesian information criterion, Schwarz criterion, AICc, MDL,
    Mallows Cp, adjusted R squared, penalised likelihood, model selection
    """

    parameters: Annotated[Counts, ONE_OR_MORE]
    """The number k of free parameters of each model."""
    log_likelihoods: Point | None = None
    """Each model's greatest log-likelihood."""
    rss: Annotated[PositiveVector, ONE_OR_MORE] | None = None
    """Or its residual sum of squares."""
    examples: PositiveCount | None = None
    """The number n of examples."""
    noise_variance: Positive | None = None
    """σ², if it is known or estimated from the full model."""
    tss: Positive | None = None
    """The total sum of squares, for the adjusted R². There, k includes the intercept."""
    form: Literal["deviance", "likelihood"] = "deviance"
    """`likelihood` multiplies AIC and BIC by −½, as in ln L − (k/2) ln n, so that higher is better."""
    criterion: Literal["aic", "aicc", "bic", "cp", "adjusted_r2"] = "bic"
    """The step that selects the model."""
    models: Labels | None = None
    """The models' names. By default they count from 0."""
    break_ties: bool = False
    """Whether the text says that the first of equally good models is taken."""

    dependent_inputs = (only_with("noise_variance tss", "rss"),)

    among = {"selected": "names"}
    example = {"log_likelihoods": [-120, -114, -113], "parameters": [2, 4, 7], "examples": 50}

    def check(self) -> None:
        require_one_form(self, "log_likelihoods", "rss")
        require_with(self, "rss", "examples")
        require_same_length(
            parameters=self.parameters, log_likelihoods=self.log_likelihoods, rss=self.rss, models=self.models
        )
        if getattr(self, self.criterion) is None:
            needs = {
                "bic": "'examples'",
                "cp": "'rss' and 'noise_variance'",
                "adjusted_r2": "'rss', 'tss' and n above k",
            }
            message = f"the criterion {self.criterion} needs {needs.get(self.criterion, 'n above k + 1')}"
            raise Refusal(message, "Add that, or change 'criterion'.", input="criterion")

    @step
    def names(self) -> list[Label]:
        """What the models are called."""
        return self.models or list(range(len(self.parameters)))

    @step
    def deviances(self) -> Array:
        """−2 ln L."""
        if self.rss is None or not self.examples:
            return -2 * np.asarray(self.log_likelihoods)
        return (
            self.rss / self.noise_variance
            if self.noise_variance
            else self.examples * np.log(self.rss / self.examples)
        )

    def penalised(self, penalties: Array) -> Array:
        return (self.deviances + penalties) * (1 if self.form == "deviance" else -0.5)

    @step
    def aic(self) -> Array:
        """Akaike's criterion."""
        return self.penalised(2 * self.parameters)

    @step
    def aicc(self) -> Array | None:
        """AIC for small samples, with the penalty 2kn / (n − k − 1)."""
        n, k = self.examples or 0, self.parameters
        return self.penalised(2 * k * n / (n - k - 1)) if n > k.max() + 1 else None

    @step
    def bic(self) -> Array | None:
        """The Bayesian criterion."""
        return self.penalised(self.parameters * np.log(float(self.examples))) if self.examples else None

    @step
    def cp(self) -> Array | None:
        """(RSS + 2kσ²) / n."""
        if self.rss is None or not (self.noise_variance and self.examples):
            return None
        return (self.rss + 2 * self.parameters * self.noise_variance) / self.examples

    @step
    def adjusted_r2(self) -> Array | None:
        """1 − (RSS / (n − k)) / (TSS / (n − 1)). Higher is better."""
        if self.rss is None or not self.tss or (n := self.examples or 0) <= self.parameters.max():
            return None
        return 1 - self.rss / (n - self.parameters) / (self.tss / (n - 1))

    @step
    def higher_is_better(self) -> bool:
        """Whether the highest value of the criterion wins."""
        return self.criterion == "adjusted_r2" or (self.form == "likelihood" and self.criterion != "cp")

    @step
    def selected(self) -> Label:
        """The best model by the criterion."""
        scores = getattr(self, self.criterion) * (1 if self.higher_is_better else -1)
        return choose_highest(self.names, scores, "the models {} are equally good", self.break_ties)

    @mistake(replaces=deviances)
    def factor_two_lost(self) -> Array:
        """The log-likelihood counted only half as much as it should, beside the penalty."""
        return np.asarray(self.right("deviances") / 2)

    @mistake(replaces=penalised)
    def penalty_left_out(self, penalties: Array) -> Array:
        """Only the fit was compared, which always favours the largest model; add the penalty."""
        return np.asarray(self.right("penalised", 0 * penalties))

    @mistake(replaces=higher_is_better)
    def wrong_direction(self) -> bool:
        """The worst model was taken; check whether high or low values are good in this form."""
        return not self.right("higher_is_better")

    @mistake(replaces=bic)
    def aic_for_bic(self) -> Array:
        r"""This is AIC; BIC charges $\ln n$ for each parameter where AIC charges 2."""
        return self.aic
