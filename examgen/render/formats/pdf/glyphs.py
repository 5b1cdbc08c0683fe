"""Saying whose name, or which question, holds a character that no font has."""

import re
from dataclasses import asdict

from examgen.errors import ExamgenError
from examgen.record.exam import Exam, Variant
from examgen.record.settings import Settings
from examgen.render.shared.unprintable import holder, holds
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
    place = holder(text, variants) or _other_holder(text, exam.settings)
    return MissingGlyph(
        f"no font has the character '{text}' ({points}) in {place}",
        f"Install a font that has it, such as {font}, or give its folder with --fonts.",
    )


def _other_holder(text: str, settings: Settings) -> str:
    names = (f"the exam's {name}" for name, value in asdict(settings).items() if holds(value, text))
    return next(names, "a figure, a formula or a template")
