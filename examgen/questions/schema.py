"""The keys of a question file that all types share. The descriptions are what editors show."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from examgen.files.yaml_models import Model, Share, Text
from examgen.questions.key_types import Code, Points
from examgen.record.part_types import GUESSED_TYPES

Difficulty = Literal["easy", "medium", "hard"]


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) or value is None else [value]


class MistakeKeys(Model):
    why: Text = Field("", description="What the student did wrong.")
    instead: dict[str, Code] = Field(
        {}, description="New expressions for steps or inputs. A solver's mistake needs none."
    )
    credit: Share = Field(0, description="The share of an item's points that its answer earns: 0.5 or 50%.")

    guessed_keys = {
        "why": "feedback explanation reason text",
        "instead": "replace replaces steps",
        "credit": "points",
    }
    advice = {"answer value": "Say which step goes wrong, as in `instead: {variance: var(x)}`."}


class FindKeys(Model):
    name: Text = Field(description="The unknown: an input of the solver, or a name that steps use.")
    between: list[Code] = Field(min_length=2, max_length=2, description="[low, high] of the search.")
    where: Code | None = Field(None, description="An equation that holds there, or a condition that changes.")
    minimises: Code | None = Field(None, description="In place of `where`: a number that is least there.")
    maximises: Code | None = Field(None, description="In place of `where`: a number that is greatest there.")
    whole: bool = Field(False, description="Whether the unknown is a whole number.")


class SharedKeys(Model):
    """The keys that stand both at the top of a file and in its parts."""

    text: Text = Field("", description="Markdown with $math$ and << values >>.")
    points: Points | None = Field(None, description="1 by default; 1/3 is exact.")
    solution: Text = Field("", description="Worked solution, in Markdown with << values >>.")

    guessed_values = GUESSED_TYPES
    guessed_keys = {
        "text": "question prompt stem body",
        "points": "marks score weight",
        "solution": "explanation feedback rationale",
        "answer": "correct correct_answer correct_option key",
        "options": "answers alternatives",
        "type": "kind question_type",
        "decimals": "precision round digits",
        "tolerance": "margin",
        "title": "name",
        "difficulty": "level",
        "minutes": "time duration",
        "given": "data constants inputs",
        "draw": "variables parameters params random",
        "steps": "compute calculate",
        "require": "constraints conditions",
        "parts": "subquestions",
    }
    advice = {
        "distractors wrong_answers": "List all under `options`, or compute them as `mistakes`.",
        "penalty negative_marking partial_credit": "It belongs in the exam file, under `scoring`.",
        "topic tags category id": "Its folder names a question's topic, and its file the id.",
        "image figure picture": 'Put it into the `text`, as in << image("plot.png", alt="A plot") >>.',
    }


class QuestionKeys(SharedKeys):
    title: Text = Field("", description="Shown in lists and solutions, never on the paper.")
    difficulty: Difficulty = Field("medium", description="easy, medium or hard.")
    minutes: float | None = Field(None, gt=0, description="The time that a student needs.")
    solver: Text | None = Field(None, description="Brings steps, mistakes and a worked solution.")
    given: dict[str, Any] = Field({}, description="Literal data, or {csv: file, column: name}.")
    draw: dict[str, Code] = Field({}, description="Random expressions, run in order.")
    steps: dict[str, Code] = Field({}, description="Named expressions that lead to the answer.")
    require: Annotated[list[Code], BeforeValidator(_listed, json_schema_input_type=str | list[str])] = Field(
        [], description="Conditions; a draw that fails one is drawn again."
    )
    mistakes: dict[Text, MistakeKeys] = Field(
        {}, description="Named wrong turns, which become wrong options."
    )
    ignore_mistakes: list[Text] = Field([], description="The solver's mistakes that do not fit this story.")
    worked: bool = Field(True, description="Whether the solver's worked solution is shown.")
    macros: Text = Field("", description="LaTeX definitions for all its texts, or a .tex file of them.")
    see: Text = Field("", description="The lecture or book section.")
    versions: int | None = Field(None, ge=1, le=1000, description="Limits an exam to this many draws.")
    parts: list[Any] | None = None

    @property
    def unknown(self) -> FindKeys | None:
        """The key `find`, unless it is the true or false that a list of statements takes."""
        find = getattr(self, "find", None)
        return find if isinstance(find, FindKeys) else None
