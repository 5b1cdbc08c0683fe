"""LaTeX formulas as MathML. What cannot be typeset rightly is an error."""

import re
from functools import cache, lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING

from examgen import limits
from examgen.errors import ExamgenError

if TYPE_CHECKING:
    from math_core import LatexToMathML

_MACROS = {"substack": r"\begin{subarray}{c}#1\end{subarray}", "mbox": r"\text{#1}", "ensuremath": "#1"}
_TEXT_ONLY_COMMANDS = {
    "emph",
    "item",
    "section",
    "includegraphics",
    "verb",
    "newline",
    "noindent",
    "footnote",
}
_SIGN = re.compile(
    r"\\(?:begin|end)\s*\{[^{}]*\}|\\\\\*?(?:\s*\[\s*-?[\d.]+\s*[a-z]{2}\s*\])?|\\.|%", re.DOTALL
)
_NESTING = re.compile(r"(\{|\\(?:left|begin)\b)|(\}|\\(?:right|end)\b)|\\.")
_TEXT_START = re.compile(r"\\(?:text[a-z]*|mbox)\s*\{")
_TEXT_SIGN = re.compile(r"\\.|[{}$]", re.DOTALL)
_RESPELT = {
    r"\begin{split}": r"\begin{aligned}",
    r"\end{split}": r"\end{aligned}",
    r"\begin{smallmatrix}": r"\begin{subarray}{cccccccccccc}",
    r"\end{smallmatrix}": r"\end{subarray}",
}
_ENTITIES = {"&ApplyFunction;": "\u2061", "&InvisibleTimes;": "\u2062", "&nbsp;": "\u00a0"}


class FormulaError(ExamgenError):
    """Bad LaTeX. `formula` is its source, by which the caller can find its line."""

    def __init__(self, message: str, fix: str = "", formula: str = "") -> None:
        shown = " ".join(formula.split())
        super().__init__(f"{message}, in: {shown[:200]}" if shown else message, fix)
        self.formula = formula


@lru_cache(maxsize=4096)
def to_mathml(latex: str, *, display: bool = False) -> str:
    """Returns a `<math>` element that is well-formed as HTML and as XML. It has no `xmlns`."""
    from math_core import LatexError

    try:
        mathml = _converter().convert_with_local_state(_prepared(latex), displaystyle=display)
    except LatexError as error:
        reason = re.sub(r"^[\d:]+\s*", "", str(error).strip()).rstrip(".")
        fix = "Correct the formula. It may use the math commands of LaTeX, amsmath and amssymb."
        if "unknown command" in reason.lower():
            fix += r" Define your own under `macros`, with \newcommand."
        raise FormulaError(f"bad LaTeX ({reason[:1].lower()}{reason[1:]})", fix, latex) from None
    if "<a href" in mathml:
        raise FormulaError(
            "equations cannot refer to each other", r"Name one with \tag{1}, and write (1).", latex
        )
    for entity, character in _ENTITIES.items():
        mathml = mathml.replace(entity, character)
    return mathml


def is_command(name: str) -> bool:
    """Returns whether a backslash and this name in prose is LaTeX, rather than a piece of a Windows path."""
    try:
        to_mathml("\\" + name)
    except FormulaError:
        return name in _TEXT_ONLY_COMMANDS or is_known_command(name)
    return len(name) > 1


@lru_cache(maxsize=1024)
def is_known_command(name: str) -> bool:
    """Returns whether formulas have this command, with whatever arguments."""
    try:
        to_mathml("\\" + name)
    except FormulaError as error:
        return "unknown command" not in str(error)
    return True


@cache
def _converter() -> "LatexToMathML":
    from math_core import LatexToMathML

    return LatexToMathML(macros=_MACROS, allow_unreliable_rendering=True, fancy_error=False)


def _prepared(latex: str) -> str:
    """Rewrites what math-core lacks, and refuses what it would print wrongly."""
    # math-core recurses without a bound, and its overflow ends the process.
    if len(latex) > 2 * limits.FORMULA_DEPTH:
        levels = accumulate(bool(opens) - bool(closes) for opens, closes in _NESTING.findall(latex))
        if max(levels, default=0) > limits.FORMULA_DEPTH:
            raise FormulaError(f"a formula is nested more than {limits.FORMULA_DEPTH} levels deep", "", latex)
    depth = 0
    has_substack = r"\substack" in latex

    def rewrite(match: re.Match[str]) -> str:
        nonlocal depth
        sign = match[0]
        if sign == "%":
            raise FormulaError("% would hide the rest of the formula", r"Write \% for a percent sign.", latex)
        if sign.startswith("\\\\"):
            if not depth and not has_substack:
                fix = r"Put the lines between \begin{aligned} and \end{aligned}."
                raise FormulaError(r"\\ breaks no line outside an environment", fix, latex)
            return "\\\\"
        depth += sign.startswith(r"\begin") - sign.startswith(r"\end")
        return _RESPELT.get(sign, sign)

    rewritten = _SIGN.sub(rewrite, latex)
    return _math_out_of_text(rewritten) if "$" in rewritten else rewritten


def _math_out_of_text(latex: str) -> str:
    r"""Turns `\text{if $x$ then}` into `{\text{if }{x}\text{ then}}`."""
    start = _TEXT_START.search(latex)
    if not start:
        return latex
    done, position, depth, in_math = latex[: start.start()] + "{" + start[0], start.end(), 1, False
    for sign in _TEXT_SIGN.finditer(latex, position):
        depth += (sign[0] == "{") - (sign[0] == "}")
        if depth == 0 and not in_math:
            return done + latex[position : sign.end()] + "}" + _math_out_of_text(latex[sign.end() :])
        if sign[0] == "$" and depth == 1:
            done += latex[position : sign.start()] + "}" + (start[0] if in_math else "{")
            position, in_math = sign.end(), not in_math
    return latex
