"""Reading and writing translation files."""

from collections.abc import Collection
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path

import yaml
from pydantic import Field

from examgen import limits
from examgen.errors import Place, Problems, located
from examgen.files.yaml_files import load_yaml
from examgen.files.yaml_models import Model, Text, validate
from examgen.questions.translation.checking import check_translation

_HEADER = """\
# Write each translation after `to:`, between the quotes, and type an apostrophe twice. Leave `from` as it is.
# Keep every placeholder such as {1} or {name}. They may move, but {if}, {else} and {end} keep their order.
# A word may have several forms, as in 'Tag | Tagen'. Then {name:2} prints the second.
# `was` holds the translation of an earlier wording. `examgen manual translating` says more.
"""


class EntryKeys(Model):
    message: Text = Field(alias="from")
    to: Text | None = ""
    was: Text = ""


class TranslationKeys(Model):
    language: Text
    note: Text = ""
    sections: dict[Text, list[EntryKeys]] = Field({})


@dataclass(frozen=True)
class Entry:
    to: str = ""
    was: str = ""
    """The translation of an earlier wording, for the translator to start from."""
    place: Place | None = None


Section = dict[str, Entry]


@dataclass
class Translation:
    language: str
    note: str = ""
    sections: dict[str, Section] = field(default_factory=dict)

    def name_of(self, name: str) -> str:
        """Returns the file's name for a section. A question's id depends on the folder it is named from."""
        if name in self.sections:
            return name
        alike = [
            each for each in self.sections if f"/{each}".endswith(f"/{name}") or name.endswith(f"/{each}")
        ]
        return alike[0] if len(alike) == 1 else name

    def section(self, name: str) -> Section:
        return self.sections.get(self.name_of(name), {})


def read_translation(path: Path) -> Translation:
    """Returns a translation file, or raises with all the translations in it that are faulty."""
    file, problems = load_yaml(path, limits.TRANSLATION_BYTES), Problems()
    keys = validate(file, TranslationKeys, problems)
    translation = Translation(keys.language, keys.note)
    for name, entries in keys.sections.items():
        section = translation.sections[name] = {}
        for index, each in enumerate(entries):
            place = file.place("sections", name, index, "to")
            entry = Entry((each.to or "").strip(), each.was, place)
            if (message := " ".join(each.message.split())) in section:
                problems.add("this message stands twice in its section", "Keep one.", place)
            section[message] = entry
            if entry.to:
                with problems.collect(), located(place):
                    check_translation(message, entry.to)
    problems.raise_any()
    return translation


def translation_text(translation: Translation) -> str:
    """Returns the text of a translation file."""
    lines = [_HEADER + f"language: {_quoted(translation.language)}"]
    lines += [f"note: {_quoted(translation.note)}"] if translation.note else []
    lines.append("sections:")
    for name, section in translation.sections.items():
        lines.append(f"\n  {_quoted(name)}:" + ("" if section else " []"))
        for message, entry in section.items():
            lines += [f"    - from: {_quoted(message)}", f"      to: {_quoted(entry.to)}"]
            lines += [f"      was: {_quoted(entry.was)}"] if entry.was and not entry.to else []
    return "\n".join(lines) + "\n"


@lru_cache(maxsize=4096)
def _quoted(text: str) -> str:
    one_line = text.replace("\n", " ")
    return yaml.dump(one_line, default_style="'", allow_unicode=True, width=10**9).strip()


def earlier_wording(message: str, section: Section, current: Collection[str]) -> str | None:
    """Returns the translated message of a section that this one seems to have replaced."""
    gone = [each for each, entry in section.items() if entry.to and each not in current]
    return next(iter(get_close_matches(message, gone, n=1)), None)
