"""The keys of type `matching`."""

from dataclasses import dataclass
from typing import NamedTuple

from pydantic import Field

from examgen import limits
from examgen.files.yaml_models import Model, Text
from examgen.questions.parts.base import PartKeys
from examgen.questions.reader import Reader
from examgen.questions.template import PartTemplate
from examgen.questions.text.prose import Prose


class PairKeys(Model):
    left: Text = Field("", description="What is to be matched. Without it, `right` is a spare.")
    right: Text = Field(description="What it goes with. Several pairs may have the same.")
    why: Text = Field("", description="Why the two go together.")
    id: Text | None = Field(None, description="Names the pair in corrections and reports.")


class PairTemplate(NamedTuple):
    id: str
    left: Prose | None
    """None for a spare right side."""
    right: Prose
    why: Prose


@dataclass(frozen=True, eq=False, kw_only=True)
class MatchingTemplate(PartTemplate):
    pairs: tuple[PairTemplate, ...]
    show: int
    spares: int

    @property
    def side_texts(self) -> list[Prose]:
        return [pair.left for pair in self.pairs if pair.left]

    @property
    def key_texts(self) -> list[Prose]:
        return [pair.right for pair in self.pairs]

    @property
    def option_texts(self) -> list[Prose]:
        return self.key_texts

    @property
    def has_reserve(self) -> bool:
        return self.show < len(self.side_texts)


class Keys(PartKeys):
    pairs: list[PairKeys] = Field([], description="For matching: the pool of pairs and spare right sides.")
    show: int | None = Field(
        None, ge=1, le=limits.OPTIONS, description="How many statements or pairs to show."
    )
    spares: int | None = Field(
        None, ge=0, le=limits.OPTIONS, description="For matching: how many right sides match nothing."
    )

    @property
    def _lefts(self) -> list[str]:
        return [" ".join(pair.left.split()) for pair in self.pairs]

    @property
    def _pair_count(self) -> int:
        return sum(map(bool, self._lefts))

    @property
    def _shown(self) -> int:
        return self.show or self._pair_count

    @property
    def _spares(self) -> int:
        """By default as many as the file lists, or else one that is taken from a pair that is not shown."""
        return max(len(self.pairs) - self._pair_count, 1) if self.spares is None else self.spares

    def check(self, read: Reader) -> None:
        for key in sorted(self.model_fields_set & {"answer", "decimals", "significant"}):
            read.report(f"'{key}' has no meaning in a matching question", "Delete it.", key)
        if self._pair_count < 2:
            fix = "List them under `pairs`, each with a `left` and a `right`."
            read.report("a matching question needs at least two pairs", fix, "pairs")
        else:
            self._check_counts(read)
        ids = [pair.id or str(number) for number, pair in enumerate(self.pairs, start=1)]
        for index, (pair, left) in enumerate(zip(self.pairs, self._lefts, strict=True)):
            if not pair.right.strip():
                read.report("this pair's right side is empty", "Write it.", "pairs", index)
            if left and left in self._lefts[:index]:
                fix = "A left side has one right side. Keep one of the two pairs."
                read.report(f"two pairs have the left side '{left}'", fix, "pairs", index)
            if ids[index] in ids[:index]:
                read.report("two pairs have the same id", "Give each its own.", "pairs", index)

    def _check_counts(self, read: Reader) -> None:
        rights = len({" ".join(pair.right.split()) for pair in self.pairs})
        if not 2 <= self._shown <= self._pair_count:
            fix = f"Show from 2 to {self._pair_count}, which is the number of pairs."
            read.report(f"'show' is {self._shown}", fix, "show")
        elif rights < 2:
            read.report("all pairs have the same right side", "Add a pair or a spare with another.", "pairs")
        elif self._shown > limits.OPTIONS or min(self._shown + self._spares, rights) > limits.OPTIONS:
            message = f"a paper can show at most {limits.OPTIONS} left sides and {limits.OPTIONS} right sides"
            read.report(message, "Set a lower `show`, or fewer `spares`.", "pairs")
        elif (self.spares or 0) > (most := min(len(self.pairs) - self._shown, rights - 1)):
            fix = "Lower `spares` or `show`, or add pairs that have only a `right`."
            read.report(
                f"'spares' is {self.spares}, and there are right sides for only {most}", fix, "spares"
            )

    def answer_code(self, read: Reader) -> None:
        return None

    def load(self, read: Reader) -> MatchingTemplate:
        pairs = tuple(
            PairTemplate(
                pair.id or str(index + 1),
                read.prose(pair.left, "pairs", index, "left") if pair.left.strip() else None,
                read.prose(pair.right, "pairs", index, "right"),
                read.prose(pair.why, "pairs", index, "why"),
            )
            for index, pair in enumerate(self.pairs)
        )
        return MatchingTemplate(
            **self.common_fields(read), pairs=pairs, show=self._shown, spares=self._spares
        )
