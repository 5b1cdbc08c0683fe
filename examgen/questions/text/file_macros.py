"""Gathering the macros that hold in a file: those of its exam, of its bank and its own."""

import re
from collections.abc import Iterator
from typing import Any

from examgen.errors import ExamgenError, Place, located
from examgen.files.used_files import note_use
from examgen.files.yaml_files import YamlFile, load_yaml, read_source
from examgen.questions.bank import BANK_FILE, is_bank_file
from examgen.questions.data_files import file_beside
from examgen.text.math.macros import NO_MACROS, Macros
from examgen.text.math.mathml import FormulaError


def macros_of(file: YamlFile, of_exam: str = "") -> Macros:
    """Returns the macros of the exam, then of the bank files above this file, then of its own key."""
    macros = NO_MACROS.with_definitions(of_exam) if of_exam else NO_MACROS
    for folder in reversed(file.path.resolve().parents):
        note_use(folder / BANK_FILE)
        if is_bank_file(folder / BANK_FILE):
            macros = _with_key(macros, load_yaml(folder / BANK_FILE))
    return _with_key(macros, file)


def with_texts_of(file: YamlFile, macros: Macros) -> Macros:
    """Returns the macros with what the file's texts define and label."""
    try:
        return macros.with_texts(_texts(file.data))
    except FormulaError as error:
        raise _placed(error, file.text, Place(file.path, 1)) from None


def _with_key(macros: Macros, file: YamlFile) -> Macros:
    latex = file.data.get("macros") or ""
    place: Place = file.text_place("macros")
    if not isinstance(latex, str):
        raise ExamgenError("'macros' must be LaTeX", r"Write a | block of \newcommand lines.", place)
    if re.fullmatch(r"[^\n\\]+\.(?:tex|sty)", latex):
        with located(place):
            path = file_beside(file.path, latex)
        latex, place = read_source(path), Place(path, 1)
    try:
        return macros.with_definitions(latex) if latex else macros
    except FormulaError as error:
        raise _placed(error, latex, place) from None


def _placed(error: FormulaError, text: str, start: Place) -> ExamgenError:
    line = (start.line or 1) + text.count("\n", 0, max(text.find(error.formula), 0))
    return ExamgenError(error.problems[0].message, error.problems[0].fix, Place(start.file, line))


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        yield from (text for key, value in data.items() if key != "macros" for text in _texts(value))
    elif isinstance(data, list):
        yield from (text for item in data if not isinstance(item, (int, float)) for text in _texts(item))
