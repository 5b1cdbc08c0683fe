"""Dividing a text into messages: its prose, with placeholders for formulas, values and conditions."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from examgen.questions.expressions.syntax import QUOTED
from examgen.text.math.spans import math_and_code
from examgen.text.values import latex_text

PLACEHOLDER = re.compile(r"\{(\w+)(?::([1-9]))?\}")
"""Its name, and the grammatical form that a translator asks for."""
CONDITIONS = ("if", "else", "for", "end")

TAG = re.compile(
    rf"""<\#.*?\#> | <%[-+]?\s*raw\b.*?endraw\s*[-+]?%>
    | <<(?>(?:{QUOTED}|(?!>>).)*)>> | <%(?>(?:{QUOTED}|(?!%>).)*)%>""",
    re.VERBOSE | re.DOTALL,
)
# While a text is divided, one private character stands for each piece that is not prose.
_FIRST_STATEMENT, _FIRST_OTHER = 0xF0000, 0x100000
_STATEMENT, _MARK = "[\U000f0000-\U000ffffd]", re.compile("[\U000f0000-\U0010fffd]")
_KEPT_AS_IT_IS = re.compile(
    r"\\(?:begin|end)\{\w+\*?\}|\\[a-zA-Z]+\{?|[{}]|(?<=\])\([^()\s]+\)|https?://[^\s)]+|&#?\w+;"
)
_BREAK = re.compile(
    rf"""( ^[ \t]*(?:{_STATEMENT}[ \t]*)*\n | ^[ \t]*(?:(?:[-*+>]|\d+[.)]|\#+)[ \t]+)+
    | (?<!\\)\| | (?:\\|[ ][ ])\n )""",
    re.VERBOSE | re.MULTILINE,
)
_EDGES = re.compile(rf"((?:\s|{_STATEMENT})*)(.*?)((?:\s|{_STATEMENT})*)", re.DOTALL)
_KEYWORD = re.compile(r"<%[-+]?\s*(?:(if|for)|(elif|else)|(endif|endfor))\b")
_NAMED_VALUE = re.compile(r"<<\s*(?:markup\()?(?:\w+(?:\.|\[[\"']))?([A-Za-z]\w*)(?:[\"']\])?\)?\s*>>")
_WORDS_IN_MATH = re.compile(r"(\\(?:text|textbf|textit|textrm|mbox)\s*\{\s*)([^{}<$\\|]*?)(?=\s*\})")
_WORD = re.compile(r"[^\W\d_]{2}|[\u3040-\ud7af]")


@dataclass(frozen=True)
class Message:
    text: str
    """What the translator sees, on one line."""
    pieces: dict[str, str]
    """The source behind each placeholder, other than those of conditions."""
    conditions: tuple[str, ...]
    """The source behind each of `{if}`, `{else}`, `{for}` and `{end}`, in order."""

    def filled(self, translation: str, in_form: Callable[[str, int], str] = lambda code, form: code) -> str:
        """Returns a translation with the sources in place of its placeholders."""
        conditions = iter(self.conditions)

        def source(placeholder: re.Match[str]) -> str:
            name, form = placeholder.groups()
            if name in CONDITIONS:
                return next(conditions)
            return in_form(self.pieces[name], int(form)) if form else self.pieces[name]

        return PLACEHOLDER.sub(source, translation)


def has_words(message: str) -> bool:
    return bool(_WORD.search(PLACEHOLDER.sub(" ", message)))


def forms(translation: str) -> list[str]:
    """Returns the grammatical forms of a translation, which stand between bars."""
    return [
        " ".join(filter(None, re.split(r"[ \t\n]", form))) for form in re.split(r"(?<!\\)\|", translation)
    ]


def as_message(value: str) -> Message:
    """Returns a value such as a heading or a story as one message."""
    masked = _Masked(value, lambda text: None)
    return masked.message(re.sub(r"\|", lambda bar: masked.mark(bar[0]), masked.text))


def messages_in(source: str) -> list[str]:
    """Returns the messages of a text, and the words in its formulas."""
    found: list[str] = []
    translated_source(source, found.append)
    return found


def translated_source(source: str, look_up: Callable[[str], str | None]) -> str:
    """Returns the source of a text with each message replaced that `look_up` has a translation of."""
    masked = _Masked(source, look_up)
    stretches = _BREAK.split(masked.text)
    for index in range(0, len(stretches), 2):
        before, prose, after = _without_edges(stretches[index])
        message = masked.message(prose)
        if has_words(message.text) and (translation := look_up(message.text)):
            # A < of the translator's must not join a placeholder's to open a tag.
            new = message.filled(forms(translation)[0].replace("<", "&lt;"), _in_form)
            if new.endswith("%>") and not masked.restored(prose).endswith("%>"):
                new = new[:-2].rstrip("+-") + "+%>"  # Otherwise the tag would swallow the line's end.
            stretches[index] = before + new + after
    return masked.restored("".join(stretches))


def _in_form(code: str, form: int) -> str:
    return f"<< word_form({code[2:-2]}, {form}) >>" if _NAMED_VALUE.fullmatch(code) else code


def _without_edges(stretch: str) -> tuple[str, str, str]:
    """Returns the prose between the spaces, and between the statements if it has none inside."""
    edges = _EDGES.fullmatch(stretch)
    if edges and not re.search(_STATEMENT, edges[2]):
        return edges[1], edges[2], edges[3]
    before, prose, after = stretch.partition(stretch.strip())
    return before, prose, after


class _Masked:
    """A text in which each tag, formula and piece of code is one character."""

    def __init__(self, source: str, look_up: Callable[[str], str | None]) -> None:
        self._pieces: dict[str, str] = {}
        self._look_up = look_up
        text = TAG.sub(lambda tag: self.mark(tag[0]), source)
        text = "".join(self._with_formulas_marked(text))
        self.text = _KEPT_AS_IT_IS.sub(lambda kept: self.mark(kept[0]), text)

    def mark(self, source: str) -> str:
        is_statement = source.startswith(("<%", "<#")) and not re.match(r"<%[-+]?\s*(include|raw)\b", source)
        mark = chr((_FIRST_STATEMENT if is_statement else _FIRST_OTHER) + len(self._pieces))
        self._pieces[mark] = self.restored(source)
        return mark

    def restored(self, text: str) -> str:
        return _MARK.sub(lambda mark: self._pieces.get(mark[0], mark[0]), text)

    def _with_formulas_marked(self, text: str) -> Iterator[str]:
        position = 0
        for piece in math_and_code(text):
            if piece.lastgroup in ("inline", "display", "fence", "ticks"):
                is_math = piece.lastgroup in ("inline", "display")
                yield text[position : piece.start()]
                yield self.mark(_WORDS_IN_MATH.sub(self._in_math, piece[0]) if is_math else piece[0])
                position = piece.end()
        yield text[position:]

    def _in_math(self, found: re.Match[str]) -> str:
        message = self.message(found[2])
        if has_words(message.text) and (translation := self._look_up(message.text)):
            parts = re.split(r"(\{\w+(?::\d)?\})", forms(translation)[0])
            parts[::2] = [latex_text(part).replace("<", "< ") for part in parts[::2]]
            return found[1] + message.filled("".join(parts))
        return found[0]

    def message(self, prose: str) -> Message:
        names: dict[str, str] = {}
        conditions = []

        def placeholder(mark: re.Match[str]) -> str:
            source = self._pieces.get(mark[0], mark[0])
            if keyword := _KEYWORD.match(source):
                conditions.append(source)
                return f"{{{keyword[1] or ('else' if keyword[2] else 'end')}}}"
            if source not in names:
                named = _NAMED_VALUE.fullmatch(source)
                is_free = named and named[1] not in (*CONDITIONS, *names.values())
                number = 1 + sum(map(str.isdigit, names.values()))
                names[source] = named[1] if named and is_free else str(number)
            return f"{{{names[source]}}}"

        # Jinja drops the line's end after a statement.
        one_line = " ".join(re.sub(f"(?<={_STATEMENT})\n", "", prose).split())
        text = _MARK.sub(placeholder, one_line)
        return Message(text, {name: source for source, name in names.items()}, tuple(conditions))
