"""Reading an `answer` that is no expression: an option's text or letter, or plain words."""

import re
from contextlib import suppress
from typing import Any

from examgen.errors import ExamgenError, suggest
from examgen.files.yaml_models import as_typed
from examgen.questions.expressions.compiler import Expression
from examgen.questions.expressions.scope import CONSTANTS
from examgen.questions.key_types import as_expression
from examgen.questions.reader import Reader
from examgen.text.numbers import parse_number

_LETTER = re.compile(r"\(?([A-Za-z])[).]?")


def answer_among(code: str, options: list[Any], read: Reader, *, several: bool) -> str:
    """Returns the expression for an answer. With `several`, it may name more than one option."""
    written = read.written("answer")
    if several and isinstance(written, list):
        entries = [as_expression(each) if each is not None else "None" for each in written]
    elif several and _computes_nothing(read) and code not in options and not re.search(r"""[\[('"]""", code):
        entries = re.split(r"\s*[,;]\s*", code)
    else:
        return _expression_for(code, options, read)
    return f"[{', '.join(_expression_for(each, options, read) for each in entries)}]"


def _expression_for(typed: str, options: list[Any], read: Reader) -> str:
    names = _names_in(typed, read)
    if parse_number(typed) is not None or (names and all(map(read.knows, names))):
        return typed
    texts = [each for each in options if isinstance(each, str) and "<<" not in each]
    alike = [each for each in texts if each.strip().casefold() == typed.strip().casefold()]
    if typed in texts or len(alike) == 1:
        return repr(typed if typed in texts else alike[0])
    letter = _LETTER.fullmatch(typed)
    position = ord(letter[1].upper()) - ord("A") if letter and typed not in CONSTANTS else len(options)
    if position < len(options) and not any(map(_LETTER.fullmatch, texts)):
        if _computes_nothing(read):
            return _value_of(options[position])
        # Here the letter may as well be a misspelt name, and a guess could give a wrong key.
        fix = f"Define it. If you mean the option {as_typed(options[position])}, write its value or text."
        return _refused(f"'{typed}' is not defined", fix, read)
    if texts and is_plain_words(typed, read):
        return _refused(f"the answer '{typed}' is not one of the options", suggest(typed, texts), read)
    return typed


def is_plain_words(code: str, read: Reader) -> bool:
    """Returns whether this cannot be an expression, in a question that has no names to misspell."""
    if not _computes_nothing(read):
        return False
    names = _names_in(code, read)
    return names is None or bool(names - CONSTANTS.keys())


def _names_in(code: str, read: Reader) -> set[str] | None:
    """Returns the names that an expression uses, or None if it is no expression."""
    with suppress(ExamgenError):
        return set(Expression(code, read.place("answer")).names)
    return None


def _computes_nothing(read: Reader) -> bool:
    keys = read.question
    return not (keys.given or keys.draw or keys.steps or keys.solver or keys.unknown)


def _value_of(option: Any) -> str:
    return repr(option) if isinstance(option, str) or option is None else str(as_expression(option))


def _refused(message: str, fix: str, read: Reader) -> str:
    read.report(message, fix, "answer")
    read.found.all_read = False
    return "None"
