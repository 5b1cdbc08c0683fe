"""Parts that stand for types with several blanks, or with a line. They define nothing but their blanks."""

from dataclasses import dataclass

from examgen.record.blanks import Line, Number, OneOf, Option, WrongAnswer
from examgen.record.parts import Part


@dataclass(frozen=True, kw_only=True)
class Grid(Part):
    type: str = "grid"
    grid_width = 2

    def make_blanks(self):
        for key in (1.5, -2, 0.25, 8):
            wrong = (WrongAnswer(value=key / 2, mistake="halved"),)
            yield Number(key=key, printed=f"${key}$", tolerance=0.01, wrong_answers=wrong)


@dataclass(frozen=True, kw_only=True)
class Pairs(Part):
    type: str = "pairs"

    def make_blanks(self):
        texts = {"A": "Shrinks all weights", "B": "Sets some weights to zero", "C": "Adds noise"}
        for label, key in (("Lasso, $L_1$", "B"), ("Ridge", "A")):
            options = tuple(
                Option(
                    label=letter, text=text, correct=letter == key, why="A reason." if letter == key else ""
                )
                for letter, text in texts.items()
            )
            yield OneOf(label=label, options=options)


@dataclass(frozen=True, kw_only=True)
class Word(Part):
    type: str = "word"

    def make_blanks(self):
        yield Line(printed="weight decay", spellings=("weight decay", "L2"))


GRID = Grid(label="", points=2, text="Give the matrix.")
PAIRS = Pairs(label="", points=1, text="Match them.")
WORD = Word(label="", points=1, text="Name the penalty.")
