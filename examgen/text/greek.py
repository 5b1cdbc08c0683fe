"""The Greek letters, under the names that LaTeX gives them."""

_SMALL = {
    "α": "alpha", "β": "beta", "γ": "gamma", "δ": "delta", "ε": "epsilon", "ζ": "zeta", "η": "eta",
    "θ": "theta", "ι": "iota", "κ": "kappa", "λ": "lambda", "μ": "mu", "ν": "nu", "ξ": "xi", "ο": "omicron",
    "π": "pi", "ρ": "rho", "σ": "sigma", "τ": "tau", "υ": "upsilon", "φ": "phi", "χ": "chi", "ψ": "psi",
    "ω": "omega",
}  # fmt: skip

NAMES = _SMALL | {letter.upper(): name.capitalize() for letter, name in _SMALL.items()}
SMALL_COMMANDS = (*_SMALL.values(), *(f"var{NAMES[letter]}" for letter in "εθπρσφ"))
COMMANDS = (*SMALL_COMMANDS, *(NAMES[letter] for letter in "ΓΔΘΛΞΠΣΥΦΨΩ"))
"""The other capitals look like Latin letters, and have no command."""
