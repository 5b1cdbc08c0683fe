"""The keys of an exam file."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from examgen import limits
from examgen.files.grade_boundaries import Grades
from examgen.files.yaml_models import Model, Text, as_share
from examgen.questions.key_types import Points, QuestionType
from examgen.questions.schema import Difficulty
from examgen.record.part_types import GUESSED_TYPES


def _entry(value: Any) -> Any:
    return {"question": value} if isinstance(value, str) else value


LANGUAGE_TAG = r"^[a-zA-Z]{2,3}(-[a-zA-Z]{4})?(-[a-zA-Z]{2}|-[0-9]{3})?$"


class EntryKeys(Model):
    question: Text | None = Field(None, description="An id from the bank, or a file beside this one.")
    topic: Text | None = Field(None, description="Each paper draws from this topic.")
    pool: list[Text] | None = Field(None, min_length=1, description="Each paper draws from these.")
    count: int = Field(
        1, ge=1, le=limits.QUESTIONS, description="How many questions this entry gives a paper."
    )
    points: Points | None = Field(None, description="For each question, shared among its parts.")
    versions: int | None = Field(None, ge=1, le=1000, description="Limits each question to this many draws.")
    type: QuestionType | None = Field(None, description="Narrows a topic to one type.")
    difficulty: Difficulty | None = Field(None, description="Narrows a topic to one difficulty.")

    guessed_values = GUESSED_TYPES
    guessed_keys = {
        "question": "id file path template name",
        "pool": "questions one_of choose_from from",
        "count": "n number pick choose repeat times",
        "points": "marks score weight",
        "versions": "variants",
    }
    advice = {"text answer options": "Write the question in a file of its own, and name that file here."}


Entries = list[Annotated[EntryKeys, BeforeValidator(_entry, json_schema_input_type=str | EntryKeys)]]


class SectionKeys(Model):
    title: Text = Field(description="The heading.")
    text: Text = Field("", description="Markdown, printed under the heading.")
    questions: Entries = Field(min_length=1, description="Ids, files, topics and pools.")

    guessed_keys = {"title": "name heading", "text": "instructions description intro", "questions": "items"}


class ScoringKeys(Model):
    penalty: Annotated[
        float, Field(ge=0, le=10), BeforeValidator(as_share, json_schema_input_type=float | str)
    ] = Field(0, description="The share of its points that a wrong choice costs, such as 0.25.")
    partial_credit: bool = Field(
        False, description="A share for each right box or pair, and for each right tick less the wrong ones."
    )
    follow_through: bool = Field(
        False, description="A later part is also right if it follows from the student's own earlier answer."
    )
    floor: Literal["paper", "question", "none"] = Field("paper", description="Which total stops at zero.")
    grades: Grades = Field({}, description="The least percentage that earns each grade.")

    guessed_keys = {
        "penalty": "negative_marking negative_marks negative_points negative wrong incorrect deduction",
        "partial_credit": "partial partial_marks partial_points partial_scoring",
        "follow_through": "error_carried_forward carry_forward ecf",
        "grades": "grade_boundaries boundaries grading_scale grade_scale scale cutoffs pass_mark",
    }


class ExamKeys(Model):
    """An exam file."""

    title: Text = Field("Exam", description="Heads each paper.")
    course: Text = Field("", description="Printed in the title block.")
    date: Text = Field("", description="Printed in the title block, as typed.")
    duration: Text = Field("", description="Printed in the title block, such as 90 minutes.")
    cover: Text = Field("", description="Markdown, or a .md file, for a first page with a points table.")
    instructions: Text = Field("", description="Markdown. Takes the place of the standard instructions.")
    macros: Text = Field("", description="LaTeX definitions for the exam and its questions, or a .tex file.")
    logo: Text | None = Field(None, description="A PNG, JPEG or SVG file beside this one.")
    formula_sheet: Text = Field("", description="Markdown, or the name of a .md file beside this one.")
    paper: Annotated[Literal["a4", "letter"], BeforeValidator(lambda value: str(value).lower())] = Field(
        "a4", description="The paper size."
    )
    shuffle: bool = Field(False, description="Shuffle the questions, within each section.")
    equal_length: bool = Field(False, description="Pad all papers to one length, for a stapling printer.")
    answer_sheet: bool = Field(False, description="Add a sheet that `examgen scan` reads.")
    spares: int | None = Field(None, ge=0, le=1000, description="Unnamed papers after those of a roster.")
    scoring: ScoringKeys = Field(
        default_factory=lambda: ScoringKeys.model_validate({}),
        description="Penalties, partial credit and grades.",
    )
    language: Text = Field(
        "en",
        pattern=LANGUAGE_TAG,
        description="A tag such as de or pt-BR. It sets the fixed words, the decimal sign and the direction.",
    )
    translation: Text | None = Field(None, description="A file from `examgen translate`, beside this one.")
    decimal_comma: bool | None = Field(
        None, description="Print numbers with a decimal comma. By default, as the language does."
    )
    words: dict[str, Text] = Field({}, description="Replacements for the fixed words of a paper.")
    questions: Entries = Field([], description="Ids, files, topics and pools.")
    sections: list[SectionKeys] = Field([], description="Titled groups, in place of questions.")

    guessed_keys = {
        "title": "name exam",
        "course": "subject module class",
        "duration": "time minutes time_limit length",
        "instructions": "rules description intro",
        "paper": "paper_size page_size",
        "shuffle": "randomize randomise random_order shuffle_questions",
        "answer_sheet": "bubble_sheet omr",
        "scoring": "grading marking",
        "language": "lang locale",
        "questions": "problems items exercises tasks",
        "sections": "parts",
    }
    advice = {
        "n copies papers variants": "Give the number of papers to `examgen make`, as in -n 30.",
        "roster students": "Give the class list to `examgen make`, as in --roster class.csv.",
        "seed": "Give it to `examgen make`, as in --seed 1.",
        "format formats output": "Give it to `examgen make`, as in --format pdf -o DIR.",
        "points marks total_points total_marks": "Set `points` on an entry of `questions`.",
        "topic topics": "List each under `questions`, as in `- {topic: gda, count: 2}`.",
        "author instructor lecturer teacher university": "Write it under `course` or `cover`.",
        "shuffle_options shuffle_answers": "Options are shuffled unless a question says `shuffle: false`.",
    }
