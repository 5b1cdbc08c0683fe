"""LaTeX formulas as one line of plain Unicode, for terminals and screen readers."""

import re
import unicodedata
from functools import lru_cache
from xml.etree.ElementTree import Element, fromstring

from examgen.text.math.mathml import to_mathml
from examgen.text.math.pieces import BARS, CLOSING, OPENING, SUMS, Kind, Piece, as_operand, joined

SUPERSCRIPTS = dict(
    zip(
        "0123456789+−=()abcdefghijklmnoprstuvwxyzDKLMNT⊤⊺∘′″‴*∗⋆†",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴰᴷᴸᴹᴺᵀᵀᵀ°′″‴***†",
        strict=True,
    )
)
SUBSCRIPTS = dict(zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True))
_ACCENTS = {
    "ˆ^\u0302": ("\u0302", "hat"),
    "¯‾\u0304\u0305\u0332": ("\u0304", "bar"),
    "˜~\u0303": ("\u0303", "tilde"),
    "→\u20d7": ("\u20d7", "vec"),
    "˙\u0307": ("\u0307", "dot"),
    "¨\u0308": ("\u0308", "ddot"),
    "ˇ\u030c": ("\u030c", "check"),
    "˘\u0306": ("\u0306", "breve"),
}
_BRACES = "⏞⏟⎴⎵⏜⏝"
_UNSPACED = "/.!′″‴…⋯⋮⋱%∂∇¬∀∃°'"
_UNSEEN = dict.fromkeys(map(ord, "\u2061\u2062\u2063\u2064\u200b\ufe00\ufe01"))
_PLAINER = str.maketrans("⋅∣∖\u00a0", "·|∖ ") | _UNSEEN
# Few terminals have the bold and script alphabets. An indicator must not turn into the number 1.
_STYLED = re.compile("[\U0001d400-\U0001d7cd]")


@lru_cache(maxsize=8192)
def to_unicode(latex: str) -> str:
    return LineWriter().write(latex)


