"""The only list of the question types. It imports nothing heavy, as `--help` reads it too."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TypeVar

TYPE_NAMES = ("choice", "multi", "true-false", "numeric", "formula", "text", "matching", "open")
DEFAULT_TYPE = "choice"
QUESTION_TYPES = (*TYPE_NAMES, "parts")
"""What a whole question can be listed as."""
GUESSED_TYPES = {
    "choice": "multiplechoice multichoice singlechoice single mc mcq sc radio",
    "multi": "multipleselect multipleanswer multipleanswers multipleresponse checkbox",
    "true-false": "tf bool boolean yesno",
    "numeric": "number num float integer calculated",
    "formula": "math expression equation symbolic",
    "text": "shortanswer short string word fillintheblank",
    "open": "essay freetext freeresponse longanswer",
}
"""What people write in place of a type's name, without its hyphens and spaces."""

T = TypeVar("T")


class TypeClasses(Mapping[str, T]):
    """Each type's class in one of the three packages named `parts`. A type is imported on its first use.

    In `class_name`, `{}` stands for the type's name, written like `TrueFalse`.
    """

    def __init__(self, package: str, class_name: str) -> None:
        self._package, self._class_name = package, class_name
        self._imported: dict[str, T] = {}

    def __getitem__(self, name: str) -> T:
        if name not in self._imported:
            if name not in TYPE_NAMES:
                raise KeyError(name)
            module = import_module(f"{self._package}.{name.replace('-', '_')}")
            self._imported[name] = getattr(module, self._class_name.format(name.title().replace("-", "")))
        return self._imported[name]

    def __iter__(self) -> Iterator[str]:
        return iter(TYPE_NAMES)

    def __len__(self) -> int:
        return len(TYPE_NAMES)
