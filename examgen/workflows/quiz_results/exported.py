"""An exam as it was exported to a platform: which of its items a question's text belongs to."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from string import ascii_lowercase

from examgen.errors import ExamgenError
from examgen.grading.reading.quiz_reports import Platform
from examgen.record.exam import Exam, Question
from examgen.record.parts import Part
from examgen.render.formats import canvas, moodle
from examgen.render.formats.lms.content import Content
from examgen.render.formats.lms.groups import MARKER, Group, Item, Notes, groups
from examgen.workflows.quiz_results.plain_text import plain, squeezed


@dataclass(frozen=True, eq=False)
class Exported:
    """One variant of one question of the quiz."""

    group: Group
    item: Item

    @cached_property
    def question(self) -> Question:
        """The question, with its parts labelled by their place in the quiz rather than on a paper."""
        question = self.item.question
        has_letters = question.parts[0].label[-1] in ascii_lowercase
        parts = (
            replace(part, label=f"Q{self.group.number}{letter if has_letters else ''}")
            for part, letter in zip(question.parts, ascii_lowercase, strict=False)
        )
        return replace(question, parts=tuple(parts))

    @property
    def parts(self) -> list[Part]:
        """The parts that were asked, with those labels."""
        return [self.question.parts[index] for index in self.item.asked]


class ExportedQuiz:
    def __init__(self, exam: Exam, platform: Platform) -> None:
        self._platform = platform
        self.groups = groups(exam, (moodle if platform == "Moodle" else canvas).split, Notes(platform))
        self._all = [Exported(group, item) for group in self.groups for item in group.items]
        self._by_marker = {each.item.marker.casefold(): each for each in self._all}
        self._content = Content(exam, lambda name: ("", 0))
        self._by_text = cache(self._search)
        self._texts = cache(self._expected_texts)

    def find(self, text: str) -> list[Exported]:
        """Returns the variants that a question's text may be: by its marker, or else by its wording."""
        if not (marker := MARKER.search(text)):
            return self._by_text(squeezed(text))
        if found := self._by_marker.get(marker[0].casefold()):
            return [found]
        raise ExamgenError(
            f"the question marked {marker[0]} is not from this exam",
            "Give the folder from which the quiz was exported.",
        )

    def _search(self, text: str) -> list[Exported]:
        lengths = {each: self._matched_length(each, text) for each in self._all}
        longest = max(lengths.values())
        return [each for each, length in lengths.items() if length == longest > 0]

    def _matched_length(self, exported: Exported, text: str) -> int:
        """Returns how much of the text the variant explains, or 0 if any piece of it is missing."""
        pieces, position = self._texts(exported), 0
        context = squeezed(self._content.wording.word("context"))
        for piece in pieces:
            position = text.find(piece, position)
            # An earlier part is repeated under this heading, without being asked.
            if position < 0 or (piece and text.endswith(context, 0, position)):
                return 0
            position += len(piece)
        return sum(map(len, pieces))

    def _expected_texts(self, exported: Exported) -> list[str]:
        """Returns the author's texts in their order. Canvas's report has neither options nor images."""
        content, is_moodle = self._content, self._platform == "Moodle"
        pieces: list[str] = [content.prose(exported.item.question.text)]
        for part in exported.item.parts:
            pieces.append(content.lettered(part, content.prose(part.text)))
            if is_moodle and len(part.blanks) == 1 and not part.text_is_statement:
                pieces += [content.option(option.text) for option in part.printed_options]
        return [squeezed(plain(piece, with_images=is_moodle)) for piece in pieces]
