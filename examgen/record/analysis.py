"""What a class's results say about the exam, as plain data for the report."""

from dataclasses import dataclass, field

_USUAL_GRADES = {"Pass": 50.0, "Fail": 0.0}


@dataclass(frozen=True, kw_only=True)
class ItemStatistics:
    name: str
    """Its printed label if all papers agree on that, or else its place in the exam file, as in `#3a`."""
    question: str
    title: str
    part: str
    count: int
    difficulty: float
    """The mean share of its points that was earned, without penalties: high is easy."""
    discrimination: float | None
    """The corrected point-biserial: the correlation of that share with the points on all other items."""
    blank: float
    key_doubts: tuple[str, ...] = ()
    """Reasons to think that the key is wrong."""


@dataclass(frozen=True, kw_only=True)
class PoolMember:
    question: str
    count: int
    difficulty: float


@dataclass(frozen=True, kw_only=True)
class PoolComparison:
    members: tuple[PoolMember, ...]
    """The hardest first."""
    p_value: float
    """Of a one-way analysis of variance."""
    unequal: bool


@dataclass(frozen=True, kw_only=True)
class HarderDraw:
    """Drawn values with which students did worse on an item than their other answers suggest."""

    item: str
    question: str
    condition: str
    """What those draws share, as in `x is negative`."""
    count: int
    difficulty: float
    others: float
    """The difficulty with all other draws."""
    gap: float
    """The share of the item's points that these draws cost, at equal ability."""
    p_value: float


@dataclass(frozen=True, kw_only=True)
class Misconception:
    item: str
    question: str
    name: str
    """A mistake's name, `believed statement 3` or `missed statement 3`."""
    why: str
    """Markdown."""
    count: int
    offered: int
    """How many students had it in front of them."""

    @property
    def share(self) -> float:
        return self.count / self.offered


@dataclass(frozen=True, kw_only=True)
class OtherAnswer:
    """A typed text or formula that earned nothing, and that no mistake explains."""

    item: str
    question: str
    key: str
    answer: str
    count: int


@dataclass(frozen=True, kw_only=True)
class Analysis:
    percents: tuple[float, ...]
    """The final scores, rising."""
    mean: float | None
    median: float | None
    deviation: float | None
    grades: dict[str, int]
    alpha: float | None
    items: tuple[ItemStatistics, ...]
    pools: tuple[PoolComparison, ...]
    misconceptions: tuple[Misconception, ...]
    """The most widely held first."""
    other_answers: tuple[OtherAnswer, ...] = ()
    """Each item's commonest, in the order of the items."""
    provisional: bool = False
    """The open items are left out, as they are not marked yet."""
    boundaries: dict[str, float] = field(default_factory=dict)
    """The least percentage for each grade after corrections, the best first."""
    drawn_items: int = 0
    """How many items had draws that could be compared."""
    harder_draws: tuple[HarderDraw, ...] = ()

    @property
    def scale(self) -> dict[str, float]:
        """The boundaries, or Pass from 50% if they tell no students apart."""
        return self.boundaries if any(self.boundaries.values()) else _USUAL_GRADES

    @property
    def pass_mark(self) -> float:
        """The lowest boundary above 0."""
        return min(filter(None, self.scale.values()))

    def reaching(self, least: float) -> int:
        """Returns how many students have at least this percentage."""
        return sum(percent >= least for percent in self.percents)

    @property
    def histogram(self) -> list[int]:
        """How many scored from 0% to under 10%, and so on; the ends take what lies beyond them."""
        bins = [min(max(int(percent // 10), 0), 9) for percent in self.percents]
        return [bins.count(index) for index in range(10)]
