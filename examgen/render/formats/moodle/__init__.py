"""Moodle: a backup that restores as a whole quiz, and the same questions as XML for a question bank."""

import re
from base64 import b64encode
from fractions import Fraction
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from examgen.files.replacing import replacing
from examgen.progress import Progress
from examgen.record.exam import Exam, Question
from examgen.record.folder import STAFF
from examgen.render.figures.files import FigureFiles
from examgen.render.formats.lms.groups import Group, Notes, groups, time_limit
from examgen.render.formats.lms.writing import Job, write_items
from examgen.render.formats.moodle.backup import Backup, Entry, Slot
from examgen.render.formats.moodle.content import IMAGE_FOLDER, MoodleContent, unlinked
from examgen.render.formats.moodle.questions import MoodleQuestion, Translator, is_essay
from examgen.render.shared.archive import write_archive
from examgen.render.shared.environment import Source, environment, render_bytes, render_template
from examgen.render.shared.render_options import RenderOptions

_LONGEST_TITLE = 150  # Moodle's database holds 255 characters of a name, and stops mid-import at more.


class _Written(NamedTuple):
    """A question for each of the two files."""

    xml: Source
    entry: Entry


def write(exam: Exam, folder: Path, options: RenderOptions, progress: Progress) -> list[str]:
    notes, code = Notes("Moodle"), exam.variants[0].code
    found = groups(exam, split, notes)
    variants = write_items(partial(_Writer, code), found, notes, exam, options, progress)
    writer = _Writer(code, exam, options)
    filled = writer.instructions() + [
        (writer.slot(group, written), written) for group, written in zip(found, variants, strict=True)
    ]
    _note_differences(found, exam, notes)

    title = _name(exam.settings.title)
    slots = [slot for slot, _ in filled]
    write_archive(folder / STAFF / "moodle.mbz", writer.backup.files(title, time_limit(exam, notes), slots))
    # Importing adds to a category of the same name, so another exam of this title must not share it.
    path = f"$course$/top/{_in_path(title)} ({code})/"
    categories = [
        (path + _in_path(slot.category), [each.xml for each in written]) for slot, written in filled
    ]
    with replacing(folder / STAFF / "moodle.xml") as draft:
        draft.write_bytes(render_bytes(writer.templates, "moodle/quiz.xml", categories=categories))
    return notes.lines()


class _Writer:
    """Writes questions for both files. `code` tells this exam from others."""

    def __init__(self, code: str, exam: Exam, options: RenderOptions) -> None:
        figures = FigureFiles(exam, options, IMAGE_FOLDER)
        self.content = MoodleContent(exam, figures.use)
        self.introduction = self.content.introduction()
        self.templates = environment("xml", options.templates)
        self.templates.filters["field"] = lambda html: _field(html, figures)
        self.backup = Backup(self.templates, figures, code)

    def translate(self, job: Job, notes: Notes) -> MoodleQuestion:
        name = f"{job.label} {_name(job.item.question.title)} ({job.item.code})"
        return Translator(self.content, notes).question(job.item, name)

    def finish(self, questions: dict[int, MoodleQuestion]) -> dict[int, _Written]:
        render = partial(render_template, self.templates, "moodle/question.xml")
        xml = {number: Source(render(question=each)) for number, each in questions.items()}
        return {
            number: _Written(xml[number], self.backup.entry(each, number))
            for number, each in questions.items()
        }

    def instructions(self) -> list[tuple[Slot, list[_Written]]]:
        """Returns the slot of the instructions and the formula sheet, if the exam has any."""
        if not self.introduction:
            return []
        name = _name(self.content.wording.word("instructions"))
        written = self.finish({0: MoodleQuestion("description", name, self.introduction)})[0]
        return [(Slot(name, "", 1, "", Fraction(), [written.entry]), [written])]

    def slot(self, group: Group, variants: list[_Written]) -> Slot:
        section = group.items[0].question.section
        return Slot(
            category=f"{group.label} {_name(group.title)} ({self.content.wording.points(group.points)})",
            number=group.label.lstrip("Q0"),
            page=group.number + bool(self.introduction),
            heading="" if section is None else _name(self.content.settings.sections[section].title),
            points=group.points,
            entries=[each.entry for each in variants],
        )


def split(question: Question) -> list[tuple[int, ...]]:
    """Returns the indices of the parts in each Moodle question, in order. A cloze cannot hold an essay."""
    runs = groupby(range(len(question.parts)), key=lambda index: is_essay(question.parts[index]))
    return [tuple(indices) for _, indices in runs]


def _note_differences(found: list[Group], exam: Exam, notes: Notes) -> None:
    if exam.settings.scoring.grades:
        notes.add("grade boundaries are not exported. Set them as the course's grade letters.")
    for item in (item for group in found for item in group.items if not item.is_whole):
        notes.add(
            "open parts are an essay question of their own, which a student draws apart from the rest.",
            item.question.id,
        )


def _name(title: str) -> str:
    """Returns a title as a name that Moodle keeps: it removes what looks like a tag."""
    return re.sub(r"<(?=\S)", "< ", " ".join(title.split()))[:_LONGEST_TITLE]


def _in_path(name: str) -> str:
    """Returns a category's name as one step of a path, in which a slash is doubled."""
    name = name.replace("/", "//")
    return f" {name}" if name.startswith("/") else name


def _field(html: str, figures: FigureFiles) -> Source:
    """Returns a field of Moodle XML: the text, and beside it the files that it shows."""
    if not html:
        return Source("<text></text>")
    files = (
        f'<file name="{name}" path="/" encoding="base64">{b64encode(drawing.content).decode()}</file>'
        for name, drawing in figures.shown_in(html).items()
    )
    kept = unlinked(html).replace("]]>", "]]]]><![CDATA[>")
    return Source(f"<text><![CDATA[{kept}]]></text>{''.join(files)}")