class LineWriter:
    """Writes a formula in one line, with brackets wherever the line would be ambiguous."""

    def write(self, latex: str) -> str:
        return self.piece(fromstring(to_mathml(latex))).text

    def piece(self, element: Element) -> Piece:
        return joined(self.pieces(element))

    def pieces(self, element: Element) -> list[Piece]:
        match element.tag:
            case "mi" | "mn" | "mtext" | "ms":
                text = self.token(element)
                return [Piece(text, "space" if text.isspace() else "sign" if text in _UNSPACED else "atom")]
            case "mo":
                return _operator(element)
            case "mspace":
                width = element.get("width", "-")
                return [] if width[0] == "-" else [Piece("  " if width[0] in "123456789" else " ", "space")]
            case "mphantom":
                return [Piece(" ", "space")]
            case "mfrac":
                return [self._fraction(element)]
            case "msqrt":
                radicand = self._row(element)
                has_power = radicand.text[-1:] in SUPERSCRIPTS.values() or "^" in radicand.text
                return [Piece("√" + (f"({radicand.text})" if has_power else as_operand(radicand)), "product")]
            case "mroot":
                degree = self.script(element[1], raised=True)
                base = self.piece(element[0])
                if degree.startswith("^"):
                    return [Piece(f"{as_operand(base)}^(1/{as_operand(self.piece(element[1]))})", "atom")]
                return [Piece(f"({degree}√{as_operand(base)})", "group")]
            case "msub" | "msup" | "msubsup" | "munder" | "mover" | "munderover":
                return self._scripted(element)
            case "mtable":
                return [self.table(element, "", "")]
            case "menclose" if "strike" in element.get("notation", ""):
                return [Piece("".join(c + "\u0336" for c in self._row(element).text), "product")]
        tags = [child.tag for child in element]
        if tags == ["mo", "mtable", "mo"]:
            opening, closing = ((element[n].text or "").translate(_UNSEEN) for n in (0, 2))
            return [self.table(element[1], opening, closing)]
        if tags == ["mo", "mfrac", "mo"] and element[1].get("linethickness") == "0":
            top, bottom = (as_operand(self.piece(each)) for each in element[1])
            return [Piece(f"({top} choose {bottom})", "group")]
        found = self._children(element)
        is_fenced = len(found) > 1 and tags[0] == tags[-1] == "mo" and not element[0].attrib
        if is_fenced and found[0].text in BARS and found[0].text == found[-1].text:
            return [Piece(found[0].text + joined(found[1:-1]).text + found[-1].text, "group")]
        return found

    def _children(self, element: Element) -> list[Piece]:
        found: list[Piece] = []
        for child in element:
            if child.tag == "mo" and child.text == "\u2061" and found:
                found[-1] = Piece(found[-1].text, "name")
            elif (
                child.tag == "mo"
                and child.get("lspace") == "0"
                and re.fullmatch("[a-z]{2,}", child.text or "")
            ):
                found.append(
                    Piece(child.text or "", "name")
                )  # as a function's name arrives in an aligned cell
            else:
                found += self.pieces(child)
        return found

    def _row(self, element: Element) -> Piece:
        return joined(self._children(element))

    def token(self, element: Element) -> str:
        text = "".join(element.itertext()).translate(_PLAINER)
        return _STYLED.sub(lambda letter: unicodedata.normalize("NFKC", letter[0]), text)

    def _fraction(self, element: Element) -> Piece:
        top, bottom = map(self.piece, element)
        if element.get("linethickness") == "0":
            return Piece(f"{top.text}; {bottom.text}", "sum")
        numerator = top.text if top.kind == "product" else as_operand(top)
        is_derivative = numerator[:1] in "∂" and bottom.kind == "product" and bottom.text.count("∂") == 1
        is_root = bottom.kind == "product" and re.fullmatch(r"√[\w.]+", bottom.text)
        return Piece(
            f"{numerator}/{bottom.text if is_derivative or is_root else as_operand(bottom)}", "fraction"
        )

    def _scripted(self, element: Element) -> list[Piece]:
        inner = self.pieces(element[0])
        base, mark = joined(inner), element[1].text or ""
        if element.tag in ("mover", "munder") and element[1].tag == "mo":
            if mark in _BRACES or element.get("accentunder"):
                return [Piece(as_operand(base), "group") if mark in _BRACES else base]
            if element.get("accent"):
                return [self.accented(base, mark)]
        below = element[1] if element.tag in ("msub", "msubsup", "munder", "munderover") else None
        above = element[-1] if element.tag in ("msup", "msubsup", "mover", "munderover") else None
        is_braced = len(element[0]) == 2 and (element[0][1].text or "?") in _BRACES
        if not any(self.piece(each).text.strip() for each in element[1:]):
            return inner
        if is_braced or (base.kind == "operator" and element.tag[:2] != "ms"):
            note = ", ".join(self.piece(each).text for each in element[1:])
            return [Piece(f"{base.text}[{note}]", "product" if is_braced else "operator")]
        lower = "" if below is None else self.script(below, raised=False)
        upper = "" if above is None else self.script(above, raised=True)
        # σ²_θ, since σ_θ² would square the θ.
        scripts = upper + lower if lower[:1] == "_" and upper[:1] != "^" else lower + upper
        if len(inner) == 1 and base.kind in ("close", "sign", "name", "operator"):
            return [Piece(base.text + scripts, base.kind)]
        is_power = element[0].tag in ("msup", "msubsup") or base.text[-1:] in "⁰¹²³⁴⁵⁶⁷⁸⁹"
        text = base.text and (f"({base.text})" if upper and is_power else as_operand(base))
        return [Piece(self.attached(text, scripts), "atom")]

    def attached(self, base: str, scripts: str) -> str:
        return base + scripts

    def accented(self, base: Piece, mark: str) -> Piece:
        combining, name = next((v for k, v in _ACCENTS.items() if mark in k), (mark, "accent"))
        if sum(map(str.isalnum, base.text.rstrip("".join(SUBSCRIPTS.values())))) == 1 and base.kind == "atom":
            return Piece(re.sub(r"\w", lambda letter: letter[0] + combining, base.text, count=1), "atom")
        return Piece(f"{name}({base.text})", "atom")

    def script(self, element: Element, *, raised: bool) -> str:
        piece = self.piece(element)
        text = re.sub(r" ?([−+=,:×·/|<>≤≥≠∈∼→]) ?", r"\1", piece.text)
        small = SUPERSCRIPTS if raised else SUBSCRIPTS
        is_word = re.search("[a-z]{3}", text)
        # There is no lowered b or y, and Sₓₓ beside S_xy would look like two kinds of thing.
        lacks_partner = not raised and re.search("[ax]", text)
        if all(character in small for character in text) and not is_word and not lacks_partner:
            return "".join(small[character] for character in text)
        is_simple = piece.kind == "group" or (not raised and text.isalnum()) or len(text) == 1
        return ("^" if raised else "_") + (text if is_simple else f"({text})")

    def table(self, element: Element, opening: str, closing: str) -> Piece:
        rows = [[self.piece(cell).text for cell in row] for row in element]
        if is_aligned(element):
            pairs = [[" ".join(row[n : n + 2]).strip() for n in range(0, len(row), 2)] for row in rows]
            lines = [", ".join(filter(None, row)) for row in pairs]
            goes_on = [not row or not row[0] for row in rows]
            text = "".join((" " if on else "; ") + line for line, on in zip(lines, goes_on, strict=True))
            return Piece(opening + text.removeprefix(";").strip() + closing, "group" if closing else "sum")
        is_cases = opening == "{" and not closing
        if is_cases:
            rows, closing = [[cell.rstrip(",") for cell in row] for row in rows], "}"
        text = "; ".join(", ".join(row) for row in rows)
        return Piece(opening + text + closing, "group" if closing else "sum")


def is_aligned(table: Element) -> bool:
    """Returns whether the table holds lines of equations, and not a matrix."""
    return table.get("displaystyle") == "true"


def _operator(element: Element) -> list[Piece]:
    text = "".join(element.itertext())
    is_bar = text in BARS and text != ""
    if not (text := text.translate(_PLAINER)):
        return []
    kind: Kind = "operator"
    if text in OPENING or text in CLOSING:
        kind = "open" if text in OPENING else "close"
    elif text in ",;":
        kind = "sign" if text == "," and element.get("rspace") == "0" else "comma"
    elif text in SUMS:
        kind = "name"
    elif is_bar or text in _UNSPACED:
        kind = "sign"
    return [Piece(text, kind)]
