"""Transition-based dependency parsing, and attachment scores."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from examgen.solvers.base import Refusal, Solver, mistake, step
from examgen.solvers.forms import require_one_form, step_asked_by
from examgen.solvers.inputs import Count, require_same_length
from examgen.solvers.sequences.words import Words

MOST_WORDS = 200

_NAMES = {
    **dict.fromkeys(["shift", "sh", "s"], "shift"),
    **dict.fromkeys(["leftarc", "left", "la", "l"], "left-arc"),
    **dict.fromkeys(["rightarc", "right", "ra", "r"], "right-arc"),
    **dict.fromkeys(["reduce", "re"], "reduce"),
}
Transition = Annotated[
    Literal["shift", "left-arc", "right-arc", "reduce"],
    BeforeValidator(lambda name: _NAMES.get(re.sub(r"[-_ ]", "", str(name).lower()), name)),
]


@dataclass
class Parser:
    """A parser's configuration. Words count from 1, and 0 is the root."""

    is_eager: bool
    buffer: list[int]
    stack: list[int] = field(default_factory=lambda: [0])
    heads: dict[int, int] = field(default_factory=dict)

    @property
    def ends(self) -> list[int]:
        """The two words that an arc would join, or fewer if they are not there."""
        return self.stack[-1:] + self.buffer[:1] if self.is_eager else self.stack[-2:]

    @property
    def has_finished(self) -> bool:
        return not self.buffer and (self.is_eager or self.stack == [0])

    def allows(self, transition: str) -> bool:
        if transition == "shift":
            return bool(self.buffer)
        if transition == "reduce":
            return self.is_eager and self.stack[-1] in self.heads
        return len(self.ends) == 2 and (transition == "right-arc" or self.ends[0] not in (0, *self.heads))

    def apply(self, transition: str) -> tuple[int, int] | None:
        """Makes the transition, and returns the head and dependent of its arc."""
        arc = None
        if transition.endswith("arc"):
            left, right = self.ends
            arc = (right, left) if transition == "left-arc" else (left, right)
            self.heads[arc[1]] = arc[0]
        if transition == "shift" or (self.is_eager and transition == "right-arc"):
            self.stack.append(self.buffer.pop(0))
        else:
            self.stack.remove(arc[1] if arc else self.stack[-1])
        return arc

    def oracle(self, head: dict[int, int]) -> str:
        """Returns the transition that leads to the tree with these heads."""
        if len(self.ends) < 2:
            return "shift"
        left, right = self.ends
        if head.get(left) == right:
            return "left-arc"
        if head[right] == left and (self.is_eager or all(head[word] != right for word in self.buffer)):
            return "right-arc"
        is_in_the_way = any(head[right] == word or head.get(word) == right for word in self.stack[:-1])
        return "reduce" if self.is_eager and is_in_the_way else "shift"


