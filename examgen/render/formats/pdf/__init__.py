"""The record as PDF files, through Jinja templates and Typst."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path

from examgen.progress import Progress
from examgen.record.exam import Exam
from examgen.record.folder import HANDOUT, STAFF
from examgen.render.formats.pdf.answer_sheet import captions, qr_svg
from examgen.render.formats.pdf.print_file import write_joined, write_print_file
from examgen.render.formats.pdf.staff import staff_jobs
from examgen.render.formats.pdf.typesetter import Job, Typesetter
from examgen.render.reports.key import write_key_csv
from examgen.render.shared.render_options import RenderOptions
from examgen.render.shared.seating import in_seating_order

_PAPERS = HANDOUT / "papers"


def write(exam: Exam, folder: Path, options: RenderOptions, progress: Progress) -> list[str]:
    """Large print adds papers, solutions and a print file under their own names, and nothing else."""
    ending = "-large.pdf" if options.large else ".pdf"
    seated = replace(exam, variants=tuple(in_seating_order(exam.variants)))
    jobs = list(_student_jobs(seated, ending, tag_solutions=options.large))
    if not options.large:
        jobs = _spread(list(staff_jobs(exam)), jobs)
        write_key_csv(exam, folder)
    with Typesetter(exam, options) as typesetter, closing(typesetter.pdfs([job for _, job in jobs])) as pdfs:
        papers = _write_files([path for path, _ in jobs], pdfs, folder, exam.settings.title, progress)
        # The print file is finished while other processes still set the solutions.
        write_print_file(seated, islice(papers, len(exam.variants)), folder / HANDOUT / f"exam{ending}")
        for _ in papers:
            pass
    return []


def solution_pdf(exam: Exam, options: RenderOptions | None = None) -> bytes:
    """The worked solutions of the exam's first paper, as a document that belongs to no exam."""
    with Typesetter(exam, options or RenderOptions()) as typesetter:
        return typesetter.pdf(Job("solution.typ", {"variant": replace(exam.variants[0], code="")}))


def _student_jobs(exam: Exam, ending: str, *, tag_solutions: bool) -> Iterator[tuple[Path, Job]]:
    for variant in exam.variants:
        context = {"variant": variant, "qr_svg": qr_svg, "captions": captions}
        yield (
            _PAPERS / (variant.code + ending),
            Job("answer-sheet.typ" if variant.sheet else "paper.typ", context),
        )
    for variant in exam.variants:
        yield (
            STAFF / "solutions" / (variant.code + ending),
            Job("solution.typ", {"variant": variant}, tagged=tag_solutions),
        )


def _spread(large: list[tuple[Path, Job]], small: list[tuple[Path, Job]]) -> list[tuple[Path, Job]]:
    """Typst holds on to its last ten documents, so large ones must not come in a row."""
    placed = [((index + 0.75) / len(jobs), job) for jobs in (small, large) for index, job in enumerate(jobs)]
    return [job for _, job in sorted(placed, key=lambda each: each[0])]


def _write_files(
    paths: list[Path], pdfs: Iterator[bytes], folder: Path, title: str, progress: Progress
) -> Iterator[bytes]:
    """Writes the PDFs, and yields those that are papers. PDFs with one path are the volumes of one file."""
    last = {path: index for index, path in enumerate(paths)}
    volumes: dict[Path, list[bytes]] = {}
    for index, (path, pdf) in enumerate(zip(paths, pdfs, strict=True)):
        volumes.setdefault(path, []).append(pdf)
        if index == last[path]:
            write_joined(volumes.pop(path), folder / path, title)
        progress("Typesetting", index + 1, len(paths))
        if path.parent == _PAPERS:
            yield pdf
