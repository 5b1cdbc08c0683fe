"""Feedback on its way to students: draft messages, and the archive that a Moodle assignment takes.

Nothing here sends anything.
"""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from examgen.errors import ExamgenError, Problem
from examgen.files.replacing import replacing
from examgen.files.tables import listed, read_tables
from examgen.grading.gradebooks import email_of
from examgen.grading.people import People
from examgen.grading.reading.columns import EMAILS, STUDENT_IDS, plain_name
from examgen.record.exam import Student
from examgen.record.results import Result
from examgen.record.settings import Settings
from examgen.render.shared.archive import write_archive
from examgen.render.shared.wording import Wording

MAIL = "mail"
MOODLE_ARCHIVE = "moodle-feedback.zip"
# One name for all, so that uploading again replaces a student's earlier feedback.
_ATTACHMENT = "feedback.pdf"
_PARTICIPANT = re.compile(r"\D+(\d+)")


def draft_path(pdf: Path) -> Path:
    """Returns where the message with this feedback file goes."""
    return pdf.parent.with_name(MAIL) / f"{pdf.stem}.eml"


def write_drafts(settings: Settings, feedback: Mapping[Path, Result]) -> list[Problem]:
    """Writes a message for each student who has an address. Returns notes on addresses that are none."""
    from email.errors import HeaderParseError
    from email.headerregistry import Address
    from email.message import EmailMessage
    from email.policy import SMTP

    wording, notes = Wording(settings), []
    title = " ".join(settings.title.split())
    for pdf, result in feedback.items():
        if not (result.student and (email := email_of(result))):
            continue
        name = " ".join(result.student.name.split())
        try:
            address = Address(name, addr_spec=email)
        except (ValueError, HeaderParseError):
            notes.append(Problem(f"'{email}' is no address, so {result.who} gets no draft message"))
            continue
        message = EmailMessage(SMTP)
        message["To"], message["Subject"] = address, f"{title}: {wording.word('feedback')}"
        message["X-Unsent"] = "1"  # Mail programs then open it for sending, not for reading.
        message.set_content(wording.word("feedback_message", name=name or result.who, title=title))
        message.add_attachment(pdf.read_bytes(), "application", "pdf", filename=_ATTACHMENT)
        with replacing(draft_path(pdf)) as draft:
            draft.write_bytes(message.as_bytes())
    return notes


class Participant(NamedTuple):
    """A row of a Moodle assignment's grading worksheet."""

    number: str
    name: str
    identities: list[str]
    """Their id and address, where the site shows them."""


def read_worksheet(path: Path, encoding: str | None) -> list[Participant]:
    """Returns the participants. The headings are in the site's language, but the first two never move."""
    table = read_tables(path, starts_at_top=True, encoding=encoding)[0]
    known = [i for i, each in enumerate(table.header.cells) if i and plain_name(each) in STUDENT_IDS | EMAILS]
    participants = []
    for row in table.rows:
        if not (found := _PARTICIPANT.fullmatch(row.cells[0])) or len(row.cells) < 2:
            raise ExamgenError(
                f"'{row.cells[0]}' is not like 'Participant 12', so this is no grading worksheet",
                "In the assignment's submissions, choose Download grading worksheet.",
                table.place(row),
            )
        identities = [cell for i, cell in enumerate(row.cells[:6]) if cell and (i in known or "@" in cell)]
        participants.append(Participant(found[1], row.cells[1], identities))
    return participants


def write_moodle_archive(
    path: Path,
    participants: Sequence[Participant],
    results: Sequence[Result],
    feedback: Mapping[Path, Result],
) -> list[Problem]:
    """Writes each participant's feedback under their number. Returns a problem if someone's is left out."""
    people = People(result.student for result in results if result.student)
    claims: dict[str, list[Participant]] = {}
    for each in participants:
        # A name counts only where the site shows nothing better, as feedback must not reach a namesake.
        found = {student.id for cell in each.identities if (student := people.find(cell))}
        if not found and (named := people.find(each.name)) and not _contradicts(each, named):
            found = {named.id}
        if len(found) == 1:
            claims.setdefault(found.pop(), []).append(each)
    files, left_out = {}, []
    for pdf, result in feedback.items():
        if len(own := claims.get(result.who, [])) == 1:
            # Moodle reads only the number, and splits the name at underscores.
            name = re.sub(r"[\W_]+", " ", own[0].name).strip()
            files[f"{name}_{own[0].number}_assignsubmission_file_/{_ATTACHMENT}"] = pdf.read_bytes()
        else:
            left_out.append(result.who)
    write_archive(path, files)
    message = f"{path.name} lacks the feedback of {listed(left_out)}: no one row of the worksheet is theirs"
    return [Problem(message, "Hand it to them in another way.")] if left_out else []


def _contradicts(participant: Participant, student: Student) -> bool:
    """Returns whether the worksheet has an id for the participant, or an address that the roster lacks."""
    return any("@" not in cell or "email" in student.details for cell in participant.identities)