class DependencyParse(Solver, name="dependency-parse", result="transitions"):
    """The transitions that build a dependency tree, the tree that transitions build, and attachment scores.

    The stack starts with ROOT, and the buffer with all the words. Arcs are made as early as possible.
    An `arc-eager` parse reduces only when it must, and ends when the buffer is empty.

    Also called: transition-based parsing, shift-reduce, arc-standard, arc-eager, stack and buffer, oracle,
    projective tree, UAS, LAS, unlabelled attachment score
    """

    sentence: Annotated[Words, Field(min_length=1, max_length=MOST_WORDS)]
    """A list of words, or text with spaces between the words."""
    heads: list[Count] | None = None
    """The right tree: the position of each word's head, counted from 1, with 0 for the root."""
    given_transitions: list[Transition] | None = None
    """In place of `heads`: transitions to carry out from the start. They need not finish the parse."""
    system: Literal["arc-standard", "arc-eager"] = "arc-standard"
    """Whether arcs join the two top words of the stack, or its top word and the first of the buffer."""
    predicted_heads: list[Count] | None = None
    """A parser's heads, to score against `heads`."""
    relations: Words | None = None
    """The right label of each word's arc."""
    predicted_relations: Words | None = None
    """The parser's labels."""

    example = {"sentence": "cats chase small mice", "heads": [2, 0, 4, 2]}

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        return step_asked_by(
            given, "transitions", predicted_relations="las", predicted_heads="uas", given_transitions="arcs"
        )

    def check(self) -> None:
        require_one_form(self, "heads", "given_transitions")
        lists = ("sentence", "heads", "predicted_heads", "relations", "predicted_relations")
        require_same_length(**{name: getattr(self, name) for name in lists})
        if self.predicted_heads and not self.heads:
            raise Refusal("give the right 'heads' to score against", input="predicted_heads")
        if self.predicted_relations and not (self.relations and self.predicted_heads):
            raise Refusal("labels are scored with 'relations' and 'predicted_heads'", input="relations")
        for name in ("heads", "predicted_heads"):
            if max(getattr(self, name) or [0]) > len(self.sentence):
                raise Refusal(f"'{name}' points past the last of the {len(self.sentence)} words", input=name)
        for word in self._head:
            if 0 not in self._ancestors(word):
                fix = "Count the words from 1, and write 0 for the root."
                raise Refusal(f"the heads of word {word} go round in a circle", fix, input="heads")
        if not self.predicted_heads and self.projective is False:
            message = "arcs of this tree cross, so no transitions build it"
            raise Refusal(message, "Check 'heads'.", input="heads")

    @step
    def _head(self) -> dict[int, int]:
        return dict(enumerate(self.heads or (), 1))

    def _ancestors(self, word: int) -> set[int]:
        found = set()
        while word and word not in found:
            found.add(word)
            word = self._head[word]
        return found | {word}

    @step
    def projective(self) -> bool | None:
        """Whether no two arcs of the right tree cross."""
        spans = [sorted(arc) for arc in self._head.items()]
        return not any(a < c < b < d for a, b in spans for c, d in spans) if spans else None

    def _start(self) -> Parser:
        return Parser(self.system == "arc-eager", [*range(1, len(self.sentence) + 1)])

    @step
    def _moves(self) -> list[str] | None:
        if self.heads is None or not self.projective:
            return None if self.given_transitions is None else [*self.given_transitions]
        parser, moves = self._start(), []
        while not parser.has_finished:
            moves.append(parser.oracle(self._head))
            parser.apply(moves[-1])
        return moves

    @step
    def transitions(self) -> list[str] | None:
        """The transitions in order: `shift`, `left-arc`, `right-arc` or `reduce`."""
        return self._moves

    @step
    def transition_count(self) -> int | None:
        """Their number."""
        return None if self.transitions is None else len(self.transitions)

    @step
    def configurations(self) -> list[dict[str, Any]] | None:
        """Each `transition`, with its `arc` and the `stack` and `buffer` after it."""
        if self._moves is None:
            return None
        parser, rows, words = self._start(), [], ["ROOT", *self.sentence]
        for number, move in enumerate(self._moves, 1):
            if not parser.allows(move):
                message = f"transition {number}, {move}, is not possible there in the {self.system} system"
                raise Refusal(message, "Check the transitions and 'system'.", input="given_transitions")
            places = {"arc": parser.apply(move) or (), "stack": parser.stack, "buffer": parser.buffer}
            rows.append({"transition": move} | {key: [words[i] for i in at] for key, at in places.items()})
        return rows

    @step
    def arcs(self) -> list[list[str]] | None:
        """[head, dependent] of each arc, in the order in which they are made."""
        rows = self.configurations
        return None if rows is None else [row["arc"] for row in rows if row["arc"]]

    @step
    def right_heads(self) -> list[bool] | None:
        """Whether each word's predicted head is right."""
        return _matches(self.heads, self.predicted_heads)

    @step
    def uas(self) -> float | None:
        """The unlabelled attachment score: the share of the words that have the right head."""
        return sum(self.right_heads) / len(self.sentence) if self.right_heads else None

    @step
    def right_arcs(self) -> list[bool] | None:
        """Whether each word's head and label are both right."""
        labels = _matches(self.relations, self.predicted_relations)
        return labels and [a and b for a, b in zip(self.right_heads or (), labels, strict=True)]

    @step
    def las(self) -> float | None:
        """The labelled attachment score: their share."""
        return sum(self.right_arcs) / len(self.sentence) if self.right_arcs else None

    @mistake(replaces=transitions)
    def left_and_right_swapped(self) -> list[str] | None:
        """The two arcs were swapped; a left arc points from the right word to its dependent on the left."""
        other = {"left-arc": "right-arc", "right-arc": "left-arc"}
        return self._moves and [other.get(move, move) for move in self._moves]

    @mistake(replaces=arcs, part_of=left_and_right_swapped)
    def _arcs_reversed(self) -> list[list[str]] | None:
        arcs = self.right("arcs")
        return arcs and [arc[::-1] for arc in arcs]

    @mistake(replaces=transitions)
    def root_arc_left_out(self) -> list[str] | None:
        """The transition that attaches the main word to ROOT was left out."""
        rows = self.configurations
        return [row["transition"] for row in rows if row["arc"][:1] != ["ROOT"]] if rows else None

    @mistake(replaces=transition_count)
    def shifts_not_counted(self) -> int | None:
        """Only the arcs were counted; every shift is a transition too."""
        return None if self.arcs is None else len(self.arcs)

    @mistake(replaces=right_arcs)
    def labels_alone(self) -> list[bool] | None:
        """A right label was counted under a wrong head; the labelled score needs both to be right."""
        return _matches(self.relations, self.predicted_relations)


def _matches(right: list[Any] | None, predicted: list[Any] | None) -> list[bool] | None:
    return [a == b for a, b in zip(right, predicted, strict=True)] if right and predicted else None
