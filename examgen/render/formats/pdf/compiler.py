"""Typst source to PDF, with no network and the same bytes every time."""

import re
from functools import cache
from pathlib import Path
from threading import get_ident

import typst

from examgen.errors import ExamgenError, Place

_NO_GLYPH = re.compile(r'the text `"(.*?)"` could not be displayed', re.DOTALL)
_TOO_TALL = "taller than a page"


class MissingGlyphError(Exception):
    """No font has the characters in `args[0]`."""


class TooTallError(Exception):
    """Something that is kept in one piece does not fit on a page."""


class Compiler:
    """Documents can read the files under `root`, and no others."""

    def __init__(self, root: Path, fonts: Path | None) -> None:
        if fonts and not fonts.is_dir():
            raise ExamgenError("there is no such folder of fonts", place=Place(fonts))
        self._root = root
        self._fonts = fonts
        self._compilers: dict[tuple[int, bool], typst.Compiler] = {}

    def pdf(self, source: str, *, tagged: bool) -> bytes:
        """The system's fonts take long to find, so they are tried only if a character needs them."""
        try:
            return self._compile(source, tagged=tagged, system_fonts=False)
        except MissingGlyphError:
            return self._compile(source, tagged=tagged, system_fonts=True)

    def _compile(self, source: str, *, tagged: bool, system_fonts: bool) -> bytes:
        key = get_ident(), system_fonts  # One of Typst's compilers cannot serve two threads at once.
        if key not in self._compilers:
            fonts = _fonts(self._fonts, system=system_fonts)
            self._compilers[key] = typst.Compiler(root=self._root, font_paths=fonts)
        try:
            # Either standard makes a missing glyph an error. Without one it would print as a box.
            pdf = self._compilers[key].compile(
                source.encode(), pdf_standards="ua-1" if tagged else "a-2b", pdf_tags=tagged, timestamp=0
            )
        except typst.TypstError as error:
            if missing := _NO_GLYPH.search(error.message):
                raise MissingGlyphError(missing[1]) from None
            if _TOO_TALL in error.message:
                raise TooTallError from None
            if not tagged and "PDF/A" in error.message:  # It refuses more than PDF/UA, such as a CMYK logo.
                return self._compile(source, tagged=True, system_fonts=system_fonts)
            raise
        assert isinstance(pdf, bytes)
        return pdf


@cache
def _fonts(folder: Path | None, *, system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=system, font_paths=[str(folder)] if folder else [])
