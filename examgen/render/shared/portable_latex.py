"""Formulas respelt for the programs that typeset them later: MathJax in a learning platform, and TeX."""

import re
from collections.abc import Mapping

from examgen.render.shared.unprintable import UnprintableError
from examgen.text.math.spans import COMMAND

_RESPELT = re.compile(rf"({COMMAND.pattern}|[*<>~|])(?=([A-Za-z]?))")

# Our own typesetter knows these, and neither amsmath nor MathJax does.
_UNCOMMON = {
    r"\R": r"\mathbb{R}",
    r"\N": r"\mathbb{N}",
    r"\Z": r"\mathbb{Z}",
    r"\argmax": r"\operatorname*{arg\,max}",
    r"\argmin": r"\operatorname*{arg\,min}",
    r"\plim": r"\operatorname*{plim}",
    r"\erf": r"\operatorname{erf}",
    r"\erfc": r"\operatorname{erfc}",
    r"\Beta": r"\mathrm{B}",
    r"\degree": r"{}^{\circ}",
    r"\eqdef": r"\overset{\text{def}}{=}",
    r"\symbf": r"\boldsymbol",
    r"\bold": r"\mathbf",
    r"\colonequals": r"\mathrel{:=}",
    r"\lang": r"\langle",
    r"\rang": r"\rangle",
    r"\isin": r"\in",
    r"\omicron": "o",
    r"\lt": "<",
    r"\gt": ">",
}
_FOR_MATHJAX = _UNCOMMON | {
    r"\bm": r"\boldsymbol",
    r"\coloneqq": r"\mathrel{:=}",
    r"\coloneq": r"\mathrel{:=}",
    r"\eqqcolon": r"\mathrel{=:}",
    r"\dag": r"\dagger",
    r"\ddag": r"\ddagger",
    r"\medspace": r"\:",
    r"\thickspace": r"\;",
    r"\lparen": "(",
    r"\rparen": ")",
    r"\emph": r"\textit",
    r"\textsc": r"\text",
    # Moodle takes an unpaired brace to open a group, and shows the HTML tags up to the next one.
    r"\{": r"\lbrace",
    r"\}": r"\rbrace",
    # Without the space, a row that starts with a bracket reads as the start of a formula.
    "\\\\": "\\\\ ",
}
# Our own typesetter knows these too. They define or number things, or need a package that is not loaded.
_UNKNOWN_TO_BOTH = """
    def gdef global let newcommand renewcommand providecommand begingroup endgroup label eqref tag Bra
    Braket Darr Harr Iota Ket Larr Mu Rarr Set Uarr VDash Zeta alef angl arceq awint bigcupdot bigsqcap bra
    braket bull ch cirfnint coloncolon coloncolonapprox coloncolonequals cotg dArr darr dotsminusdots
    equalscolon fcmp fint hArr harr hdashline imageof intBar intbar intclockwise kernelcontraction ket
    lAngle lArr lBrace larr llangle llparenthesis measeq minuscolon nequiv ngtrless ngtrsim nlesssim nsubset
    nsupset oiiint oiint ointctrclockwise origof overleftharpoon overparen overrightharpoon questeq rAngle
    rArr rBrace rarr rrangle rrparenthesis sect set sh sout stareq sub sube sumint supe tg uArr uarr
    underparen varointclockwise veeeq vertoverlay wedgeq widecheck xlongequal xtofrom xtwoheadleftarrow
    xtwoheadrightarrow
"""
_UNKNOWN_TO_MATHJAX = """
    AA AE Colonapprox Colondash Coloneq Coloneqq Colonsim Dashcolon Eqcolon Eqqcolon H L O OE P Simcolon aa
    ae approxcolon bigtimes c colonapprox colondash colonsim copyright cramped dashcolon dblcolon
    displaylimits empty eqcolon footnotesize i j l lq mathsterling o oe operatornamewithlimits overbracket
    pounds prescript r raisebox ratio real relax rq simcolon ss textasciicircum textasciitilde textbackslash
    textbar textbardbl textbraceleft textbraceright textdagger textdaggerdbl textdegree textdollar
    textellipsis textemdash textendash textgreater textless textquotedblleft textquotedblright textquoteleft
    textquoteright textregistered textsterling textunderscore textyen th u underbar underbracket v
    vcentcolon xLeftarrow xLeftrightarrow xRightarrow xhookleftarrow xhookrightarrow xleftharpoondown
    xleftharpoonup xleftrightarrow xleftrightharpoons xrightharpoondown xrightharpoonup xrightleftharpoons
"""
_REFUSED = {"\\" + name for name in _UNKNOWN_TO_BOTH.split()}
_REFUSED_BY_MATHJAX = _REFUSED | {"\\" + name for name in _UNKNOWN_TO_MATHJAX.split()}
_ENVIRONMENTS = {
    "align": "aligned",
    "split": "aligned",
    "gather": "gathered",
    "equation": "gathered",
    "multline": "gathered",
    "darray": "array",
    "dcases": "cases",
}
_ROW_GAP = re.compile(r"\\\\\*?\s*\[\s*-?[\d.]+\s*[a-z]{2}\s*\]")
_ENVIRONMENT = re.compile(r"\\(begin|end)\s*\{([A-Za-z]+)\*?\}")
_TEXT = re.compile(r"(\\(?:text[a-z]{0,2}|mbox))\s*\{((?:[^{}\\$]|\\.|\$[^$]*\$)*)\}")
_NOT_TEXT = re.compile(r"(\$[^$]*\$|\\[_%&#${},;!]|[<>|*])")


def respell(latex: str, spellings: Mapping[str, str]) -> str:
    """Replaces commands and signs, on one line, with a space where a command would run into a letter."""

    def spelt(found: re.Match[str]) -> str:
        if (spelling := spellings.get(found[1])) is None:
            return found[1]
        left = " " if spelling[0].isalpha() else ""
        right = " " if found[2] and spelling[-1].isalpha() else ""
        return left + spelling + right

    return _RESPELT.sub(spelt, " ".join(latex.split()) + (" " if latex.endswith(" ") else ""))


def for_amsmath(latex: str) -> str:
    return respell(_checked(latex, _REFUSED), _UNCOMMON)


def for_mathjax(latex: str) -> str:
    if not _RESPELT.search(latex):
        return " ".join(latex.split())
    latex = _ROW_GAP.sub(r"\\\\", _checked(latex, _REFUSED_BY_MATHJAX))
    if "rcases}" in latex:
        raise UnprintableError("this format cannot use rcases", "rcases}")
    return respell(_TEXT.sub(_plain_text_only, latex), _FOR_MATHJAX)


def _checked(latex: str, refused: set[str]) -> str:
    """Refuses those commands, and renames environments such as `align` to ones that fit in a formula."""
    if found := refused.intersection(COMMAND.findall(latex)):
        raise UnprintableError(f"this format cannot use {min(found)}", min(found))
    return _ENVIRONMENT.sub(lambda found: rf"\{found[1]}{{{_ENVIRONMENTS.get(found[2], found[2])}}}", latex)


def _plain_text_only(text: re.Match[str]) -> str:
    r"""Moves signs out of `\text`, where MathJax prints `\_` with its backslash or not, by its version."""
    command, pieces = text[1], _NOT_TEXT.split(text[2])
    if len(pieces) == 1:
        return text[0]
    written = (
        "{" + (piece[1:-1] if piece.startswith("$") else piece) + "}"
        if index % 2
        else f"{command}{{{piece}}}"
        for index, piece in enumerate(pieces)
        if piece
    )
    return "{" + "".join(written) + "}"
