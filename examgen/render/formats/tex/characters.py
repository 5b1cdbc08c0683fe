"""Unicode as pdfLaTeX can print it without further fonts."""

import re
import unicodedata
from functools import cache
from html import unescape

from examgen.render.shared.unprintable import UnprintableError
from examgen.text import greek
from examgen.text.math.mathml import to_mathml

# What LaTeX's own UTF-8 support prints in the T1 encoding.
_NATIVE = "\n\t -~\xa0-ĥĨ-ķĹ-ľŁ-ňŊ-ťŨ-žǍ-ǔǦ-ǫǴǵȘ-țȲȳḂḃḍḞ-ḡḥḰḱḷṃṅṇṛṣṭẎ-ẑẞỲỳ‐-—‘-‚“-„†-•…‰‹›€℃№™"
_FOREIGN = re.compile(f"[^{_NATIVE}]")
_NOT_ASCII = re.compile(r"([_^]\s*)?([^\x00-\x7f])")
_SUPERSCRIPTS = re.compile("[⁰¹²³⁴-⁹⁺⁻⁼⁽⁾ⁿⁱᵀ]+")
_SUBSCRIPTS = re.compile("[₀-₎ₐₑₒₓₕ-ₜᵢⱼ]+")
_COMMANDS = """
    le ge ne approx sim simeq cong equiv propto ll gg prec succ preceq succeq
    triangleq coloneqq pm mp times div cdot circ ast star odot oplus otimes in notin ni subset subseteq
    supset supseteq cup cap setminus emptyset forall exists neg land lor top perp mid parallel infty partial
    nabla ell hbar sum prod int surd rightarrow leftarrow leftrightarrow uparrow downarrow Rightarrow
    Leftarrow Leftrightarrow mapsto longrightarrow Longrightarrow Longleftrightarrow langle rangle lfloor
    rfloor lceil rceil Vert cdots vdots ddots checkmark square blacksquare triangle blacktriangle lozenge
    bigstar angle therefore
"""
_BY_HAND = {
    "−": "-",
    "·": r"\cdot",
    "µ": r"\mu",
    "∆": r"\Delta",
    "⊥": r"\perp",
    "∅": r"\emptyset",
    "√": r"\surd",
    "°": r"{}^{\circ}",
    "′": r"{}^{\prime}",
    "…": r"\ldots",
    "○": r"\circ",
    "●": r"\bullet",
    "✗": r"\times",
    "ο": "o",
    "\u2009": r"\,",
    "\u202f": r"\,",
    "\u200b": "{}",
    "\u2060": "{}",
    **{sign: rf"\mathrm{{{latin}}}" for sign, latin in zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧ", "ABEZHIKMNOPTX", strict=True)},
    **{sign: rf"\mathbb{{{letter}}}" for sign, letter in zip("ℝℕℤℚℂℙ𝔼𝕍", "RNZQCPEV", strict=True)},
}


@cache
def _symbols() -> dict[str, str]:
    """Returns the LaTeX math command for each Unicode sign."""
    names = [*greek.COMMANDS, *_COMMANDS.split()]
    signs = {unescape(re.sub("<[^>]*>", "", to_mathml("\\" + name)))[0]: "\\" + name for name in names}
    return signs | _BY_HAND


def printable(document: str) -> str:
    """Spells out the signs that pdfLaTeX has only in math, and refuses those that it lacks."""
    document = unicodedata.normalize("NFC", document)
    if not _FOREIGN.search(document):
        return document
    document = _with_scripts(document, r"\ensuremath{{}%s}")
    return _FOREIGN.sub(lambda sign: rf"\ensuremath{{{_spelling(sign[0])}}}", document)


def in_formula(latex: str) -> str:
    r"""Returns a formula with its Unicode signs spelt as commands that also work inside `\text`."""

    def spelt(match: re.Match[str]) -> str:
        script, sign = match[1] or "", match[2]
        written = rf"\ensuremath{{{_symbols()[sign]}}}" if sign in _symbols() else rf"\text{{{sign}}}"
        return f"{script}{{{written}}}" if script else written

    return _NOT_ASCII.sub(spelt, _with_scripts(unicodedata.normalize("NFC", latex), r"\ensuremath{%s}"))


def _with_scripts(text: str, around: str) -> str:
    for mark, pattern in (("^", _SUPERSCRIPTS), ("_", _SUBSCRIPTS)):
        for run in sorted(set(pattern.findall(text)), key=len, reverse=True):
            plain = unicodedata.normalize("NFKC", run).replace("−", "-")
            text = text.replace(run, around % f"{mark}{{{plain}}}")
    return text


def _spelling(sign: str) -> str:
    if sign not in _symbols():
        raise UnprintableError(f"pdfLaTeX has no font for '{sign}' (U+{ord(sign):04X})", sign)
    return _symbols()[sign]
