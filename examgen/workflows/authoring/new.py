"""Starting a question file or an exam file."""

from pathlib import Path

from examgen.errors import ExamgenError, Place, Problems, suggest
from examgen.files.replacing import replacing
from examgen.files.shipped import shipped_folder
from examgen.files.yaml_files import YamlFile, load_yaml
from examgen.questions.bank import SUFFIXES, Bank
from examgen.questions.loaded_questions import LoadedQuestions
from examgen.questions.solver_help.catalogue import simplest_questions
from examgen.questions.solver_help.starters import (
    bare_question,
    commented,
    files_needed,
    fixed_words,
    plain_form,
    solver_notes,
)
from examgen.solvers.registry import find_solver
from examgen.workflows.arguments import Source, Sources, as_list
from examgen.workflows.names import template_names
from examgen.workflows.own_code import load_solvers
from examgen.workflows.sources import open_question

_TEMPLATES = shipped_folder("templates")


def new(
    path: Source | None = None,
    *,
    solver: str | None = None,
    plain: bool = False,
    copy_of: Source | None = None,
    exam: bool = False,
    words: bool = False,
    bank: Sources | None = None,
    solvers: Sources | None = None,
) -> list[Path]:
    """Writes a commented file that works, and returns its path and then those of the files that it needs.

    It is a sample question, one on a `solver`, a `copy_of` an id or file, or an `exam`, which with `words`
    lists every fixed word. With `plain`, a solver's file is only a form for your own numbers. If `path` is a
    folder or left out, the name is chosen for you. No file is ever replaced.
    """
    load_solvers(solvers)
    exam = exam or words
    if (solver is not None) + (copy_of is not None) + exam > 1:
        raise ExamgenError("a new file starts from a solver, from a question or as an exam", "Choose one.")
    if plain and solver is None:
        raise ExamgenError("a plain form is for a solver", "Name one.")
    question_bank = Bank(as_list(bank))
    kind = "exam" if exam else "question"
    original: YamlFile | None = None
    if solver is not None and plain:
        name, text = solver, plain_form(find_solver(solver))
    elif solver is not None:
        found = find_solver(solver)
        id = simplest_questions(question_bank).get(solver)
        original = load_yaml(question_bank.path(id)) if id else None
        name, text = (
            solver,
            f"{solver_notes(found)}\n{commented(original) if original else bare_question(found)}",
        )
    elif copy_of is not None:
        original = open_question(copy_of, LoadedQuestions(question_bank)).file
        name, text = original.path.stem, commented(original)
    else:
        name, text = kind, (_TEMPLATES / "new" / f"{kind}.yaml").read_text(encoding="utf-8")
        text += fixed_words() if words else ""

    target = _target(path, name)
    schema = (_TEMPLATES / "schemas" / f"{kind}.schema.json").resolve().as_uri()
    needed = {
        target.parent / name: each.read_bytes()
        for name, each in (files_needed(original) if original else {}).items()
    }
    missing = {file: content for file, content in needed.items() if not _holds(file, content)}
    return _write({target: f"# yaml-language-server: $schema={schema}\n{text}".encode(), **missing})


def write_schemas(folder: Source = ".") -> list[Path]:
    """Writes the JSON Schemas of question and exam files, for a repository that several people edit."""
    contents = {
        Path(folder) / each.name: each.read_bytes()
        for each in sorted((_TEMPLATES / "schemas").glob("*.json"))
    }
    _write({file: content for file, content in contents.items() if not _holds(file, content)})
    return list(contents)


def copy_templates(name: str, folder: Source = "templates") -> list[Path]:
    """Copies a built-in template, or a group such as `pdf`, to its place in a folder for `templates=`."""
    known = template_names()
    wanted = name.replace("\\", "/").rstrip("/")
    chosen = [each for each in known if wanted in (each, each.partition("/")[0])]
    if not chosen:
        groups = dict.fromkeys(each.partition("/")[0] for each in known)
        raise ExamgenError(
            f"there is no template '{name}'",
            suggest(wanted, [*groups, *known], f"Name one, or a whole group: {', '.join(groups)}."),
        )
    return _write({Path(folder) / each: (_TEMPLATES / each).read_bytes() for each in chosen})


def _target(path: Source | None, name: str) -> Path:
    if path is None or Path(path).is_dir() or str(path).endswith(("/", "\\")):
        return Path(path or "") / f"{name}.yaml"
    return Path(path if str(path).lower().endswith(SUFFIXES) else f"{path}.yaml")


def _holds(file: Path, content: bytes) -> bool:
    return file.is_file() and file.read_bytes() == content


def _write(contents: dict[Path, bytes]) -> list[Path]:
    problems = Problems()
    for file in contents:
        if file.exists() or file.is_symlink():
            problems.add(
                "this already exists, and is never replaced", "Give another name or folder.", Place(file)
            )
    problems.raise_any()
    # The question comes last, so that it never stands there without its files.
    for file, content in reversed(contents.items()):
        with replacing(file) as draft:
            draft.write_bytes(content)
    return list(contents)
