"""Common text-mode LaTeX, rewritten as Markdown."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from examgen.text.math.mathml import FormulaError
from examgen.text.math.spans import argument, is_code, math_and_code, optional_argument

_WRAPPERS = {
    "textbf": "**{}**", "emph": "*{}*", "textit": "*{}*", "textsl": "*{}*", "underline": "*{}*",
    "enquote": "“{}”", "url": "<{}>", "footnote": " ({})", "paragraph": "\n\n**{}** ",
    "caption": "\n\n{}\n\n", "hspace": " ", "vspace": "", "tag": "",
    **dict.fromkeys(("textrm", "textsf", "textsc", "textnormal", "textup", "mbox"), "{}"),
    **dict.fromkeys(("section", "subsection", "subsubsection"), "\n\n### {}\n\n"),
}  # fmt: skip
_WORDS = {
    "ldots": "…", "dots": "…", "LaTeX": "LaTeX", "TeX": "TeX", "ss": "ß", "glqq": "„", "grqq": "“",
    "euro": "€", "textbackslash": "\\\\", "newline": "\\\n", "quad": "\u2003", "qquad": "\u2003\u2003",
    **dict.fromkeys(("par", "smallskip", "medskip", "bigskip"), "\n\n"),
    **dict.fromkeys(("noindent", "centering", "hfill", "small", "footnotesize", "large"), ""),
}  # fmt: skip
_SWITCHES = {
    "bf": "textbf",
    "bfseries": "textbf",
    "em": "emph",
    "it": "emph",
    "itshape": "emph",
    "tt": "texttt",
}
_ACCENTS = {'"': "\u0308", "'": "\u0301", "`": "\u0300", "^": "\u0302", "~": "\u0303"}
_DISPLAYS = {
    "equation": "", "displaymath": "", "align": "aligned", "eqnarray": "aligned", "gather": "gathered",
    "multline": "gathered",
}  # fmt: skip
_NAMES = "|".join([*_WRAPPERS, *_WORDS, "texttt", "href", "ensuremath", "begin"])
_COMMAND = re.compile(rf"\\(?P<name>{_NAMES})(?![a-zA-Z])\*?|\{{\\(?P<switch>{'|'.join(_SWITCHES)})\b|\\.")
_SIGN = re.compile(rf"(?<!\\)(?:\\\\)*\\(?:{_NAMES}|verb|{'|'.join(_SWITCHES)})(?![a-zA-Z])")
_CODE = re.compile(
    r"(`+).*?\1|\\verb(?P<fence>[^\w\s])(?P<inline>[^\n]*?)(?P=fence)"
    r"|\\begin\{(?P<name>verbatim|lstlisting)\}(?:\[.*?\])?\n?(?P<block>.*?)\s*\\end\{(?P=name)\}",
    re.DOTALL,
)
_NESTING = re.compile(
    r"\\begin\{[^{}]*\}|\\end\{[^{}]*\}|\\\\(?:\[[\d.]+\w\w\])?|\\item\b|\\.|[{}&]", re.DOTALL
)
_RULES = re.compile(r"\\(?:hline|toprule|midrule|bottomrule|cline\{.*?\})")
_TAG = re.compile(r"\\tag\{([^{}]*)\}")
_NUMBER = r" \\qquad \\text{(\1)}"
_FIRST_MARK = 0xF0000
_MARK = re.compile("[\U000f0000-\U000ffffd]")


@lru_cache(maxsize=1024)
def as_markdown(text: str) -> str:
    """Returns the text with LaTeX's emphasis, lists, tables and displayed equations as Markdown's."""
    if not _SIGN.search(text) or _MARK.search(text):
        return text
    converter = _Converter()
    masked = converter.masked(_CODE.sub(_as_code, text))
    if not _SIGN.search(masked) and converter.unmasked(masked) == text:
        return text
    converted = _typography(converter.convert(re.sub(r"(?m)^[ \t]*%.*\n?", "", masked)))
    return converter.unmasked(re.sub(r"\n\s*\n", "\n\n", converted))


def _as_code(code: re.Match[str]) -> str:
    if code["name"]:
        return f"\n\n```\n{textwrap.dedent(code['block'])}\n```\n\n"
    return f"`{code['inline']}`" if code["fence"] else code[0]


def _typography(text: str) -> str:
    """Reads the signs that have a meaning in LaTeX. Only a text that has LaTeX's commands comes here."""
    text = re.sub(
        r"""(?<!\\)(\{)?\\(["'`^~])(?:([a-zA-Z])|\{([a-zA-Z])\})(?(1)\})""",
        lambda m: unicodedata.normalize("NFC", (m[3] or m[4]) + _ACCENTS[m[2]]),
        text,
    )
    for latex, sign in (
        (r"(?<!\\)~", "\u00a0"),
        (r"(?<!\\)\\,", "\u202f"),
        (r"(?<!\\)\\ ", " "),
        (r"``(.*?)''", r"“\1”"),
        (r"(?<=\w)---(?=\w)|(?<=[^\s|] )---(?= [^|])", "—"),
        (r"(?<=\w)--(?=\w)|(?<=[^\s|] )--(?= [^|])", "–"),
        (r"(?<!\\)\\\\?(?:\[[\d.]+\w\w\])? *(?=\n\s*\n|\s*\Z)", ""),
        (r" *\\\\(?:\[[\d.]+\w\w\])?(?: *\n| +)", "\\\\\n"),
    ):
        text = re.sub(latex, sign, text)
    return text


