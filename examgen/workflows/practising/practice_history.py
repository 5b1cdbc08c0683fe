"""What a student has answered in practice, and which questions they therefore need most."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

_RECENT_ANSWERS = 10
_WEAK_BELOW = 0.6


@dataclass(frozen=True, kw_only=True)
class Answered:
    """One answer to one part."""

    question: str
    part: int
    share: float | None
    """None if it was skipped."""
    mistakes: tuple[str, ...] = ()


def history_file() -> Path:
    """Returns where the terminal keeps the history."""
    from platformdirs import user_data_path

    return user_data_path("examgen", appauthor=False) / "practice.jsonl"


def topic_of(question: str) -> str:
    return question.partition("/")[0]


class History:
    """The answers so far. Each is added to `path` as a line at once, so two terminals can share the file."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self.fault = ""
        """Why the file could not be read or written. Practice goes on without it."""
        self._latest: dict[str, dict[int, Answered]] = {}
        self._shares: dict[str, list[float]] = {}
        self._made: Counter[tuple[str, str]] = Counter()
        for answered in self._read():
            self._count(answered)

    def add(self, answered: Answered) -> None:
        self._count(answered)
        if self._path:
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with self._path.open("ab") as file:
                    # The break comes first, so that a line which was cut short spoils no other.
                    file.write(b"\n" + to_json(answered))
            except OSError as error:
                self.fault = f"Your answers are not remembered: {error}"

    @property
    def topics(self) -> dict[str, list[float]]:
        """The shares of each topic's recent answers, the weakest topic first."""
        recent = {topic: shares[-_RECENT_ANSWERS:] for topic, shares in self._shares.items()}
        return dict(sorted(recent.items(), key=lambda each: sum(each[1]) / len(each[1])))

    def is_weak(self, topic: str) -> bool:
        recent = self._shares.get(topic, [])[-_RECENT_ANSWERS:]
        return sum(recent) < _WEAK_BELOW * len(recent)

    def times_made(self, question: str, mistake: str) -> int:
        """Returns how often the mistake was made in the question's topic."""
        return self._made[topic_of(question), mistake]

    def rank(self, question: str) -> int:
        """Returns a number that is the lower, the sooner the question should come."""
        latest = self._latest.get(question, {}).values()
        wrong = [each for each in latest if each.share is not None and each.share < 1]
        reasons = [
            any(self.times_made(question, name) > 1 for each in wrong for name in each.mistakes),
            bool(wrong),
            not latest and self.is_weak(topic_of(question)),
            not latest,
            any(each.share is None for each in latest) or self.is_weak(topic_of(question)),
            True,
        ]
        return reasons.index(True)

    def _count(self, answered: Answered) -> None:
        topic = topic_of(answered.question)
        self._latest.setdefault(answered.question, {})[answered.part] = answered
        self._made.update((topic, name) for name in answered.mistakes)
        if answered.share is not None:
            self._shares.setdefault(topic, []).append(answered.share)

    def _read(self) -> Iterator[Answered]:
        try:
            lines = self._path.read_bytes().splitlines() if self._path and self._path.exists() else []
        except OSError as error:
            self.fault, lines = f"Your earlier answers cannot be read: {error}", []
        if lines:
            reader = TypeAdapter(Answered)
            for line in lines:
                with suppress(ValidationError):
                    yield reader.validate_json(line)
