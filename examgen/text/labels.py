"""Labels in figures. `$...$` is math, and so is what plainly looks like it: `x_1`, `θ`, `h^{(1)}`."""

import re
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from examgen.text.math.mathml import FormulaError
from examgen.text.math.unicode import LineWriter, to_unicode

_DOLLARS = re.compile(r"\$(?!\s)([^$]+)(?<!\s)\$(?!\d)")
_LETTER = "[A-Za-zΑ-ω]"
_SCRIPTS = r"(?:[_^](?:\{[^{}]*\}|\\[A-Za-z]+|\d+|\w\b))"
_SYMBOL = re.compile(rf"(?<![\w\\])((?:{_LETTER}|\\[A-Za-z]+){_SCRIPTS}+|[α-ω](?!\w))")
_NOT_PROSE = re.compile(rf"\\[A-Za-z]+(?:\{{[^{{}}]*\}})?|{_SCRIPTS}")
_PROSE = re.compile(r"[^\W\d_]{2}|[%#&$~]|[^\W\d_A-Za-zΑ-ω]|\w \w|[A-Za-z]\d|\d,\d|[-–]\w*[A-Z]")
# Marks in the written line, from the private use area.
_ITALIC, _UPRIGHT, _LOWER, _RAISE, _LEVEL = "\ue000\ue001\ue002\ue003\ue004"
_MARK = re.compile("([\ue000-\ue004])")


class Run(NamedTuple):
    text: str
    italic: bool = False
    level: int = 0
    """1 in a superscript and -1 in a subscript."""


@lru_cache(maxsize=4096)
def label_text(label: str) -> str:
    """Returns the label as plain Unicode."""
    return "".join(to_unicode(text) if is_math else text for text, is_math in _spans(label))


@lru_cache(maxsize=4096)
def label_runs(label: str) -> tuple[Run, ...]:
    """Returns the label in runs of one style each: italic or upright, raised, lowered or level."""
    runs: list[Run] = []
    for text, is_math in _spans(label):
        italic, levels = False, [0]
        for part in _MARK.split(_MarkingWriter().write(text)) if is_math else [text]:
            if part in (_ITALIC, _UPRIGHT):
                italic = part == _ITALIC
            elif part in (_LOWER, _RAISE):
                levels.append(levels[-1] or (1 if part == _RAISE else -1))
            elif part == _LEVEL:
                levels.pop()
            elif runs and runs[-1][1:] == (italic, levels[-1]):
                runs[-1] = Run(runs[-1].text + part, italic, levels[-1])
            elif part:
                runs.append(Run(part, italic, levels[-1]))
    return tuple(runs)


def _spans(label: str) -> list[tuple[str, bool]]:
    """Returns the label in pieces, each with whether it is math."""
    label = _MARK.sub("", label)
    parts = _DOLLARS.split(label)
    return [
        span
        for n, text in enumerate(parts)
        for span in ([(text, True)] if n % 2 else _guessed(text, len(parts) == 1))
    ]


def _guessed(text: str, is_whole: bool) -> list[tuple[str, bool]]:
    """Finds the math in text without dollars. What does not parse as math is text after all."""
    is_formula = is_whole and re.search(_LETTER, text) and not _PROSE.search(_NOT_PROSE.sub("", text))
    parts = ["", text] if is_formula else _SYMBOL.split(text)
    parts[1::2] = [re.sub(r"([_^])(\d+)", r"\1{\2}", formula) for formula in parts[1::2]]
    try:
        for formula in parts[1::2]:
            to_unicode(formula)
    except FormulaError:
        return [(text, False)]
    return [(part, n % 2 == 1) for n, part in enumerate(parts)]


class _MarkingWriter(LineWriter):
    def token(self, element: Element) -> str:
        text = super().token(element)
        is_variable = element.tag == "mi" and re.fullmatch("[A-Za-zα-ωϵϕ]", text)
        return _ITALIC + text + _UPRIGHT if is_variable and not element.get("mathvariant") else text

    def script(self, element: Element, *, raised: bool) -> str:
        if element.tag == "mo" and element.text in ("′", "″"):
            return element.text
        if len(element) and any(each.tag[:3] == "msu" for each in element.iter()):
            text = LineWriter().piece(element).text
        else:
            text = self.piece(element).text.replace("⊤", "T")
        return (_RAISE if raised else _LOWER) + re.sub(r" ?([−+=,]) ?", r"\1", text) + _LEVEL
