"""Large problems for the solvers of Gaussian distributions."""

from problems import large


@large("gaussian-mle")
def many_rows(rng):
    return {"X": rng.normal(size=(60, 20)).round(1)}
