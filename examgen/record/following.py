"""What follow-through finds for one answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from examgen.record.blanks import Accepted, Rules
from examgen.record.exam import Question
from examgen.record.parts import Part
from examgen.record.parts.base import Marked


@dataclass(frozen=True, kw_only=True)
class Followed:
    part: Part
    """With the key that follows from the student's own earlier answers."""
    sources: tuple[str, ...]
    """The labels of those earlier parts."""
    marked: Marked | None = None
    """What the answer earns by this key, if that is more than by the printed one."""
    is_trivial: bool = False
    """Whether those answers left no work to do, so that this key earns nothing."""

    @property
    def value(self) -> str:
        """The recomputed answer, as Markdown."""
        return self.part.answer_text or self.part.short_key


Follow = Callable[[Question, Sequence[Sequence[str]], Rules, Accepted], Followed | None]
"""Takes the cells of a question's parts, up to the one to mark. It raises if it cannot solve the question."""
