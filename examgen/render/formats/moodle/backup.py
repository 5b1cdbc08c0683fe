"""A backup of one Moodle quiz: its settings, its random slots and their questions."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from hashlib import sha1
from typing import NamedTuple

from jinja2 import Environment

from examgen.render.figures.files import FigureFiles
from examgen.render.formats.moodle.content import unlinked
from examgen.render.formats.moodle.questions import MoodleQuestion
from examgen.render.shared.environment import Source, render_bytes, render_template

# Ids only have to differ within the backup, as restoring replaces them. Each question has a range of its
# own, so that questions can be written side by side.
_IDS_A_QUESTION = 1_000_000
_CONTEXT = 3
_TOP_CATEGORY = 1

_TEMPLATES = "moodle/backup/"
_ACTIVITY = "activities/quiz_1/"
_DOCUMENTS = (
    "moodle_backup.xml",
    "questions.xml",
    "files.xml",
    *(f"{_ACTIVITY}{name}.xml" for name in ("quiz", "module", "grades", "inforef")),
)
# Restoring stops if one of these is missing.
_EMPTY_DOCUMENTS = {
    "roles.xml": "roles_definition",
    "groups.xml": "groups",
    "scales.xml": "scales_definition",
    "outcomes.xml": "outcomes_definition",
    f"{_ACTIVITY}roles.xml": "roles",
}


class Image(NamedTuple):
    """One use of an image. Moodle keeps a copy for each field that shows it."""

    name: str
    content: bytes
    media_type: str
    hash: str
    component: str
    area: str
    owner: int


class Entry(NamedTuple):
    """A question as the backup holds it."""

    id: int
    xml: Source
    images: list[Image]


@dataclass(frozen=True)
class Slot:
    """A place in the quiz, which one of its entries fills at random."""

    category: str
    number: str
    """As students see it. The instructions have none."""
    page: int
    heading: str
    points: Fraction
    entries: list[Entry]


class Backup:
    def __init__(self, templates: Environment, figures: FigureFiles, code: str) -> None:
        self._templates, self._figures = templates, figures
        self._stamp = f"examgen+{code}"

    def entry(self, question: MoodleQuestion, number: int) -> Entry:
        """Returns the exam's question of this number, followed by its gaps as questions of their own."""
        images: list[Image] = []

        def field(html: str, area: str, owner: int, component: str = "question") -> str:
            for name, drawing in self._figures.shown_in(html).items():
                hash = sha1(drawing.content, usedforsecurity=False).hexdigest()
                images.append(Image(name, drawing.content, drawing.media_type, hash, component, area, owner))
            return unlinked(html)

        # A question's answers take the ids that follow its own.
        ids = [(number + 1) * _IDS_A_QUESTION]
        for each in [question, *question.gaps][:-1]:
            ids.append(ids[-1] + len(each.answers) + 1)
        context = {"field": field, "stamp": self._stamp, "gap_ids": ids[1:]}
        render = partial(render_template, self._templates, _TEMPLATES + "question.xml", **context)
        written = (
            render(question=each, id=id, parent=0 if id == ids[0] else ids[0])
            for each, id in zip([question, *question.gaps], ids, strict=True)
        )
        return Entry(ids[0], Source("".join(written)), images)

    def files(self, title: str, minutes: int | None, slots: list[Slot]) -> dict[str, str | bytes]:
        """Returns the contents of the backup by file name."""
        images = [image for slot in slots for entry in slot.entries for image in entry.images]
        context = {
            "title": title,
            "minutes": minutes,
            "points": sum(slot.points for slot in slots),
            "slots": slots,
            "images": images,
            "stamp": self._stamp,
            "context": _CONTEXT,
            "top": _TOP_CATEGORY,
        }
        render = partial(render_bytes, self._templates, **context)
        return {
            **{name: render(_TEMPLATES + name.removeprefix(_ACTIVITY)) for name in _DOCUMENTS},
            **{name: f"<{root}></{root}>" for name, root in _EMPTY_DOCUMENTS.items()},
            **{f"files/{image.hash[:2]}/{image.hash}": image.content for image in images},
        }
