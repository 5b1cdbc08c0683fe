"""Moodle XML: a category for each question, from which a quiz draws one variant."""

import re
from base64 import b64encode
from collections import defaultdict
from pathlib import Path

from examgen.errors import Problems
from examgen.parallel import in_parallel
from examgen.progress import Progress
from examgen.record.exam import Exam, Question
from examgen.record.folder import STAFF, replacing
from examgen.render.figures.files import FigureFiles
from examgen.render.formats.lms.groups import Group, Item, Notes, groups
from examgen.render.formats.moodle.content import MoodleContent
from examgen.render.formats.moodle.questions import MoodleQuestion, Translator, is_essay
from examgen.render.shared.environment import Source, environment, render_template
from examgen.render.shared.render_options import RenderOptions
from examgen.render.shared.unprintable import naming_holders

_FILES = "@@PLUGINFILE@@/"
_IMAGE = re.compile(f'<img src="{_FILES}([^"]+)"')
_LONGEST_TITLE = 150  # Moodle's database holds 255 characters of a name, and stops mid-import at more.


def write(exam: Exam, folder: Path, options: RenderOptions, progress: Progress) -> list[str]:
    notes, problems = Notes("Moodle"), Problems()
    writer = _Writer(exam, options)
    wording = writer.content.wording
    # Importing adds to a category of the same name, so another exam of this title must not share it.
    path = f"$course$/top/{_category(exam.settings.title)} ({exam.variants[0].code})/"
    categories: dict[str, list[Source]] = defaultdict(list)
    if introduction := writer.content.introduction():
        name = wording.word("instructions")
        categories[path + _category(name)] += [
            writer.xml(MoodleQuestion("description", _name(name), introduction))
        ]
    found = groups(exam, _split, notes)
    jobs = [(group, item) for group in found for item in group.items]
    written = in_parallel(lambda job: writer.item(job[0].label, job[1]), jobs)
    for done, ((group, _), (xml, its_notes, its_problems)) in enumerate(
        zip(jobs, written, strict=True), start=1
    ):
        points = wording.points(group.points).replace("/", "//")
        categories[f"{path}{group.label} {_category(group.title)} ({points})"].append(xml)
        notes.merge(its_notes)
        problems += its_problems
        progress("Moodle", done, len(jobs))
    problems.raise_any()
    _note_steps(found, exam, notes)

    text = render_template(writer.templates, "moodle/quiz.xml", categories=categories.items())
    with replacing(folder / STAFF / "moodle.xml") as draft:
        draft.write_bytes(text.encode("utf-8"))
    return notes.lines()


class _Writer:
    def __init__(self, exam: Exam, options: RenderOptions) -> None:
        self.exam = exam
        figures = FigureFiles(exam, options)
        self.content = MoodleContent(exam, lambda name: figures.use(name, _FILES))
        self.templates = environment("xml", options.templates)
        self.templates.filters["field"] = lambda html: _field(html, figures)

    def xml(self, question: MoodleQuestion) -> Source:
        return Source(render_template(self.templates, "moodle/question.xml", question=question))

    def item(self, label: str, item: Item) -> tuple[Source, Notes, Problems]:
        """Returns an item's XML, with notes and problems of its own, as it may run in another process."""
        xml, notes, problems = Source(), Notes("Moodle"), Problems()
        with problems.collect(), naming_holders(self.exam):
            name = f"{label} {_name(item.question.title)} ({item.code})"
            xml = self.xml(Translator(self.content, notes).question(item, name))
        return xml, notes, problems


def _split(question: Question) -> list[tuple[int, ...]]:
    """Returns the indices of the parts in each Moodle question. A cloze question cannot hold an essay."""
    pieces: dict[bool, tuple[int, ...]] = {}
    for index, part in enumerate(question.parts):
        pieces[is_essay(part)] = (*pieces.get(is_essay(part), ()), index)
    return [pieces[by_hand] for by_hand in sorted(pieces)]


def _note_steps(found: list[Group], exam: Exam, notes: Notes) -> None:
    if any(group.points != 1 for group in found):
        notes.add("a random question counts 1 point until you give it the points in its category's name.")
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


def _category(title: str) -> str:
    name = _name(title).replace("/", "//")
    return f" {name}" if name.startswith("/") else name


def _field(html: str, figures: FigureFiles) -> Source:
    """Returns the text, and beside it the files that it shows."""
    if not html:
        return Source("<text></text>")
    # Moodle makes no emoticon of `O(n)`, and no glossary link, inside a `nolink` span.
    kept = f'<span class="nolink">{html}</span>'.replace("]]>", "]]]]><![CDATA[>")
    files = (
        f'<file name="{name}" path="/" encoding="base64">{b64encode(figures.content[name]).decode()}</file>'
        for name in dict.fromkeys(_IMAGE.findall(html))
    )
    return Source(f"<text><![CDATA[{kept}]]></text>{''.join(files)}")
