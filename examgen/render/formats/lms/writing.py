"""Writing every item of every group for a platform, on all cores."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeVar

from examgen.errors import Problems
from examgen.parallel import in_batches
from examgen.progress import Progress
from examgen.record.exam import Exam, Variant
from examgen.render.formats.lms.groups import Group, Item, Notes
from examgen.render.shared.render_options import RenderOptions
from examgen.render.shared.sharing import in_each_process
from examgen.render.shared.unprintable import naming_holders

Translated = TypeVar("Translated")
Written = TypeVar("Written")


class Job(NamedTuple):
    item: Item
    label: str
    """The label of its group."""
    number: int
    """Its place among all items of the quiz, from 1."""


class ItemWriter(Protocol[Translated, Written]):
    """Writes items in two stages. A batch is faster if all its items pass one stage before the next."""

    def translate(self, job: Job, notes: Notes) -> Translated:
        """Returns the item as a question of the platform."""

    def finish(self, questions: dict[int, Translated]) -> dict[int, Written]:
        """Returns what the files need of these questions. Both go by the numbers of their jobs."""


NewWriter = Callable[[Exam, RenderOptions], ItemWriter[Any, Written]]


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
    write = in_each_process(partial(_reporting, new_writer, notes.platform), exam, options)
    with closing(in_batches(write, jobs)) as results:
        for job, (written, its_notes, its_problems) in zip(jobs, results, strict=True):
            if written is not None:
                by_label[job.label].append(written)
            notes.merge(its_notes)
            problems += its_problems
            progress(notes.platform, job.number, len(jobs))
    problems.raise_any()
    return list(by_label.values())


def _reporting(
    new_writer: NewWriter[Written], platform: str, exam: Exam, options: RenderOptions
) -> Callable[[Sequence[Job]], list[tuple[Written | None, Notes, Problems]]]:
    """Returns a writer that returns notes and problems too, since it may run in another process."""
    writer = new_writer(exam, options)

    def run(jobs: Sequence[Job]) -> list[tuple[Written | None, Notes, Problems]]:
        translated, reports = {}, {job.number: (Notes(platform), Problems()) for job in jobs}
        for job in jobs:
            notes, problems = reports[job.number]
            paper = Variant(code=job.item.code, questions=(job.item.question,))
            with problems.collect(), naming_holders([paper]):
                translated[job.number] = writer.translate(job, notes)
        written = writer.finish(translated)
        return [(written.get(number), *report) for number, report in reports.items()]

    return run
