"""The languages: their fixed words and their decimal sign, from one file each in `languages/`."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

_FOLDER = Path(__file__).with_name("languages")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_RIGHT_TO_LEFT = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}


class Language(NamedTuple):
    name: str
    decimal_comma: bool
    words: Mapping[str, str]


def language_codes() -> list[str]:
    """Returns the codes of the languages that have a file."""
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


def language_code(tag: str) -> str:
    """Returns the pt of pt-BR."""
    return tag.lower().partition("-")[0]


def is_right_to_left(tag: str) -> bool:
    return language_code(tag) in _RIGHT_TO_LEFT


@cache
def language(tag: str) -> Language:
    """Returns the language of a tag such as de or pt-BR, or English if it has no file."""
    import yaml

    code = language_code(tag)
    path = _FOLDER / f"{code if code in language_codes() else 'en'}.yaml"
    file = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    has_point = tag.upper().rpartition("-")[2] in file.get("regions_with_decimal_point", ())
    return Language(file["name"], file["decimal_comma"] and not has_point, file["words"])


def english() -> Mapping[str, str]:
    return language("en").words


def words(replacements: Mapping[str, str]) -> dict[str, str]:
    """Returns every fixed word: its replacement, or else the English one."""
    return {**english(), **replacements}


def translated(tag: str) -> Mapping[str, str]:
    """Returns the words that a language has in place of the English ones."""
    found = language(tag)
    return {} if found.name == "English" else found.words


def filled_in(text: str, values: Mapping[str, object]) -> str:
    """Returns a fixed word with values in place of its names in braces."""
    return _PLACEHOLDER.sub(lambda name: str(values.get(name[1], name[0])), text)
