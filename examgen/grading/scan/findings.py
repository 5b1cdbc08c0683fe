"""What in a responses file is still to be settled, with the pictures that settle it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from examgen.grading.people import People, id_key
from examgen.grading.scan.merging import columns_of
from examgen.grading.scan.responses_file import SOURCE, Entry
from examgen.record.exam import Exam, Variant
from examgen.record.scans import IN_DOUBT, Finding, ScannedPage


def findings_of(exam: Exam, entries: Sequence[Entry], pages: Mapping[str, ScannedPage]) -> list[Finding]:
    """Returns the doubts, missing ids and duplicates of these rows. `pages` has the scans by id."""
    papers = {variant.code: variant for variant in exam.variants}
    writers = defaultdict(list)
    for entry in entries:
        writers[_writer(entry)].append(entry.line)
    found = []
    for entry in entries:
        paper = papers.get(entry.code)
        scans = [pages[id_] for _, id_ in entry.scans if id_ in pages]
        about = Finding(
            kind="doubt",
            line=entry.line,
            code=entry.code,
            student=entry["student"],
            name=paper.student.name if paper and paper.student else "",
            reason="",
            source=entry[SOURCE],
        )
        pictures = tuple(page.picture for page in scans if page.picture)
        if IN_DOUBT in entry.code:
            why = scans[0].remark if scans else "the code is in doubt"
            reason = f"{why}: type the code and the answers, or scan it again and delete this row"
            found.append(replace(about, column="code", cell=entry["code"], reason=reason, pictures=pictures))
        if not paper or not paper.sheet:
            continue
        found += _doubts(about, entry, columns_of(exam, paper), scans)
        if not entry["student"] and not paper.student:
            reason = "no student id is marked: type it, or the sheet is graded under its code"
            found.append(replace(about, kind="no id", column="student", reason=reason, pictures=pictures[:1]))
        if others := [str(line) for line in writers[_writer(entry)] if line != entry.line]:
            reason = f"a duplicate: line {', '.join(others[:5])} is of the same student or paper"
            found.append(replace(about, kind="duplicate", reason=reason, pictures=_views(scans)))
        if max(Counter(number for number, _ in entry.scans).values(), default=0) > 1:
            reason = "a duplicate: scanned more than once, with no answers in conflict, and entered once"
            found.append(replace(about, kind="scanned twice", reason=reason))
    return found


def missing_students(exam: Exam, entries: Sequence[Entry]) -> list[Variant]:
    """Returns the papers of those on the roster who have no row."""
    owners = {variant.code: variant.student for variant in exam.variants if variant.student}
    people = People(owners.values())
    writers = [people.find(entry["student"]) or owners.get(entry.code) for entry in entries]
    present = {student.id for student in writers if student}
    return [paper for id_, paper in exam.papers_by_student.items() if id_ not in present]


def _writer(entry: Entry) -> str | int:
    """Returns a key that two rows share only if they are surely one student's."""
    if IN_DOUBT in entry["student"] + entry.code:
        return entry.line
    return id_key(entry["student"]) or entry.code


def _doubts(
    about: Finding, entry: Entry, columns: Mapping[str, int], scans: list[ScannedPage]
) -> Iterator[Finding]:
    """Yields a row's doubts. Cells with one reason and no picture, as on a missing page, share a finding."""
    together: defaultdict[tuple[str, tuple[str, ...]], list[str]] = defaultdict(list)
    unread = tuple(page.picture for page in scans if page.kind == "no code")
    for column in ("student", *columns):
        if not entry[column].startswith(IN_DOUBT):
            continue
        known = [(page, doubt) for page in scans for doubt in page.doubts if doubt.column == column]
        if known:
            page, doubt = next((each for each in known if each[0].cells[column] == entry[column]), known[-1])
            if doubt.picture:
                yield replace(
                    about,
                    column=column,
                    cell=entry[column],
                    reason=doubt.reason,
                    source=page.source,
                    pictures=(doubt.picture,),
                )
            else:
                together[doubt.reason, ((page.picture,) if page.picture else ())].append(column)
        elif column in columns and not entry.has_page(columns[column]):
            together[f"page {columns[column]} of the answer sheet is missing", unread].append(column)
        else:
            together["look at the sheet", ()].append(column)
    for (reason, pictures), group in together.items():
        yield replace(about, column=", ".join(group), cell=entry[group[0]], reason=reason, pictures=pictures)


def _views(scans: list[ScannedPage]) -> tuple[str, ...]:
    return tuple(page.overview for page in scans if page.overview)
