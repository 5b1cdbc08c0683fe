"""Checking that a translation keeps the placeholders and numbers of its message, and adds no code."""

import re

from examgen.errors import ExamgenError
from examgen.questions.translation.messages import CONDITIONS, PLACEHOLDER, forms

_CODE = re.compile("<[<%#]|[\ue000-\uf8ff\U000f0000-\U0010ffff]")
_DOLLAR = re.compile(r"(?<!\\)\$")


def check_translation(message: str, translation: str) -> None:
    """Raises if the translation cannot stand in for the message."""
    if code := _CODE.search(translation):
        fix = "Use the placeholders of `from`. For quotation marks, type « and »."
        raise ExamgenError(f"a translation cannot hold {code[0]!a}", fix)
    first, *others = forms(translation)
    for form in (first, *others):
        if len(_DOLLAR.findall(form)) > len(_DOLLAR.findall(message)):
            fix = r"Use the placeholders of `from`. Write a dollar sign as \$."
            raise ExamgenError("a translation cannot add a formula", fix)
        if unknown := _names(form) - _names(message):
            raise ExamgenError(f"there is no placeholder {{{min(unknown)}}} here", "Use those of `from`.")
        if _conditions(form) != _conditions(message):
            order = " ".join(f"{{{name}}}" for name in _conditions(message))
            raise ExamgenError("the translation's conditions differ", f"Keep them in this order: {order}")
    if missing := _names(message) - _names(first):
        fix = "It may move, but must stay." + (r" Write a bar as \|." if others else "")
        raise ExamgenError(f"the translation lacks {{{min(missing)}}}", fix)
    if moved := _placed(message) ^ _placed(first):
        fix = "Keep it inside the same {if}, {else} and {end} as in `from`."
        raise ExamgenError(f"{{{min(moved)[0]}}} stands under another condition", fix)
    if lost := _numbers(message) - _numbers(first):
        raise ExamgenError(f"the translation lacks the number {min(lost)}", "Keep numbers as digits.")


def _names(text: str) -> set[str]:
    return {name for name, _ in PLACEHOLDER.findall(text)}


def _conditions(text: str) -> list[str]:
    return [name for name, _ in PLACEHOLDER.findall(text) if name in CONDITIONS]


def _placed(text: str) -> set[tuple[str, tuple[int, ...]]]:
    """Returns each placeholder with the branches that it stands in."""
    found, count = set(), 0
    branches: list[int] = []
    for name, _ in PLACEHOLDER.findall(text):
        if name not in CONDITIONS:
            found.add((name, tuple(branches)))
            continue
        count += 1
        if name in ("else", "end") and branches:
            branches.pop()
            branches += [count] if name == "else" else []
        else:
            branches.append(count)
    return found


def _numbers(text: str) -> set[int]:
    return set(map(int, re.findall(r"(?<![A-Za-z\d])\d{1,30}", PLACEHOLDER.sub(" ", text))))
