"""An author's formula as LaTeX that typesets it and does nothing else."""

import re
from functools import lru_cache

from examgen.render.formats.tex.characters import in_formula
from examgen.render.shared.portable_latex import for_amsmath
from examgen.render.shared.unprintable import UnprintableError
from examgen.text.math.mathml import is_known_command, to_mathml
from examgen.text.math.spans import COMMAND

_INDICATOR = re.compile(r"\\mathbb\s*(?:1|\{\s*1\s*\})")
# These fonts hold other signs where the small letters and digits would be.
_CAPITALS_ONLY = re.compile(r"\\math(?:bb|cal|scr)\s*(?:\{[A-Z\s]*[a-z\d]|(?<![a-z] )\d| [a-z])")
_ROW_BEFORE_BRACKET = re.compile(
    r"(\\\\|\\begin\{(?:aligned|gathered)\})(?=\s*[*\[](?!\s*-?[\d.]+\s*[a-z]{2}\s*\]))"
)


@lru_cache(maxsize=4096)
def formula(latex: str) -> str:
    to_mathml(latex)
    written = _INDICATOR.sub(r"\\mathrm{1\\mkern-4.5mu l}", for_amsmath(latex))
    # Each command is looked up alone, as a formula's check does not read every argument.
    for token in COMMAND.findall(written):
        if not is_known_command(token[1:]):
            raise UnprintableError(f"this format cannot use {token}", token)
    if "^^" in written:  # TeX reads ^^5c as a backslash.
        raise UnprintableError("this format cannot use ^^", "^^")
    if found := _CAPITALS_ONLY.search(written):
        raise UnprintableError(f"LaTeX has only capital letters for {found[0].split('{')[0]}", found[0])
    return in_formula(_ROW_BEFORE_BRACKET.sub(r"\1{}", written))
