"""Finding a table's columns by the names that people and programs give them."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import replace

from examgen.errors import ExamgenError, Problem, suggest
from examgen.files.tables import Table, listed
from examgen.record.codes import is_well_formed


def plain_name(heading: str) -> str:
    """Returns the heading without case, accents, spaces or punctuation. Q2.1 stays apart from Q21."""
    return "".join(re.findall(r"[^\W_]|(?<=\d)\.(?=\d)", unicodedata.normalize("NFKD", heading.casefold())))


def names(listed: str) -> frozenset[str]:
    return frozenset(map(plain_name, listed.split(",")))


STUDENT_IDS = names(
    "id, student id, id number, student id number, student number, student no, student nr, student num, sid,"
    "matriculation number, matriculation no, matric, matric no, matric number, registration number, reg no,"
    "roll number, roll no, candidate number, candidate no, candidate id, campus id, university id,"
    "Matrikelnummer, Matrikelnr, ID-Nummer, studentnummer, studienummer, numéro d'identification,"
    "numéro étudiant, numéro d'étudiant, número de ID, matricola, matrícula, 학번, 学号, 學號, 学籍番号"
)
FULL_NAMES = names(
    "name, full name, student name, naam, navn, namn, nom, nombre, nome, 이름, 성명, 姓名, 氏名"
)
FIRST_NAMES = names(
    "first name, student first name, first, given name, given names, forename, Vorname, prénom, voornaam,"
    "fornavn"
)
LAST_NAMES = names(
    "last name, student last name, last, surname, family name, Nachname, Familienname, nom de famille,"
    "apellido, apellidos, cognome, sobrenome, achternaam, efternavn, etternavn"
)
EMAILS = names("email, email address, mail, E-Mail-Adresse, adresse de courriel, dirección de correo")
USERNAMES = names("username, login, login id, user id, netid, Anmeldename")


def is_position(heading: str) -> bool:
    """Returns whether the heading is like `#2`, which means the second column."""
    return bool(re.fullmatch(r"#[1-9]\d{0,3}", heading))


def chosen_names(chosen: Mapping[str, str]) -> frozenset[str]:
    """Returns the plain names of the headings that the user gave, without positions."""
    return frozenset(
        plain_name(each) for field, each in chosen.items() if field != "ignore" and not is_position(each)
    ) - {""}


def chosen_by_table(tables: Collection[Table], chosen: Mapping[str, str]) -> dict[Table, dict[str, str]]:
    """Returns the user's headings for each table, without those that only other tables have."""
    by_table = {table: dict(chosen) for table in tables}
    for field, heading in chosen.items():
        name = plain_name(heading.replace("{n}", "1"))
        lacking = [table for table in tables if name not in map(plain_name, table.header.cells)]
        if name and not is_position(heading) and field != "ignore" and len(lacking) < len(tables):
            for table in lacking:
                del by_table[table][field]
    return by_table


def is_by_position(chosen: Mapping[str, str]) -> bool:
    """Returns whether the user gave only positions, so that the file may have no header."""
    return any(map(is_position, chosen.values())) and not chosen_names(chosen)


def with_first_row(table: Table, id_position: str, known: Collection[str]) -> Table:
    """Returns the table with its first row as a student's, unless that row is a header.

    A header has a `known` heading, or a word in the column at `id_position` where all others have ids.
    """
    first, index = table.header.cells, int(id_position[1:]) - 1 if id_position else 0
    first_id, *ids = ("".join(row.cells[index : index + 1]) for row in (table.header, *table.rows))
    if id_position and _looks_like_id(first_id):
        return table.headless()
    if any(plain_name(cell) in known for cell in first):
        return table
    if first_id and any(ids) and all(map(_looks_like_id, filter(None, ids))):
        note = Problem(f"this row was taken for a header: {listed(first)}", "", table.place(table.header))
        return replace(table, notes=(*table.notes, note))
    return table.headless()


def refuse_students_above(table: Table, index: int) -> None:
    """Refuses a row above the header whose id or code, in column `index`, is like those below."""
    shapes = {_shape(row.cells[index]) for row in table.rows if _looks_like_id(row.cells[index])}
    for row in table.above:
        cell = "".join(row.cells[index : index + 1])
        is_alike = _shape(cell) in shapes or is_well_formed(cell) or (not table.rows and _looks_like_id(cell))
        if is_alike and 2 * sum(map(bool, row.cells)) > min(sum(map(bool, table.header.cells)), 4):
            raise ExamgenError(
                f"'{cell}' seems to be a student, but the header is below, on line {table.header.line}",
                "Move the header to the top, or delete this row.",
                table.place(row),
            )


def _looks_like_id(cell: str) -> bool:
    return any(map(str.isdigit, cell)) or "@" in cell or is_well_formed(cell)


def _shape(id_: str) -> str:
    return re.sub(r"\d", "0", id_)


class Columns:
    """A table's header, and the columns that the user has named with the command-line `option`."""

    def __init__(self, table: Table, chosen: Mapping[str, str], option: str) -> None:
        self.headings = table.header.cells
        self.plain = [plain_name(heading) for heading in self.headings]
        self.place = table.place(table.header)
        self.chosen = chosen
        self._option = option

    def find(self, field: str, *preferences: Collection[str]) -> int | None:
        """Returns the column that the user chose, or else the one named in the first set that fits."""
        if field in self.chosen:
            return self.named(self.chosen[field]) if self.chosen[field] else None
        for known in preferences:
            found = [index for index, name in enumerate(self.plain) if name in known]
            if len(found) > 1:
                listed = " and ".join(f"'{self.headings[i]}' (#{i + 1})" for i in found)
                same = self.headings[found[0]] == self.headings[found[1]]
                example = f"#{found[0] + 1}" if same else self.headings[found[0]]
                raise ExamgenError(
                    f"the columns {listed} could each be the {field}",
                    f"Choose one, as in {self._option} {field}='{example}'.",
                    self.place,
                )
            if found:
                return found[0]
        return None

    def named(self, heading: str) -> int:
        """Returns the column with this heading, or with this position if it is like `#2`."""
        if is_position(heading) and int(heading[1:]) <= len(self.headings):
            return int(heading[1:]) - 1
        found = [index for index, each in enumerate(self.headings) if each == heading] or [
            index for index, name in enumerate(self.plain) if name and name == plain_name(heading)
        ]
        if len(found) > 1:
            raise ExamgenError(
                f"several columns are named '{heading}'",
                f"Rename one, or choose by position, as in '#{found[0] + 1}'.",
                self.place,
            )
        if not found:
            fix = suggest(heading, filter(None, self.headings))
            raise ExamgenError(f"there is no column '{heading}'", fix, self.place)
        return found[0]

    def missing(self, field: str, otherwise: str = "") -> ExamgenError:
        return ExamgenError(
            f"none of the columns {listed(list(filter(None, self.headings)))} is the {field}",
            f"Head one '{field}', or name it with {self._option} {field}=HEADING, "
            f"or by position as in {field}='#1' if there is no header. {otherwise}".strip(),
            self.place,
        )