class _Converter:
    """While the text is rewritten, each formula and each piece of code is one private-use character."""

    def __init__(self) -> None:
        self._kept: list[str] = []

    def _keep(self, piece: str) -> str:
        self._kept.append(self.unmasked(piece))
        return chr(_FIRST_MARK + len(self._kept) - 1)

    def masked(self, text: str) -> str:
        for piece in reversed(list(math_and_code(text))):
            if piece.lastgroup in ("inline", "display") or is_code(piece):
                text = text[: piece.start()] + self._keep(_with_plain_tags(piece)) + text[piece.end() :]
        return text

    def unmasked(self, text: str) -> str:
        return _MARK.sub(lambda mark: self._kept[ord(mark[0]) - _FIRST_MARK], text)

    def convert(self, text: str) -> str:
        done, position = "", 0
        while command := _COMMAND.search(text, position):
            written, end = self._command(command)
            done, position = done + text[position : command.start()] + written, end
            if written.endswith("\n"):
                position = len(text) - len(text[end:].lstrip())
        return done + text[position:]

    def _command(self, command: re.Match[str]) -> tuple[str, int]:
        """Returns the Markdown for a command, and the position after its arguments."""
        text, name = command.string, command["name"]
        if name in _WORDS:
            return _WORDS[name], command.end() + 2 * text.startswith("{}", command.end())
        if not (name or command["switch"]):
            return command[0], command.end()
        content, end = self._argument(command, command.end() if name else command.start())
        if not name:
            name, content = _SWITCHES[command["switch"]], content[len(command[0]) - 1 :].lstrip()
        if name == "begin":
            return self._environment(content, text, end)
        if name == "href":
            words, end = self._argument(command, end)
            return f"[{self.convert(words)}]({self._keep(content)})", end
        if name == "ensuremath":
            return self._keep(f"${self.unmasked(content).strip()}$"), end
        if name in ("texttt", "url"):
            typed = re.sub(r"\\([_&%#${}])", r"\1", content.strip())
            return self._keep(f"`{typed}`" if name == "texttt" else f"<{typed}>"), end
        return _wrapped(_WRAPPERS[name], self.convert(content), text[end : end + 1]), end

    def _argument(self, command: re.Match[str], position: int) -> tuple[str, int]:
        if not (
            command.string[position:].lstrip().startswith("{")
            and (found := argument(command.string, position))
        ):
            line = self.unmasked(command.string[command.start() :].partition("\n")[0])
            fix = r"Put it in { }, and close each brace. For a backslash, write \\."
            raise FormulaError(f"{command[0]} lacks its argument", fix, line)
        return found

    def _environment(self, name: str, text: str, start: int) -> tuple[str, int]:
        begin = rf"\begin{{{name}}}"
        if not (end := next((each for each in _top_level(text, start) if each[0].startswith(r"\end")), None)):
            raise FormulaError(f"{begin} is never closed", rf"Add \end{{{name}}}.", begin)
        body, kind = text[start : end.start()], name.rstrip("*")
        if kind in _DISPLAYS:
            return self._keep(_display(self.unmasked(body), kind)), end.end()
        body = body[optional_argument(body, 0)[1] :]
        if kind in ("itemize", "enumerate", "description"):
            written = self._list(body, numbered=kind == "enumerate")
        elif kind == "tabular":
            written = self._table(body)
        elif kind in ("center", "flushleft", "table", "figure", "quote"):
            written = self._block(body)
        else:
            fix = "Put mathematics between $$ signs. For the rest, use Markdown or << image(...) >>."
            if kind in ("parts", "subparts", "choices", "oneparchoices", "checkboxes"):
                fix = "List these under `parts` or `options`. See `examgen manual old-exam`."
            raise FormulaError(f"{begin} is not read outside math", fix, begin)
        return f"\n\n{written}\n\n", end.end()

    def _block(self, latex: str) -> str:
        """Converts the inside of an environment, whose indentation means nothing."""
        return self.convert(re.sub(r"(?m)^[ \t]+", "", latex)).strip()

    def _list(self, body: str, *, numbered: bool) -> str:
        before, *items = _split(body, r"\item")
        lines = [self._block(before), ""]
        for number, item in enumerate(items, start=1):
            label, start = optional_argument(item, 0)
            mark = f"{number}. " if numbered else "- "
            content = self._block(rf"\textbf{{{label}}} {item[start:].lstrip()}" if label else item[start:])
            lines.append(mark + textwrap.indent(content, " " * len(mark)).lstrip())
        return "\n".join(lines).strip()

    def _table(self, body: str) -> str:
        columns, start = argument(body, 0) or ("", 0)
        lines = (row for row in _split(_RULES.sub("", body[start:]), "\\\\") if row.strip())
        rows = [
            [" ".join(self._block(cell).split()).replace("|", r"\|") for cell in _split(row, "&")]
            for row in lines
        ]
        width = max(map(len, rows), default=1)
        letters = re.findall("[lcrp]", re.sub(r"\{[^{}]*\}", "", columns)) + ["c"] * width
        rows.insert(1, [{"c": ":-:", "r": "--:"}.get(letter, ":--") for letter in letters[:width]])
        return "\n".join(f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in rows)


