"""Saying whose name, or which question, holds a character that no font has."""

import re
from dataclasses import asdict

from examgen.errors import ExamgenError
from examgen.record.exam import Exam, Variant
from examgen.text.words import language_code

_ESCAPED = re.compile(r"\\u\{([0-9a-f]+)\}")
_FONTS = {"zh": "Noto Serif SC", "ja": "Noto Serif JP", "ko": "Noto Serif KR", "ar": "Noto Naskh Arabic"}


class MissingGlyph(ExamgenError):
    """No font on this machine has a character."""


def blame_glyph(quoted: str, exam: Exam, variant: object) -> ExamgenError:
    """`quoted` is the text as Typst reports it, and `variant` the paper being set, if any."""
    text = _ESCAPED.sub(lambda escape: chr(int(escape[1], 16)), quoted)
    variants = (variant,) if isinstance(variant, Variant) else exam.variants
    points = " ".join(f"U+{ord(character):04X}" for character in text)
    font = _FONTS.get(language_code(exam.settings.language), "one of the Noto family")
    return MissingGlyph(
        f"no font has the character '{text}' ({points}) in {_holder(text, exam, variants)}",
        f"Install a font that has it, such as {font}, or give its folder with --fonts.",
    )


def _holder(text: str, exam: Exam, variants: tuple[Variant, ...]) -> str:
    for variant in variants:
        if (student := variant.student) and (text in student.name or text in student.id):
            return f"the name of student {student.id}, {student.name}"
    for variant in variants:
        for question in variant.questions:
            if _holds(asdict(question), text):
                return f"question {question.id}"
    for name, value in asdict(exam.settings).items():
        if _holds(value, text):
            return f"the exam's {name}"
    return "a figure, a formula or a template"


def _holds(value: object, text: str) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return any(_holds(each, text) for each in value)
    return isinstance(value, str) and text in value
