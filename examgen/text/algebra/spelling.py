"""The many ways to type one sign, symbol or function."""

import re
import unicodedata
from functools import lru_cache
from typing import Any, NamedTuple

from examgen.text import greek
from examgen.text.algebra.symbols import Alphabet

Tree = tuple[Any, ...]
"""("number", 2.0), ("symbol", "x"), ("data", "x"), or an operation and its arguments: ("+", tree, tree)."""

E: Tree = ("number", 2.718281828459045)
PI: Tree = ("number", 3.141592653589793)

# The practice page applies these patterns too, so they keep to what Python and JavaScript read alike.
BEFORE_NORMALISING = (
    ("([²³¹⁰-ⁿʰ-ʸˡ-ˣᴬ-ᵡᶜ-ᶿ]+)", r"^(\1)"),
    ("([₀-ₜᵢ-ᵪⱼ]+)", r"_\1"),
    (r"\d ?[¼-¾⅐-⅞]", "?"),
    ("([¼-¾⅐-⅞])", r"(\1)"),
)
AFTER_NORMALISING = (
    ("[\u200b-\u200f\u2061\ufeff]", ""),
    (r"\$|\\[,;:! ()\[\]]|\\(?:q?quad|displaystyle)|\s", " "),
    (r"^[ '‘’=]+|[ .]+$", ""),
    # A spreadsheet may have turned 1/2 into a date.
    (r"^(?:\d{4}-\d\d-\d\d|\d\d?/\d\d?/(?:19|20)\d\d)$", "?"),
    (r"^(?!\d)(?:[^=+*<>{(-]|\{[^=}]*\}|\([^=)]*\))*=", ""),
    (r"\\(?:left|right|[bB]igg?[lr]?|limits)", ""),
    (r"\\(?:mathrm|mathit|operatorname|text) ?\{ ?([A-Za-z]+) ?\}", r"\\\1"),
    ("[−‐-—]", "-"),
    (r"\*\*|∧", "^"),
    (r"[·⋅∙•×∗\u2062]|\\(?:cdot|times)", "*"),
    (r"[÷⁄∕]|\\div", "/"),
    (r"\\[lr]?vert|∣", "|"),
    (r"\\([{}])", r"\1"),
    (r"\{,\}", ","),
    (r"\\sum", "∑"),
    (r"\\prod", "∏"),
    (r"\\[dt]frac", r"\\frac"),
    (r"\\frac ?(\w) ?(\w)", r"\\frac{\1}{\2}"),
    (r"\\sqrt ?\[(\d+)\]", r"\\root{\1}"),
    (r"\\overline", r"\\bar"),
    (r"\\wide(hat|tilde)", r"\\\1"),
    (r"\\(bar|hat|tilde) ?(?:\{ ?([^{}_ ]+)(_\w+)? ?\}|(\\[A-Za-z]+|[A-Za-z]))", r"\2\4\1\3"),
    ("[\u0304\u0305]", "bar"),
    ("\u0302", "hat"),
    ("\u0303", "tilde"),
    (r"_\{ ?\\?(\w+)(?:, ?(\w+))? ?\}", r"_\1\2"),
    (r"\\", r"`"),
    ("_`", "_"),
    (" +", " "),
)

_SAME_NAMES = (
    *((name, letter) for letter, name in greek.NAMES.items()),
    ("lambda", "lam", "lamda", "λ"),
    ("epsilon", "eps", "varepsilon", "ε"),
    ("phi", "varphi", "φ"),
    ("theta", "vartheta", "θ"),
)
_NAME = re.compile(r"([^\W\d_]+?)(?:_?(bar|hat|tilde))?(?:_?(\d+)|_(\w+))?")
_PLAIN_FUNCTIONS = (
    "exp ln log sqrt abs sign floor ceil max min sin cos tan atan sinh cosh tanh erf sec cot sech"
)
_FUNCTIONS = {
    **{name: name for name in _PLAIN_FUNCTIONS.split()},
    **{name: name for name in ("sigmoid", "relu", "factorial", "gamma", "beta", "binomial", "frac", "root")},
    **dict.fromkeys(["binom", "comb", "choose"], "binomial"),
    "sgn": "sign",
    "arctan": "atan",
}
_FUNCTION_SIGNS = {
    "√": "sqrt",
    "σ": "sigmoid",
    "sigma": "sigmoid",
    "Γ": "gamma",
    "B": "beta",
    "C": "binomial",
}
_OVER_OBSERVATIONS = {name: name for name in ("sum", "prod", "mean", "median")} | {"average": "mean"}
_SUM_SIGNS = {"∑": "sum", "Σ": "sum", "∏": "prod", "Π": "prod"}


