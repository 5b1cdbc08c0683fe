"""Presentation MathML as LaTeX."""

import re

from bs4 import Tag

from examgen.importing.items import NoEquivalent
from examgen.text.values import latex_text

_LAYOUTS = {
    "msup": "{{{0}}}^{{{1}}}",
    "msub": "{{{0}}}_{{{1}}}",
    "msubsup": "{{{0}}}_{{{1}}}^{{{2}}}",
    "munderover": r"\mathop{{{0}}}\limits_{{{1}}}^{{{2}}}",
    "munder": r"\underset{{{1}}}{{{0}}}",
    "mover": r"\overset{{{1}}}{{{0}}}",
    "mfrac": r"\frac{{{0}}}{{{1}}}",
    "mroot": r"\sqrt[{1}]{{{0}}}",
}
_ACCENTS = {
    "^": "hat",
    "ˆ": "hat",
    "¯": "bar",
    "‾": "bar",
    "~": "tilde",
    "˜": "tilde",
    "→": "vec",
    "˙": "dot",
}
_ROWS = {"math", "mrow", "mstyle", "mpadded", "mtd"}
_SIGNS = {sign: f"\\{sign}" for sign in "{}%#&$_"} | {"\\": r"\backslash ", "~": r"\sim ", "^": r"\wedge "}
_INVISIBLE = re.compile("[\u2061-\u2064]")


def latex_of(element: Tag) -> str:
    """Returns the LaTeX that a formula carries with it, or else LaTeX that prints the same."""
    if source := element.find("annotation", encoding=re.compile("tex", re.IGNORECASE)):
        return source.get_text()
    return _latex(element)


def _latex(element: Tag) -> str:
    name, children = element.name, element.find_all(recursive=False)
    if name in ("mi", "mn", "mo", "mtext", "mspace"):
        return _token(element)
    if name == "semantics" and children:
        return _latex(children[0])
    inner = [_latex(child) for child in children]
    if name == "mover" and len(inner) == 2 and (accent := _ACCENTS.get(children[1].get_text().strip())):
        return rf"\{accent}{{{inner[0]}}}"
    if name == "mfrac" and len(inner) == 2 and re.fullmatch(r"0[a-z]*", str(element.get("linethickness"))):
        return rf"\genfrac{{}}{{}}{{0pt}}{{}}{{{inner[0]}}}{{{inner[1]}}}"
    if name in _LAYOUTS and len(inner) == (3 if "{2}" in _LAYOUTS[name] else 2):
        return _LAYOUTS[name].format(*inner)
    if name == "mfenced":
        left, right = (_escaped(str(element.get(*end))) or "." for end in (("open", "("), ("close", ")")))
        return rf"\left{left} {str(element.get('separators', ','))[:1].join(inner)} \right{right}"
    if name == "mtable":
        return r"\begin{matrix}" + r" \\ ".join(inner) + r"\end{matrix}"
    if name == "msqrt":
        return rf"\sqrt{{{' '.join(inner)}}}"
    if name == "mtr" or name in _ROWS:
        return (" & " if name == "mtr" else " ").join(inner)
    raise NoEquivalent(f"a formula has MathML's <{name}>, which cannot be turned into LaTeX")


def _token(element: Tag) -> str:
    text = _INVISIBLE.sub("", element.get_text())
    if element.name == "mtext":
        return rf"\text{{{latex_text(text)}}}"
    if element.name == "mspace":
        return r"\,"
    text = _escaped(text.strip())
    if "bold" in str(element.get("mathvariant")):
        return rf"\boldsymbol{{{text}}}"
    if element.get("mathvariant") == "double-struck":
        return rf"\mathbb{{{text}}}"
    return rf"\operatorname{{{text}}}" if len(text) > 1 and text.isalpha() else text


def _escaped(text: str) -> str:
    return "".join(_SIGNS.get(sign, sign) for sign in text)
