"""Problems in a user's input, with where they are and how to fix them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path


@dataclass(frozen=True)
class Place:
    """A file, with the line and sheet if they are known."""

    file: Path
    line: int | None = None
    sheet: str = ""
    """In a workbook."""

    def __str__(self) -> str:
        table = f"{self.file}[{self.sheet}]" if self.sheet else str(self.file)
        return f"{table}:{self.line}" if self.line else table

    def in_short(self) -> str:
        """Returns the place without the file's folder, for documents that are passed on."""
        return str(replace(self, file=Path(self.file.name)))

    def seen_from(self, other: "Place") -> str:
        """Returns `line 4`, with the file and sheet if they are not those of `other`."""
        table = replace(self, line=None)
        return f"line {self.line}" if table == replace(other, line=None) else f"line {self.line} of {table}"


@dataclass(frozen=True)
class Problem:
    message: str
    fix: str = ""
    place: Place | None = None

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        return where + self.message + (f"\n  {self.fix}" if self.fix else "")


class ExamgenError(Exception):
    """One or more problems that the user can fix."""

    def __init__(self, message: str, fix: str = "", place: Place | None = None) -> None:
        super().__init__(message, fix, place)
        self.problems = [Problem(message, fix, place)]

    @classmethod
    def of(cls, problems: Iterable[Problem]) -> "ExamgenError":
        error = cls("")
        error.problems = list(dict.fromkeys(problems))
        return error

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class OutOfTime(ExamgenError):
    """A calculation was stopped. That depends on the machine, so it must never decide what is drawn."""


class Problems(list[Problem]):
    """Gathers problems, so that the user hears of all of them at once."""

    def add(self, message: str, fix: str = "", place: Place | None = None) -> None:
        self.append(Problem(message, fix, place))

    @contextmanager
    def collect(self) -> Iterator[None]:
        try:
            yield
        except ExamgenError as error:
            self.extend(error.problems)

    def raise_any(self) -> None:
        if self:
            raise ExamgenError.of(self)


@contextmanager
def located(place: Place) -> Iterator[None]:
    """Gives `place` to each problem raised inside the block that has no place yet."""
    try:
        yield
    except ExamgenError as error:
        error.problems = [p if p.place else replace(p, place=place) for p in error.problems]
        raise


def nearest_name(name: object, known: Iterable[object]) -> str | None:
    """Returns the known name that was most likely meant, or None if none is close."""
    names = {str(each).casefold(): str(each) for each in known}
    typed = str(name).casefold()
    close = get_close_matches(typed, names, n=1) or [
        each for each in names if len(typed) > 2 and typed in each
    ]
    return names[close[0]] if close else None


def suggest(name: object, known: Iterable[object], otherwise: str = "") -> str:
    """Returns a fix that offers the nearest known name, or `otherwise`, or else lists a few known names."""
    names = list(dict.fromkeys(map(str, known)))
    if (meant := nearest_name(name, names)) is not None:
        return f"Did you mean '{meant}'?"
    if otherwise or not 0 < len(names) <= 25:
        return otherwise
    return f"Use one of: {', '.join(names)}."