class Vocabulary(NamedTuple):
    words: dict[str, Tree | str]
    """By its spelling, each symbol's tree and each function's name."""
    pattern: str
    """Matches the longest of the spellings."""
    limits: str
    """Matches what may follow a sum's sign, such as _{i=1}^n."""


@lru_cache(maxsize=8192)
def tidied(typed: str) -> str:
    """Returns a typed formula in plain signs, and without a left side. LaTeX's backslashes become `."""
    text = unicodedata.normalize("NFKD", _rewritten(typed, BEFORE_NORMALISING))
    return _rewritten(text, AFTER_NORMALISING)


def _rewritten(text: str, rules: tuple[tuple[str, str], ...]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text, flags=re.ASCII)
    return text


@lru_cache(maxsize=1024)
def vocabulary(alphabet: Alphabet) -> Vocabulary:
    """Returns the words of an alphabet. A symbol hides a function or constant that is spelt like it."""
    sample = alphabet.sample
    functions = _FUNCTIONS | (_OVER_OBSERVATIONS if sample else {})
    words: dict[str, Tree | str] = {
        spelling: name
        for word, name in functions.items()
        for spelling in (word, word.upper(), word.capitalize())
    }
    words |= {**_FUNCTION_SIGNS, "ReLU": "relu", "e": E, "pi": PI, "π": PI}
    limits = "(?!)"
    if sample:
        words |= {**_SUM_SIGNS, sample.index: ("data", sample.index)}
        for name in (each.name for each in alphabet.symbols if each.is_data):
            words |= _data_words(name, sample.index)
        index, last = sample.index, " ?".join(map(re.escape, re.findall(r"\w+|\W", sample.last)))
        ends = rf"[{{(] ?{index} ?= ?{sample.first} ?[}})]\^(?:[{{(] ?{last} ?[}})]|{last})"
        limits = f"_(?:{ends}|{index})"
    plain = [each.name for each in alphabet.symbols if not each.is_data]
    words |= {spelling: ("symbol", name) for name in plain for spelling in spellings(name)}
    words |= {name: ("symbol", name) for name in plain}
    longest_first = sorted(words, key=lambda word: (-len(word), word))
    return Vocabulary(words, "|".join(map(re.escape, longest_first)), limits)


def _data_words(name: str, index: str) -> dict[str, Tree]:
    entry: Tree = ("data", name)
    endings = dict.fromkeys(["", f"_{index}", index, f"[{index}]", f"({index})"], entry)
    for ending, function in (("bar", "mean"), ("max", "highest"), ("min", "lowest")):
        endings |= dict.fromkeys([ending, f"_{ending}"], (function, entry))
    return {base + ending: tree for base in spellings(name) for ending, tree in endings.items()}


def spellings(name: str) -> set[str]:
    """Returns the ways to type a symbol: theta_1 is also theta1, θ1, θ_1 and theta[1]."""
    if not (parts := _NAME.fullmatch(name)):
        return {name}
    base, accent, index = parts[1], parts[2], parts[3] or parts[4]
    bases = {base}.union(*(names for names in _SAME_NAMES if base in names))
    accents = (accent, f"_{accent}") if accent else ("",)
    indices = (index, f"_{index}", f"[{index}]") if index else ("",)
    return {each + mark + ending for each in bases for mark in accents for ending in indices}