def _wrapped(form: str, content: str, following: str) -> str:
    words = content.strip()
    if not (form.startswith("*") and words):
        return form.format(words) if words else ""
    before, _, after = content.partition(words)
    # Markdown does not close emphasis between a sign and a letter.
    joiner = "&#8288;" if following.isalnum() and not (after or words[-1].isalnum()) else ""
    return before + form.format(words + joiner) + after


def _top_level(text: str, start: int = 0) -> Iterator[re.Match[str]]:
    """Yields the commands and signs that stand in no inner group or environment."""
    depth = 0
    for sign in _NESTING.finditer(text, start):
        if depth == 0:
            yield sign
        depth += sign[0].startswith((r"\begin{", "{")) - sign[0].startswith((r"\end{", "}"))


def _split(text: str, separator: str) -> list[str]:
    cuts = [sign.span() for sign in _top_level(text) if sign[0].partition("[")[0] == separator]
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(text)]
    return [text[start:end] for start, end in zip(starts, ends, strict=True)]


def _with_plain_tags(piece: re.Match[str]) -> str:
    r"""Returns a formula or code as typed, but with a \tag as text, which every format can print."""
    latex = piece["display"] or ""
    if not (tags := list(_TAG.finditer(latex))) or re.search(
        rf"\\begin\{{(?:{'|'.join(_DISPLAYS)})\b", latex
    ):
        return piece[0]
    if len(tags) > 1:
        return _TAG.sub(_NUMBER, piece[0])
    return f"$${_TAG.sub('', latex)}{tags[0].expand(_NUMBER)}$$"


def _display(body: str, kind: str) -> str:
    rows = []
    for row in _split(re.sub(r"\\(?:nonumber|notag)\b", "", body), "\\\\"):
        numbers = "".join(tag.expand(_NUMBER) for tag in _TAG.finditer(row))
        row = re.sub(r"&([^&]*)&", r"&\1", row) if kind == "eqnarray" else row
        rows.append(" ".join(_TAG.sub("", row).split()) + numbers)
    latex, inner = r" \\ ".join(filter(None, rows)), _DISPLAYS[kind]
    return rf"$$\begin{{{inner}}} {latex} \end{{{inner}}}$$" if inner else f"$${latex}$$"
