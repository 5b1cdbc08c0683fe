"""LaTeX formulas as Word's equations (OMML). Pandoc converts all of an exam's in one run."""

import json
import re
import subprocess
import sys
from io import BytesIO
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from examgen.errors import ExamgenError
from examgen.render.formats.docx.libreoffice import MATH, M, make_portable
from examgen.render.shared.portable_latex import for_mathjax, respell
from examgen.render.shared.unprintable import UnprintableError

_WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_STAND_IN = re.compile(r"<formula-(\d+)/>")
_PANDOC_API = [1, 23, 1]

_COLOUR = re.compile(r"\\(?:text)?color\s*\{[^{}]*\}")
_OLD_FONT = re.compile(r"\{\s*\\(bf|it|rm|sf|tt|cal)(?![A-Za-z])")


class Equations:
    """Collects formulas while documents are written, and puts their equations in afterwards."""

    def __init__(self) -> None:
        try:
            from pypandoc import get_pandoc_path

            self._pandoc = get_pandoc_path()
        except (ImportError, OSError):
            raise ExamgenError(
                "Word files need a library that is not installed",
                f'Add it to this installation: {sys.executable} -m pip install "examgen-cli[docx]"',
            ) from None
        self._numbers: dict[tuple[str, bool], int] = {}
        self._converted: list[str] = []

    def stand_in(self, latex: str, *, display: bool) -> str:
        """Returns a tag that holds the equation's place. No escaped text can look like it."""
        return f"<formula-{self._numbers.setdefault((latex, display), len(self._numbers))}/>"

    def put_into(self, document: str) -> str:
        return _STAND_IN.sub(lambda found: self._converted[int(found[1])], document)

    def convert(self) -> None:
        """Converts the formulas so far. One that pandoc would leave as LaTeX is refused."""
        if not self._numbers:
            return
        ElementTree.register_namespace("m", MATH)
        ElementTree.register_namespace("w", _WORD)
        for (latex, _), paragraph in zip(self._numbers, self._paragraphs(), strict=True):
            equation = next((each for each in paragraph if each.tag.startswith(M)), None)
            if equation is None:
                raise UnprintableError(f"Word's equations cannot show {latex}", latex)
            make_portable(equation)
            xml = ElementTree.tostring(equation, encoding="unicode")
            self._converted.append(re.sub(r' xmlns:[mw]="[^"]*"', "", xml))

    def _paragraphs(self) -> list[Element]:
        """Returns a paragraph of pandoc's for each formula."""
        formulas = (
            {"t": "Math", "c": [{"t": "DisplayMath" if display else "InlineMath"}, _for_pandoc(latex)]}
            for latex, display in self._numbers
        )
        blocks = [{"t": "Para", "c": [formula]} for formula in formulas]
        source = json.dumps({"pandoc-api-version": _PANDOC_API, "meta": {}, "blocks": blocks})
        command = [self._pandoc, "--from=json", "--to=docx", "--output=-"]
        done = subprocess.run(command, input=source.encode(), capture_output=True, check=False)
        if done.returncode:
            reason = done.stderr.decode(errors="replace").strip()[-300:]
            raise ExamgenError(f"pandoc failed: {reason}", 'Install "examgen-cli[docx]" again.')
        with ZipFile(BytesIO(done.stdout)) as archive:
            return list(ElementTree.fromstring(archive.read("word/document.xml")).iter(f"{{{_WORD}}}p"))


def _for_pandoc(latex: str) -> str:
    r"""Returns the formula without colours, and with `\mathbf{x}` for `{\bf x}`: pandoc reads neither."""
    latex = _OLD_FONT.sub(r"\\math\1{", _COLOUR.sub("", for_mathjax(latex)))
    # Pandoc would set \tfrac{a+b}{2} as a+b/2.
    return respell(latex, {r"\tfrac": r"\frac"})
