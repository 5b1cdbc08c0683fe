"""One scanned page: what it is, and what is marked on it."""

import hashlib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

import cv2
import numpy as np
from PIL import Image

from examgen.errors import ExamgenError
from examgen.grading.people import id_key
from examgen.grading.scan.ink import FlatSheet
from examgen.grading.scan.locating import (
    Sighting,
    evenly_lit,
    find_squares,
    find_stamps,
    locate,
    looks_like_a_sheet,
)
from examgen.grading.scan.margins import WRITING_REACH
from examgen.grading.scan.marks import Reading, readings_of
from examgen.grading.scan.pages import FAULTS, Grey, Page
from examgen.grading.scan.rows import Loss, Row, rows_of
from examgen.record.exam import Exam
from examgen.record.scans import IN_DOUBT, Doubt, ScannedPage, picture_name
from examgen.record.sheets import Box, Field, SheetPage

_LEGIBLE, _THUMBNAIL = 1300, 300
_LEAST_QR_PIXELS = 72


class Reader:
    """Reads the pages of one exam. Threads may share it. `keep` stores a JPEG and returns its name."""

    def __init__(
        self, exam: Exam, keep: Callable[[bytes], str] = picture_name, *, trust_blanks: bool = False
    ) -> None:
        self._keep, self._trust_blanks = keep, trust_blanks
        self._sheets = exam.sheets
        self._papers = {variant.code: variant for variant in exam.variants}
        self._ids_by_digits = defaultdict(list)
        for student in exam.students:
            self._ids_by_digits[id_key("".join(filter(str.isdecimal, student.id)))].append(student.id)

    def read(self, page: Page) -> ScannedPage:
        try:
            grey = page.load(1)
            found = ScannedPage(id=_hash(grey), source=page.source, kind="other")
            if min(grey.shape) < 200:
                return replace(found, picture=self._picture(grey, _THUMBNAIL))
            even = evenly_lit(grey)
            sightings = find_stamps(even, thorough=False)
            if not sightings and not looks_like_a_sheet(find_squares(even), even):
                if np.count_nonzero(even < 160) < even.size / 5000:
                    return replace(found, kind="blank")
                return replace(found, picture=self._picture(grey, _THUMBNAIL))
            sightings = sightings or find_stamps(even, thorough=True)
            is_small = (
                not sightings or np.linalg.norm(np.diff(sightings[0].corners[:2], axis=0)) < _LEAST_QR_PIXELS
            )
            if is_small and (finer := page.load(2)).size > grey.size:
                finer_even = evenly_lit(finer)
                if finer_sightings := find_stamps(finer_even, thorough=True):
                    grey, even, sightings = finer, finer_even, finer_sightings
        except FAULTS as fault:
            return broken(page.source, fault)
        return self._identified(found, grey, even, sightings)

    def _identified(
        self, found: ScannedPage, grey: Grey, even: Grey, sightings: list[Sighting]
    ) -> ScannedPage:
        places = [each.stamp.place for each in sightings]
        if len({each.stamp[:3] for each in sightings}) != 1 or len(set(places)) < len(places):
            remark = "it shows more than one sheet" if sightings else "its QR codes cannot be read"
            return replace(found, kind="no code", remark=remark, picture=self._picture(grey, _LEGIBLE))
        code, name, number, _ = sightings[0].stamp
        found = replace(found, code=code, number=number)
        paper, sheet = self._papers.get(code), self._sheets.get(name)
        if not (
            paper
            and sheet
            and paper.sheet == name
            and number <= len(sheet.pages)
            and max(places) < len(sheet.stamps)
        ):
            remark = (
                "its sheet was laid out for another making of this exam"
                if paper
                else "it belongs to another exam"
            )
            return replace(found, kind="foreign", remark=remark, picture=self._picture(grey, _LEGIBLE // 2))
        page = sheet.pages[number - 1]
        owner = {"student": paper.student.id if paper.student else ""}
        homography = locate(sheet, sightings, find_squares(even))
        if homography is None:
            cells = {field.column: IN_DOUBT for field in page.fields}
            reason = "too few of the page's black squares can be seen; scan it again"
            doubts = [Doubt(column=column, reason=reason) for column in cells]
            return replace(
                found,
                kind="sheet",
                cells=owner | cells,
                doubts=tuple(doubts),
                picture=self._picture(grey, _LEGIBLE),
            )
        flat = FlatSheet(even, homography, sheet, page)
        rows, loss = rows_of(grey, flat, sheet, page.fields)
        found = replace(found, kind="sheet", black_and_white=loss is not Loss.NONE)
        cells, doubts = self._cells(flat, page, rows, loss)
        is_named = paper.student or cells.get("student", "")[:1] not in ("", IN_DOUBT)
        picture = "" if is_named else self._picture(flat.crop(page.writer), _LEGIBLE // 2)
        return replace(
            found,
            cells=owner | cells,
            doubts=tuple(doubts),
            picture=picture,
            overview=self._overview(flat, page),
        )

    def _cells(
        self, flat: FlatSheet, page: SheetPage, rows: list[Row], loss: Loss
    ) -> tuple[dict[str, str], list[Doubt]]:
        readings = readings_of(rows, loss, trust_blanks=self._trust_blanks)
        cells, doubts, digits = {}, [], []
        for row, (values, doubt) in zip(rows, readings, strict=True):
            field = row.field
            if field.kind == "digit":
                digits.append(Reading(values, doubt))
                continue
            text = " ".join(map(_points, values)) if field.kind == "points" else "".join(values)
            cells[field.column] = IN_DOUBT + text if doubt else text
            if doubt:
                box = _with_letters(field, page)
                if row.has_writing:
                    box = box._replace(left=box.left - WRITING_REACH, right=box.right + WRITING_REACH)
                doubts.append(Doubt(column=field.column, reason=doubt, picture=self._picture(flat.crop(box))))
        if digits:
            cells["student"], doubt = self._student(digits)
            doubts += [Doubt(column="student", reason=doubt)] if doubt else []
        return cells, doubts

    def _student(self, digits: list[Reading]) -> tuple[str, str]:
        text = "".join(IN_DOUBT if doubt else "".join(values) or "_" for values, doubt in digits).strip("_")
        doubt = next(
            (each.doubt for each in digits if each.doubt), ("a digit is left out" if "_" in text else "")
        )
        if text and not doubt and self._ids_by_digits:
            ids = self._ids_by_digits.get(id_key(text), [])
            if len(ids) == 1 or text in ids:
                return text if text in ids else ids[0], ""
            doubt = (
                "several students have an id with these digits" if ids else "nobody on the roster has this id"
            )
        return IN_DOUBT + text.replace(IN_DOUBT, "_") if doubt else text, doubt

    def _overview(self, flat: FlatSheet, page: SheetPage) -> str:
        bottom = max(field.box.bottom for field in page.fields)
        return self._picture(flat.crop(page.writer._replace(bottom=bottom)), 400, quality=30)

    def _picture(self, grey: Grey, longest: int = _LEGIBLE, quality: int = 60) -> str:
        small = np.asarray(Image.fromarray(grey).reduce(max(1, round(max(grey.shape) / longest))))
        return self._keep(cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes())


def broken(source: str, fault: Exception) -> ScannedPage:
    """Returns the entry for a file or a page that cannot be opened."""
    if isinstance(fault, ExamgenError):
        remark = f"{fault.problems[0].message}. {fault.problems[0].fix}"
    elif "password" in str(fault).lower():
        remark = "it is locked with a password"
    else:
        remark = "it is damaged, or is no PDF, TIFF, PNG or JPEG"
    return ScannedPage(id=source, source=source, kind="broken", remark=remark)


def _with_letters(field: Field, page: SheetPage) -> Box:
    """Returns a field's box, extended up to the letters that head its group of rows."""
    above = [each.box.top for each in page.fields if each.headed and each.box.left == field.box.left]
    return field.box._replace(top=max(top for top in above if top <= field.box.top))


def _points(value: str) -> str:
    """Returns points in decimals, since a spreadsheet would turn 1/3 into a date."""
    points = Fraction(value)
    return f"{float(points):.9f}".rstrip("0").rstrip(".") if points.denominator <= 100 else value


def _hash(grey: Grey) -> str:
    return hashlib.sha256(np.ascontiguousarray(grey).data).hexdigest()[:12]
