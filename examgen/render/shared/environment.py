"""The Jinja environments of output documents. A value is escaped for the kind of file that shows it."""

import re
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any, Literal, TypeVar, assert_never

from jinja2 import (
    Environment,
    FileSystemLoader,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
    Undefined,
    pass_eval_context,
)
from markupsafe import escape

from examgen.errors import ExamgenError, Place
from examgen.text.jinja_files import SYNTAX, CompiledTemplates, template_loader

Used = TypeVar("Used")
Kind = Literal["html", "xml", "tex", "typst", "text"]
MEND_OWN = "Correct your template. If an earlier version wrote it, copy it again: examgen new --template"


class Source(str):
    """Text that is already in the language of the document, and so is not escaped."""

    def __html__(self) -> str:
        return self


_LATEX = str.maketrans(
    {sign: "\\" + sign for sign in "#$%&_{}"}
    | {sign: "{" + sign + "}" for sign in "[]"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
    }
)
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def escape_latex(text: str) -> str:
    return text.translate(_LATEX).replace("--", "-{}-")


def fit_for_xml(text: str) -> str:
    """Returns the text without the control characters that XML cannot hold."""
    return _NOT_XML.sub("", text)


def escape_xml(value: object) -> str:
    return escape(fit_for_xml(str(value)))


def typst_literal(value: object) -> str:
    """A Python value as a Typst expression. Text becomes a string literal, so it is never run."""
    match value:
        case Source():
            return value
        case str():
            escaped = value.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
            return '"' + escaped.replace("\r", "").replace("\ufeff", "").replace("\t", " ") + '"'
        case None:
            return "none"
        case bool() | int() | float():
            return str(value).lower()
        case list() | tuple():
            return "(" + "".join(typst_literal(item) + "," for item in value) + ")"
        case dict():
            return "(:" + "".join(f"{typst_literal(k)}:{typst_literal(v)}," for k, v in value.items()) + ")"
    return typst_literal(str(value))


_ESCAPES: dict[Kind, Callable[[Any], object]] = {
    "html": lambda value: value,
    "xml": lambda value: fit_for_xml(value) if isinstance(value, str) else value,
    "tex": lambda value: Source(escape_latex(str(value))),
    "typst": lambda value: Source(typst_literal(value)),
    "text": Source,
}
"""What is done to a value before Jinja escapes it as HTML, which it does not do to a `Source`."""


def environment(
    kind: Kind, own_folder: Path | None = None, *, prepare: Callable[[object], object] | None = None
) -> Environment:
    """A new environment, to which a format adds its filters. `Source` and `| safe` stop the escaping.

    `prepare` changes each value before it is escaped.
    """
    if own_folder and not own_folder.is_dir():
        raise ExamgenError("there is no such folder of templates", place=Place(own_folder))
    if own_folder:
        _refuse_misplaced(own_folder)
    escaped = _ESCAPES[kind]

    @pass_eval_context  # Keeps Jinja from escaping constants as HTML while it compiles.
    def finalize(_: object, value: object) -> object:
        if isinstance(value, Undefined) or hasattr(value, "__html__"):
            return value
        return escaped(prepare(value) if prepare else value)

    # With autoescape, Jinja marks what a macro or a block has written, so that it is not escaped twice.
    env = Environment(
        loader=template_loader(own_folder),
        bytecode_cache=CompiledTemplates(__file__),
        autoescape=True,
        finalize=finalize,
        optimized=False,  # Folding constants takes longer than it saves.
        keep_trailing_newline=True,
        **SYNTAX,
    )
    env.globals["assert_never"] = assert_never
    return env


def _refuse_misplaced(own_folder: Path) -> None:
    """A copy outside its subfolder would be passed over without a word."""
    loose = {path.name for path in own_folder.iterdir()}
    for name in template_loader(None).list_templates():
        file = Path(name).name
        if file in loose and not (own_folder / name).exists():
            raise ExamgenError(
                "this template would not be used",
                f"Move it to {own_folder / name}.",
                Place(own_folder / file),
            )


def render_template(env: Environment, name: str | Template, /, **context: object) -> str:
    """Fills in a template. A fault in a user's own template becomes an error with its file and line."""
    return _using_template(env, name, lambda template: template.render(context))


def render_bytes(env: Environment, name: str, /, **context: object) -> bytes:
    """Fills in a template as UTF-8, piece by piece. A whole quiz as one text takes much more memory."""
    file = BytesIO()
    _using_template(env, name, lambda template: template.stream(context).dump(file, "utf-8"))
    return file.getvalue()


def _using_template(env: Environment, name: str | Template, use: Callable[[Template], Used]) -> Used:
    try:
        return use(env.get_template(name))
    except TemplateSyntaxError as error:
        raise ExamgenError(
            f"{error.message}", place=Place(Path(error.filename or str(name)), error.lineno)
        ) from None
    except TemplateNotFound as error:
        raise ExamgenError(f"there is no template '{error.name}'", place=_place_of(error)) from None
    except (ExamgenError, OSError):
        raise
    except UnicodeDecodeError as error:
        raise ExamgenError(
            f"the template {name} is not UTF-8", "Save it as UTF-8.", _place_of(error)
        ) from None
    except Exception as error:
        if place := _place_of(error):
            raise _failure(env, error, place) from error
        raise


def _failure(env: Environment, error: Exception, place: Place) -> ExamgenError:
    """Returns the error for a template that failed. A built-in one may fail on the user's macros."""
    message = f"the template failed: {error}"
    assert isinstance(env.loader, FileSystemLoader)
    *own, built_in = map(Path, env.loader.searchpath)
    if own and place.file.is_relative_to(built_in):
        name = place.file.relative_to(built_in).as_posix()
        message, place = f"the built-in {name} failed with these templates: {error}", Place(own[0])
    return ExamgenError(message, MEND_OWN if own else "", place)


def _place_of(error: Exception) -> Place | None:
    """Jinja puts the lines of templates into the traceback."""
    place, frame = None, error.__traceback__
    while frame:
        if "__jinja_exception__" in frame.tb_frame.f_globals:
            place = Place(Path(frame.tb_frame.f_code.co_filename), frame.tb_lineno)
        frame = frame.tb_next
    return place
