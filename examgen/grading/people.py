"""Finding students by what someone typed for them."""

from collections import defaultdict
from collections.abc import Iterable

from examgen.record.exam import Student

LOGINS = ("email", "username", "sis_login_id")
"""The details that name one student."""


def id_key(typed: str) -> str:
    """Returns an id as it survives a spreadsheet, which drops leading zeros."""
    return " ".join(typed.casefold().split()).lstrip("0") or typed


class People:
    def __init__(self, students: Iterable[Student]) -> None:
        self._by_id: dict[str, Student] = {}
        self._by_alias: defaultdict[str, dict[str, Student]] = defaultdict(dict)
        for student in students:
            self._by_id[student.id] = student
            details = map(student.details.get, LOGINS)
            for alias in filter(None, (student.id, student.name, *details)):
                self._by_alias[id_key(alias)][student.id] = student

    def __bool__(self) -> bool:
        return bool(self._by_id)

    def find(self, typed: str) -> Student | None:
        """Returns the student with this id, or the only one with this name, address or login."""
        if typed in self._by_id:
            return self._by_id[typed]
        found = list(self._by_alias.get(id_key(typed), {}).values())
        return found[0] if len(found) == 1 else None
