"""Writing every item of every group for a platform, on all cores."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import NamedTuple, TypeVar

from examgen.errors import Problems
from examgen.progress import Progress
from examgen.record.exam import Exam, Variant
from examgen.render.formats.lms.groups import Group, Item, Notes
from examgen.render.shared.render_options import RenderOptions
from examgen.render.shared.sharing import write_in_parallel
from examgen.render.shared.unprintable import naming_holders

Written = TypeVar("Written")


class Job(NamedTuple):
    item: Item
    label: str
    """The label of its group."""
    number: int
    """Its place among all items of the quiz, from 1."""


NewWriter = Callable[[Exam, RenderOptions], Callable[[Job, Notes], Written]]


def write_items(
    new_writer: NewWriter[Written],
    found: list[Group],
    notes: Notes,
    exam: Exam,
    options: RenderOptions,
    progress: Progress,
) -> list[list[Written]]:
    """Returns what the writer makes of each group's items. The faults of all items are raised together."""
    items = [(item, group.label) for group in found for item in group.items]
    jobs = [Job(item, label, number) for number, (item, label) in enumerate(items, start=1)]
    by_label: dict[str, list[Written]] = {group.label: [] for group in found}
    problems = Problems()
    write = partial(_reporting, new_writer, notes.platform)
    with closing(write_in_parallel(write, exam, options, jobs)) as results:
        for job, (written, its_notes, its_problems) in zip(jobs, results, strict=True):
            by_label[job.label] += written
            notes.merge(its_notes)
            problems += its_problems
            progress(notes.platform, job.number, len(jobs))
    problems.raise_any()
    return list(by_label.values())


def _reporting(
    new_writer: NewWriter[Written], platform: str, exam: Exam, options: RenderOptions
) -> Callable[[Job], tuple[list[Written], Notes, Problems]]:
    """Returns a writer that returns its notes and problems too, since it may run in another process."""
    write = new_writer(exam, options)

    def run(job: Job) -> tuple[list[Written], Notes, Problems]:
        written, notes, problems = [], Notes(platform), Problems()
        paper = Variant(code=job.item.code, questions=(job.item.question,))
        with problems.collect(), naming_holders([paper]):
            written.append(write(job, notes))
        return written, notes, problems

    return run
