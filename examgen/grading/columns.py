"""Finding a table's columns by the names that people and programs give them."""

import re
import unicodedata
from collections.abc import Collection, Mapping

from examgen.errors import ExamgenError, suggest
from examgen.tables import Table


def plain_name(heading: str) -> str:
    """The heading without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", heading.casefold())))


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
    "first name, first, given name, given names, forename, Vorname, prénom, voornaam, fornavn"
)
LAST_NAMES = names(
    "last name, last, surname, family name, Nachname, Familienname, nom de famille, apellido, apellidos,"
    "cognome, sobrenome, achternaam, efternavn, etternavn"
)
EMAILS = names("email, email address, mail, E-Mail-Adresse, adresse de courriel, dirección de correo")
USERNAMES = names("username, login, login id, user id, netid, Anmeldename")


class Columns:
    """A table's header, and the columns that the user has named with the command-line `option`."""

    def __init__(self, table: Table, chosen: Mapping[str, str], option: str) -> None:
        self.headings = table.header.cells
        self.plain = [plain_name(heading) for heading in self.headings]
        self.place = table.place(table.header)
        self.chosen = chosen
        self._option = option

    def find(self, field: str, *preferences: Collection[str]) -> int | None:
        """The column that the user chose, or else the only one with a name from the first set that fits."""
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
        """The column with this heading, or with this position if it is like `#2`."""
        if re.fullmatch(r"#[1-9]\d{0,3}", heading) and int(heading[1:]) <= len(self.headings):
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
        shown = [f"'{heading}'" for heading in self.headings if heading]
        return ExamgenError(
            f"none of the columns {', '.join(shown[:8])}{', …' * (len(shown) > 8)} is the {field}",
            f"Head one '{field}', or name it with {self._option} {field}=HEADING. {otherwise}".strip(),
            self.place,
        )
