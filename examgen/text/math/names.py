"""Setting the name of a step as mathematics."""

import re

from examgen.text import greek

_ACCENTS = ("hat", "bar", "tilde")
_SYMBOL = re.compile(rf"({'|'.join(greek.COMMANDS)}|[A-Za-zα-ω])(?:_?(\d+)|_([^\W_]+))?")


def name_as_latex(name: str) -> str:
    """Returns a symbol for a name such as V2, alpha_new or y_hat, and upright words for any other."""
    if not (symbol := _SYMBOL.fullmatch(name)):
        return rf"\text{{{name.replace('_', ' ')}}}"
    letter, index = symbol[1] if len(symbol[1]) == 1 else f"\\{symbol[1]}", symbol[2] or symbol[3]
    if not index:
        return letter
    if index in _ACCENTS:
        return rf"\{index}{{{letter}}}"
    return (
        f"{letter}_{{{index}}}" if index.isdigit() or len(index) == 1 else rf"{letter}_{{\text{{{index}}}}}"
    )
