"""Applying one question's translations to its texts, and to the words that its values hold."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
from jinja2 import Environment, FunctionLoader

from examgen.questions.text.prose import Prose
from examgen.questions.text.sandbox import sandbox
from examgen.questions.translation.literals import SETTINGS
from examgen.questions.translation.messages import PLACEHOLDER, as_message, forms, translated_source
from examgen.text.values import Shown, Style, in_math, in_prose, is_markup

_JOINED_WORD = re.compile(r"\\\{(word\d+)\\\}")
_AFTER_THE_WORDS = re.compile(r"(.+?)((?:[\s:?]|\{\d+\})*)")


class Glossary:
    """`entries` maps each message to its checked translation. What it lacks stays as it is written."""

    def __init__(self, entries: Mapping[str, str], own_templates: Path | None = None) -> None:
        self._entries, self._own_templates = entries, own_templates
        self._patterns = [
            (re.compile(_JOINED_WORD.sub(r"(?P<\1>.+?)", re.escape(message))), translation)
            for message, translation in entries.items()
            if re.search(r"\{word\d+\}", message)
        ]
        self._environment: Environment = sandbox(own_templates).overlay(loader=FunctionLoader(self._included))
        self.prose = cache(self._prose)
        self.word = cache(self._word)

    def _prose(self, prose: Prose) -> Prose:
        return prose.reworded(translated_source(prose.source, self._entries.get), self._environment)

    def _included(self, name: str) -> tuple[str, str, None]:
        environment = sandbox(self._own_templates)
        assert environment.loader
        source, file, _ = environment.loader.get_source(environment, name)
        source = translated_source(source, self._entries.get)
        # Compiled templates are cached by their file's name, and the English one must keep its place.
        return source, f"{file}:{crc32(source.encode()):x}", None

    def _word(self, value: str, form: int = 1) -> str:
        """Returns a value's translation in one of its grammatical forms, or else the value."""
        message = as_message(str(value))
        translation = self._translation(message.text, form)
        if translation is None:
            return str(value)
        start, _, end = str(value).partition(str(value).strip())
        return start + message.filled(translation) + end

    def _translation(self, message: str, form: int) -> str | None:
        if message in self._entries:
            return _in_form(self._entries[message], form)
        if (lower := message[:1].lower() + message[1:]) in self._entries:
            text = _in_form(self._entries[lower], form)
            return text[:1].upper() + text[1:]
        for pattern, translation in self._patterns:
            if found := pattern.fullmatch(message):
                return self._with_words(_in_form(translation, form), found.groupdict())
        # A word may have been joined to a formula, as in story.size ~ " $t$".
        if (parts := _AFTER_THE_WORDS.fullmatch(message)) and parts[1] in self._entries:
            return _in_form(self._entries[parts[1]], form) + parts[2]
        return None

    def _with_words(self, translation: str, words: dict[str, str]) -> str:
        def word(placeholder: re.Match[str]) -> str:
            if (text := words.get(placeholder[1])) is None:
                return placeholder[0]
            return _in_form(self._entries.get(text, text), int(placeholder[2] or 1))

        return PLACEHOLDER.sub(word, translation)

    def word_form(self, value: Any, form: int) -> Any:
        """Returns what `{name:2}` prints: a value in that grammatical form."""
        if not isinstance(value, str):
            return value
        text = type(value)(self.word(value, form)) if is_markup(value) else self.word(value, form)

        def plain(style: Style) -> Style:
            return replace(style, translate=str)

        return Shown(lambda style: in_math(text, plain(style)), lambda style: in_prose(text, plain(style)))

    def in_figure(self, value: Any) -> Any:
        """Returns the arguments of a figure with their labels translated."""
        if isinstance(value, str):
            return self.word(value)
        if isinstance(value, np.ndarray):
            return np.array(self.in_figure(value.tolist())) if value.dtype.kind in "UO" else value
        if type(value) in (list, tuple):
            return type(value)(map(self.in_figure, value))
        if isinstance(value, dict):
            return {self.in_figure(key): self.in_figure(item) for key, item in value.items()}
        if getattr(value, "__name__", "") == "at_points":
            return lambda points: self.in_figure(value(points))
        return value

    def in_figure_options(self, options: Mapping[str, Any]) -> dict[str, Any]:
        return {name: each if name in SETTINGS else self.in_figure(each) for name, each in options.items()}


def _in_form(translation: str, form: int) -> str:
    """Returns one of the forms. The first stands in for those that are not given."""
    given = forms(translation)
    return given[form - 1] if form <= len(given) else given[0]
