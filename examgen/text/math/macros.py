"""An author's LaTeX macros and equation labels, which are written out before any format sees the text."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from examgen import limits
from examgen.text.math.mathml import FormulaError
from examgen.text.math.spans import COMMAND, argument, optional_argument, outside_code

_DEFINITION = re.compile(
    r"\\(?P<kind>(?:new|renew|provide)command|DeclareMathOperator|DeclarePairedDelimiter|g?def|let)(?P<star>\*?)"
    r"\s*(?:\{\s*(?P<braced>\\[a-zA-Z]+|\\\d)\s*\}|(?P<bare>\\[a-zA-Z]+|\\\d))(?P<parameters>(?:#\d)*)=?"
)
_IGNORED = re.compile(r"(?<!\\)%.*|\\usepackage(?:\[.*?\])?\{.*?\}")
_GAP = "\ue002"
_EMPTIED = re.compile(rf"(\$\$?)\s*{_GAP}[\s{_GAP}]*\1|\\[(\[]\s*{_GAP}[\s{_GAP}]*\\[)\]]|{_GAP}")
_DISPLAY = re.compile(
    r"\$\$.*?\$\$|\\\[.*?\\\]|\\begin\{(equation|align|gather|multline|eqnarray)\*?\}.*?\\end\{\1\*?\}",
    re.DOTALL,
)
_LABEL = re.compile(r"\\label\{([^{}]*)\}")
_REFERENCE = re.compile(r"\\(label|eqref|ref)\{([^{}]*)\}")
_ENDS_IN_COMMAND = re.compile(r"\\[a-zA-Z]+$")


class Macro(NamedTuple):
    body: str
    arguments: int = 0
    default: str | None = None
    """That of the first argument, if it is optional."""
    is_provided: bool = False
    """It gives way to an earlier definition."""


@dataclass(frozen=True)
class Macros:
    source: str = ""
    """The definitions that came from `macros` keys."""
    by_command: Mapping[str, Macro] = field(default_factory=dict)
    labels: tuple[str, ...] = ()
    """Those of the equations, in the order of their numbers."""

    def with_definitions(self, latex: str) -> "Macros":
        """Returns these macros and those of a preamble, which take precedence."""
        found, rest = _definitions(_IGNORED.sub("", latex))
        if stray := rest.replace(_GAP, "").replace("$", "").strip():
            fix = r"Keep only \newcommand, \renewcommand, \def and \DeclareMathOperator here."
            raise FormulaError("this defines no macro", fix, stray.partition("\n")[0])
        return replace(self._adding(found), source=f"{self.source}\n{latex}".strip())

    def with_texts(self, texts: Iterable[str]) -> "Macros":
        """Returns these macros with the definitions and the labels that stand in the texts."""
        found: list[tuple[str, Macro]] = []
        labels: list[str] = []

        def collect(text: str) -> str:
            found.extend(_definitions(text)[0])
            labels.extend(label for each in _DISPLAY.finditer(text) for label in _LABEL.findall(each[0]))
            return text

        for text in texts:
            if "\\" in text:
                outside_code(text, collect)
        for command, macro in found:
            if macro != dict(found)[command]:
                raise FormulaError(
                    f"{command} is defined in two ways", "Give one of them another name.", command
                )
        return replace(self._adding(found), labels=tuple(dict.fromkeys(labels)))

    def _adding(self, found: list[tuple[str, Macro]]) -> "Macros":
        known = dict(self.by_command)
        for command, macro in found:
            if not (macro.is_provided and command in known):
                known[command] = macro
        return replace(self, by_command=known)

    def expand(self, text: str) -> str:
        """Returns Markdown without its definitions, and with macros and references written out."""
        if "\\" not in text or not (self.by_command or _REFERENCE.search(text)):
            return text
        return outside_code(text, self._expanded)

    def _expanded(self, text: str) -> str:
        # The line breaks of a definition stay, in a Jinja comment, so that errors name the right line.
        text = _EMPTIED.sub(_as_comment, _definitions(text)[1])
        position, expansions = 0, 0
        while use := COMMAND.search(text, position):
            position = use.end()
            if macro := self.by_command.get(use[0]):
                expansions += 1
                if expansions > limits.MACRO_USES or len(text) > limits.TEXT_LENGTH:
                    raise FormulaError(f"the macro {use[0]} never ends", "It must not use itself.", use[0])
                written, end = _applied(macro, use)
                text, position = _joined(text[: use.start()], written, text[end:]), use.start()
        return _REFERENCE.sub(self._numbered, text)

    def _numbered(self, use: re.Match[str]) -> str:
        kind, label = use.groups()
        if label in self.labels:
            number = self.labels.index(label) + 1
            return {"label": rf"\tag{{{number}}}", "eqref": f"({number})", "ref": str(number)}[kind]
        if kind == "label":
            return ""
        raise FormulaError(
            f"no equation here has the label '{label}'", rf"Put \label{{{label}}} in one.", use[0]
        )


def _as_comment(emptied: re.Match[str]) -> str:
    return "<#" + "\n" * (breaks - 1) + "#>\n" if (breaks := emptied[0].count("\n")) else ""


def _definitions(text: str) -> tuple[list[tuple[str, Macro]], str]:
    """Returns the macros that the text defines, and the text with a gap for each definition."""
    found, position = [], 0
    while start := _DEFINITION.search(text, position):
        macro, end = _defined(start)
        found.append((start["braced"] or start["bare"], macro._replace(body=" ".join(macro.body.split()))))
        gap = _GAP + "\n" * text.count("\n", start.start(), end)
        text, position = text[: start.start()] + gap + text[end:], start.start()
    return found, text


def _defined(start: re.Match[str]) -> tuple[Macro, int]:
    text, kind = start.string, start["kind"]
    count, position = optional_argument(text, start.end())
    default, position = optional_argument(text, position)
    body, position = _required(start, position)
    if kind == "DeclareMathOperator":
        return Macro(rf"\operatorname{start['star']}{{{body}}}"), position
    if kind == "DeclarePairedDelimiter":
        closing, position = _required(start, position)
        return Macro(rf"\left{body} #1 \right{closing}", 1), position
    arguments = int(count) if count and count.strip().isdecimal() else start["parameters"].count("#")
    if any(not 0 < int(number) <= arguments for number in re.findall(r"(?<!\\)#(\d)", body)):
        fix = r"Give their number, as in \newcommand{\norm}[1]{\|#1\|}."
        raise FormulaError("this macro uses more arguments than it takes", fix, start[0])
    return Macro(body.replace(r"\xspace", ""), arguments, default, kind == "providecommand"), position


def _required(command: re.Match[str], position: int) -> tuple[str, int]:
    if not (found := argument(command.string, position)):
        line = command.string[command.start() :].partition("\n")[0]
        raise FormulaError(f"{command[0]} lacks an argument", "Put it in { }, and close each brace.", line)
    return found


def _applied(macro: Macro, use: re.Match[str]) -> tuple[str, int]:
    """Returns the macro's body with the arguments that follow its use, and the position after them."""
    given, position = [], use.end()
    if macro.arguments and use.string.startswith("*{", position):
        position += 1
    if macro.default is not None:
        first, position = optional_argument(use.string, position)
        given.append(macro.default if first is None else first)
    while len(given) < macro.arguments:
        each, position = _required(use, position)
        given.append(each)
    pieces = re.split(r"(?<!\\)#(\d)", macro.body)
    pieces[1::2] = [given[int(number) - 1] for number in pieces[1::2]]
    return _joined(*pieces), position


def _joined(*pieces: str) -> str:
    """Joins LaTeX so that no command runs into a letter."""
    text = ""
    for piece in pieces:
        text += f" {piece}" if piece[:1].isalpha() and _ENDS_IN_COMMAND.search(text[-40:]) else piece
    return text


NO_MACROS = Macros()
