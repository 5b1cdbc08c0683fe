"""LaTeX formulas as Word's equations (OMML). Pandoc converts many in one run."""

import json
import re
import subprocess
import sys
from collections.abc import Iterable, Sequence
from functools import partial
from io import BytesIO
from itertools import chain
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from examgen.errors import ExamgenError
from examgen.parallel import in_parallel
from examgen.render.formats.docx.libreoffice import MATH, M, make_portable
from examgen.render.shared.portable_latex import for_mathjax, respell
from examgen.render.shared.unprintable import UnprintableError

_WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_STAND_IN = re.compile(r"<formula-(\d+)/>")
_PANDOC_API = [1, 23, 1]
_FORMULAS_A_RUN = 500

_COLOUR = re.compile(r"\\(?:text)?color\s*\{[^{}]*\}")
_OLD_FONT = re.compile(r"\{\s*\\(bf|it|rm|sf|tt|cal)(?![A-Za-z])")


class Formula(NamedTuple):
    latex: str
    is_displayed: bool


def stand_in(number: int) -> str:
    """Returns a tag that holds the place of a document's formula. No escaped text can look like it."""
    return f"<formula-{number}/>"


def with_equations(document: str, equations: Sequence[str]) -> str:
    """Returns the document with each stand-in replaced by the equation of its number."""
    return _STAND_IN.sub(lambda found: equations[int(found[1])], document)


def find_pandoc() -> str:
    try:
        from pypandoc import get_pandoc_path

        return str(get_pandoc_path())
    except (ImportError, OSError):
        raise ExamgenError(
            "Word files need a library that is not installed",
            f'Add it to this installation: {sys.executable} -m pip install "examgen-cli[docx]"',
        ) from None


def as_equations(formulas: Iterable[Formula], pandoc: str) -> dict[Formula, str]:
    """Returns the XML of each formula. One that pandoc would leave as LaTeX is refused."""
    distinct = list(dict.fromkeys(formulas))
    respelt = [Formula(_for_pandoc(latex), is_displayed) for latex, is_displayed in distinct]
    batches = [respelt[start : start + _FORMULAS_A_RUN] for start in range(0, len(respelt), _FORMULAS_A_RUN)]
    converted = chain.from_iterable(in_parallel(partial(_converted, pandoc), batches, seconds_each=1))
    equations = dict(zip(distinct, converted, strict=True))
    for (latex, _), equation in equations.items():
        if not equation:
            raise UnprintableError(f"Word's equations cannot show {latex}", latex)
    return equations


def _converted(pandoc: str, formulas: list[Formula]) -> list[str]:
    """Returns each formula's XML from one run of pandoc, or "" where it cannot read the formula."""
    blocks = [
        {"t": "Para", "c": [{"t": "Math", "c": [{"t": "DisplayMath" if display else "InlineMath"}, latex]}]}
        for latex, display in formulas
    ]
    source = json.dumps({"pandoc-api-version": _PANDOC_API, "meta": {}, "blocks": blocks})
    command = [pandoc, "--from=json", "--to=docx", "--output=-"]
    done = subprocess.run(command, input=source.encode(), capture_output=True, check=False)
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip()[-300:]
        raise ExamgenError(f"pandoc failed: {reason}", 'Install "examgen-cli[docx]" again.')
    with ZipFile(BytesIO(done.stdout)) as archive:
        document = ElementTree.fromstring(archive.read("word/document.xml"))
    ElementTree.register_namespace("m", MATH)
    ElementTree.register_namespace("w", _WORD)
    return [_equation_in(paragraph) for paragraph in document.iter(f"{{{_WORD}}}p")]


def _equation_in(paragraph: Element) -> str:
    equation = next((each for each in paragraph if each.tag.startswith(M)), None)
    if equation is None:
        return ""
    make_portable(equation)
    return re.sub(r' xmlns:[mw]="[^"]*"', "", ElementTree.tostring(equation, encoding="unicode"))


def _for_pandoc(latex: str) -> str:
    r"""Returns the formula without colours, and with `\mathbf{x}` for `{\bf x}`: pandoc reads neither."""
    latex = _OLD_FONT.sub(r"\\math\1{", _COLOUR.sub("", for_mathjax(latex)))
    # Pandoc would set \tfrac{a+b}{2} as a+b/2.
    return respell(latex, {r"\tfrac": r"\frac"})
