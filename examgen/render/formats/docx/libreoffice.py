"""Rewriting Word's equations (OMML) into forms that mean the same, and that LibreOffice shows rightly too."""

import re
import unicodedata
from contextlib import suppress
from xml.etree.ElementTree import Element, SubElement

MATH = "http://schemas.openxmlformats.org/officeDocument/2006/math"
M = f"{{{MATH}}}"

_NOTHING = "\u200b"
# LibreOffice parses an equation's text again, in which these signs and words such as "lim" are commands.
_COMMAND = re.compile(r"[()\[\]|∣‖∥⟨⟩⌊⌋⌈⌉*#&%^_\\~`!\s\u200b]|[A-Za-z]{2}")
_OPERATOR = re.compile(r"[-+=<>/±×·÷¬←-⋿⟵-⟿⨀-⫿]")
_ALPHABETS = {"script": "SCRIPT", "double-struck": "DOUBLE-STRUCK", "fraktur": "FRAKTUR"}
_WEIGHTS = {"b": "BOLD", "bi": "BOLD ITALIC"}


def make_portable(equation: Element) -> None:
    for lines in list(equation.iter(f"{M}eqArr")):
        _align_as_matrix(lines)
    for argument in list(equation.iter(f"{M}e")):
        if not len(argument):
            SubElement(SubElement(argument, f"{M}r"), f"{M}t").text = _NOTHING
    for run in equation.iter(f"{M}r"):
        _spell_alphabet(run)
    for text in equation.iter(f"{M}t"):
        text.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
    for parent in list(equation.iter()):
        _lower_primes(parent)
    for parent in list(equation.iter()):
        _protect_signs(parent)


def _align_as_matrix(lines: Element) -> None:
    """Turns lines that are aligned at & into a matrix, as LibreOffice would print the &."""
    rows = []
    for line in lines.findall(f"{M}e"):
        cells = [Element(f"{M}e")]
        for piece in line:
            if piece.findtext(f"{M}t") == "&" and piece.find(f"{M}rPr") is None:
                cells.append(Element(f"{M}e"))
            else:
                cells[-1].append(piece)
        rows.append(cells)
    if (width := max(map(len, rows))) == 1:
        return
    lines.clear()
    lines.tag = f"{M}m"
    columns = SubElement(SubElement(lines, f"{M}mPr"), f"{M}mcs")
    for index in range(width):
        column = SubElement(SubElement(columns, f"{M}mc"), f"{M}mcPr")
        SubElement(column, f"{M}count", {f"{M}val": "1"})
        SubElement(column, f"{M}mcJc", {f"{M}val": "left" if index % 2 else "right"})
    for cells in rows:
        SubElement(lines, f"{M}mr").extend([*cells, *(Element(f"{M}e") for _ in range(width - len(cells)))])


def _lower_primes(parent: Element) -> None:
    """Takes a prime out of its superscript, where it would be too small to see."""
    for piece in parent.findall(f"{M}sSup"):
        if re.fullmatch("[′″‴]+", "".join(text.text or "" for text in piece.iterfind(f"{M}sup//{M}t"))):
            index = list(parent).index(piece)
            parent[index : index + 1] = [*piece.iterfind(f"{M}e/*"), *piece.iterfind(f"{M}sup/*")]


def _spell_alphabet(run: Element) -> None:
    """Writes bold, script and blackboard letters as Unicode's own, as LibreOffice ignores those styles."""
    styles = [each.get(f"{M}val", "") for each in run.iterfind(f"{M}rPr/*")]
    known = [names[style] for names in (_ALPHABETS, _WEIGHTS) for style in styles if style in names]
    if known and run.find(f"{M}rPr/{M}nor") is None and (text := run.find(f"{M}t")) is not None:
        text.text = "".join(_in_alphabet(sign, known[0]) for sign in text.text or "")


def _in_alphabet(sign: str, alphabet: str) -> str:
    name = re.sub(r"LATIN |GREEK |LETTER ", "", unicodedata.name(sign, ""))
    # Unicode had some letters, such as ℝ, before it had whole alphabets. It has no italic digits.
    for prefix in (f"MATHEMATICAL {alphabet}", alphabet, f"MATHEMATICAL {alphabet.removesuffix(' ITALIC')}"):
        with suppress(KeyError):
            return unicodedata.lookup(f"{prefix} {name}")
    return sign


def _protect_signs(parent: Element) -> None:
    """Marks as literal what LibreOffice would take for a command, and each operator that lacks an operand."""
    pieces = [each for each in parent if not each.tag.endswith("Pr")]
    texts = ["", *(each.findtext(f"{M}t", "x") for each in pieces), ""]
    for piece, before, text, after in zip(pieces, texts, texts[1:], texts[2:], strict=False):
        has_operands = all(each.strip() and not _OPERATOR.search(each) for each in (before, after))
        if _COMMAND.search(text) or (_OPERATOR.search(text) and not has_operands):
            if (properties := piece.find(f"{M}rPr")) is None:
                piece.insert(0, properties := Element(f"{M}rPr"))
            properties.insert(0, Element(f"{M}lit"))
