"""Recognising options that speak of other options, and so depend on their letters and order."""

import re
from collections.abc import Iterable

# These patterns are slow to compile and many runs need none, so `re` compiles each on its first use.
_MATH_OR_CODE = r"\$[^$]*\$|`[^`]*`"
_MARKUP = r"\\(?:text|math)[a-z]*|[*_$\\{}\"“”]"
_LETTER = r"(?:\([a-z]\)|\b[a-h]\b\)?)"
_PLACE = r"(?:first|second|third|fourth|fifth|last|former|latter|previous|preceding|next|following)"
_OPTION = r"(?:option|answer|choice|statement|alternative|response)s?"
_FILLER = (
    r"both|either|neither|only|just|all|none|and|or|nor|but|not|except|also|of|the|is|are|above|two|three|these|them"
    rf"|true|false|correct|incorrect|right|wrong|holds?|apply|applies|{_OPTION}"
    # The same small words in German, French, Spanish, Portuguese, Italian and Dutch.
    r"|und|oder|sowohl|als|auch|weder|noch|nur|beide|sind|ist|richtig|falsch|antwort(?:en)?"
    r"|et|ou|ni|les|sont|réponses?|vraies|correctes|y|o|las|son|ambas|respuestas?|correctas"
    r"|são|corretas|sia|che|né|sono|corrette|en|zowel|zijn|juist"
)
# "Both A and B", "(a) or (c)", "The first two": letters or places, with nothing but small words between.
_ONLY_NAMES = rf"(?i)(?>(?:{_LETTER}|\b(?:{_PLACE}|{_FILLER})\b|[\s,;.&+/–-])+)"
# "As in option B, but ...", "Same as A", "The previous answer".
_NAMED_IN_A_SENTENCE = (
    rf"\b(?i:{_OPTION}|antwort|réponse|respuesta|opción)\s+(?:\([a-zA-Z]\)|[A-H]\b|[a-h]\))"
    rf"|^(?i:(?:the )?same as(?: in)?|as in|like|as)\s+(?:\([a-zA-Z]\)|[A-H])(?:[,.]|$| but| except)"
    rf"|(?i:\b(?:{_PLACE}|above)(?: two| three)? (?:option|answer)s?\b)"
)
_THE_OTHERS = (
    r"(?i)\b(?:the|as|see) (?:above|below|foregoing|preceding|previous|former|latter|others)\b"
    r"|\b(?:all|none|both|neither|either|any|each|one|two|three) (?:of )?(?:these|them|those|above)\b"
    rf"|\b{_OPTION} (?:above|below|\d)|\b(?:other|these) {_OPTION}|^(?:both|neither|either)\W*$"
    r"|\b(?:oben|obige[nr]?|genannten|vorherigen|davon|beides|ci-dessus|précédent\w*|anterior\w*|acima"
    r"|precedent[ei]|bovenstaande|ovanstående|powyższ\w+)\b|выше|перечисленн|以上|上記|上述"
)
_LONE_LETTER = r"(?<![A-Za-zÀ-ɏ\d'’-])[A-H](?![A-Za-zÀ-ɏ\d'’-])|\([a-h]\)|(?<![\w(])[a-h]\)"
_BY_NUMBER = r"(?i)\b(?:both|neither|either|only) \(?\d\)? (?:and|nor|or) \(?\d\b"
_A_PAIR = r"(?i)\b(?:both|beide|ambas|(?:first|last|previous|preceding) two)\b"
_SHORT_OPTION_WORDS = 10


def names_options(text: str) -> bool:
    """Returns whether the text surely names options by letter or place, outside math and code."""
    return _names_options(_prose(text))


def may_name_options(texts: Iterable[str]) -> bool:
    """Returns whether any of these options might refer to the others, in any language."""
    return any(map(_may_name_options, texts))


def cites_option(text: str) -> bool:
    """Returns whether a question or a solution says something like "option B"."""
    return bool(re.search(_NAMED_IN_A_SENTENCE, _prose(text)))


def names_these(text: str, letters: set[str]) -> bool:
    """Returns whether an option names those with these letters, as "A and B" or "Both" does."""
    prose = _prose(text)
    named = {found.strip("()").upper() for found in re.findall(_LETTER, prose, re.IGNORECASE)}
    fits = letters <= named if named else len(letters) == 2 and bool(re.search(_A_PAIR, prose))
    return fits and _names_options(prose)


def _prose(text: str) -> str:
    return re.sub(_MARKUP, "", re.sub(_MATH_OR_CODE, "…", text)).strip()


def _names_options(prose: str) -> bool:
    # One letter alone is more often a class, and "The first" a model that the question describes.
    names_several = len(re.findall(_LETTER, prose, re.IGNORECASE)) > 1 or re.search(_A_PAIR, prose)
    return bool(
        (names_several and re.fullmatch(_ONLY_NAMES, prose)) or re.search(_NAMED_IN_A_SENTENCE, prose)
    )


def _may_name_options(text: str) -> bool:
    prose, with_math = _prose(text), re.sub(_MARKUP, "", text).strip()
    has_words = prose != "…"
    has_few_words = has_words and " " in with_math and re.fullmatch(_ONLY_NAMES, with_math)
    is_short = len(prose.split()) <= _SHORT_OPTION_WORDS
    return bool(
        _names_options(prose)
        or (has_few_words and re.search(rf"{_LETTER}|{_PLACE}|above|both|neither", with_math, re.IGNORECASE))
        or re.search(_THE_OTHERS, prose)
        or re.search(_BY_NUMBER, prose)
        or (is_short and len(set(re.findall(_LONE_LETTER, prose))) > 1)
    )
