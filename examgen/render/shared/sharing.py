"""Sharing a format's writing among the cores."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from examgen.parallel import MadeBy, in_parallel
from examgen.record.exam import Exam
from examgen.render.shared.render_options import RenderOptions

Job = TypeVar("Job")
Result = TypeVar("Result")


def write_in_parallel(
    new_writer: Callable[[Exam, RenderOptions], Callable[[Job], Result]],
    exam: Exam,
    options: RenderOptions,
    jobs: Sequence[Job],
) -> Generator[Result, None, None]:
    """Yields what a writer makes of each job."""
    return in_parallel(in_each_process(new_writer, exam, options), jobs)


def in_each_process(
    new_writer: Callable[[Exam, RenderOptions], Callable[[Job], Result]], exam: Exam, options: RenderOptions
) -> Callable[[Job], Result]:
    """Returns a writer of which each process has its own, with its own caches.

    `new_writer` must pickle. It gets the exam without its papers, so a job brings the questions it needs.
    """
    return MadeBy(partial(new_writer, replace(exam, variants=(), proofs=()), options))
