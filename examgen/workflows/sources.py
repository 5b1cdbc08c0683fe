"""Opening a question or exam by its file or id."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from examgen.errors import ExamgenError, Place
from examgen.files.shipped import shipped_folder
from examgen.files.yaml_files import YamlFile, load_yaml
from examgen.importing.formats import is_foreign
from examgen.questions.bank import SUFFIXES, question_files
from examgen.questions.index import is_exam
from examgen.questions.loaded_questions import LoadedQuestions
from examgen.questions.template import Template
from examgen.text.command_lines import quoted
from examgen.workflows.arguments import Source


def open_source(source: Source, loaded: LoadedQuestions) -> Template | YamlFile:
    """Returns the loaded question, or an exam file that is not validated yet."""
    path = Path(source)
    refuse_uncopied_example(path)
    if isinstance(source, str) and not source.lower().endswith(SUFFIXES) and not path.is_file():
        return loaded.template(source)
    if is_foreign(path):
        fix = f"If it is from Moodle or Canvas, convert it first: examgen import {quoted(path)} -o DIR"
        raise ExamgenError("this is not a question or exam file", fix, Place(path))
    file = load_yaml(path)
    if _is_translation(file):
        fix = "Name it under `translation` in an exam file, and give that."
        raise ExamgenError("this is a translation, not a question or exam file", fix, Place(path))
    return file if is_exam(file.data) else loaded.load(file, path.stem)


def refuse_uncopied_example(path: Path) -> None:
    """Raises an error that says how to get an example which the manual names."""
    if (
        path.parts[:1] == ("examples",)
        and not path.exists()
        and shipped_folder("examples").joinpath(*path.parts[1:]).exists()
    ):
        raise ExamgenError(
            "there is no such file or folder",
            "`examgen examples` copies the examples into this folder.",
            Place(path),
        )


def sources_in(folder: Path) -> list[Path]:
    """Returns a folder's question and exam files, without the corrections and translations beside them."""

    def is_source(path: Path) -> bool:
        with suppress(ExamgenError):
            return path.name != "corrections.yaml" and not _is_translation(load_yaml(path))
        return True

    return list(filter(is_source, question_files(folder)))


def _is_translation(file: YamlFile) -> bool:
    sections = file.data.get("sections") if is_exam(file.data) and "language" in file.data else None
    return isinstance(sections, dict) and not {"title", "questions"} & sections.keys()


def open_question(source: Source, loaded: LoadedQuestions) -> Template:
    found = open_source(source, loaded)
    if isinstance(found, YamlFile):
        raise ExamgenError(
            "this is an exam file, not a question", "Give it to `examgen make`.", found.place()
        )
    return found


def exam_file_not_alone(path: Path, options: Sequence[str] = ()) -> ExamgenError:
    """Returns the error for an exam file beside other files, or beside options that choose questions."""
    fix = f"Leave out {' and '.join(options)}" if options else "Give it without other files, ids or topics"
    return ExamgenError(
        "an exam file says itself which questions it has", f"{fix}, and change its `questions`.", Place(path)
    )
