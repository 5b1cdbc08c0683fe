"""Reading many files of pages on all cores, with only a few pages in memory."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from examgen.grading.scan.pages import FAULTS, count_pages, pages_of
from examgen.grading.scan.reader import Reader, broken
from examgen.parallel import cores
from examgen.progress import Progress
from examgen.record.scans import ScannedPage

_MOST_WORKERS = 6


def read_stack(reader: Reader, files: Sequence[Path], progress: Progress) -> list[ScannedPage]:
    """Returns the pages of these files. A file or a page that cannot be opened is listed as `broken`."""
    counts, pages = {}, []
    for path in files:
        try:
            counts[path] = count_pages(path)
        except FAULTS as fault:
            pages.append(broken(path.name, fault))
    total = sum(counts.values())
    for done, page in enumerate(_read(reader, counts), start=1):
        pages.append(page)
        progress("Reading pages", done, total)
    return pages


def _read(reader: Reader, counts: dict[Path, int]) -> Iterator[ScannedPage]:
    workers = min(cores() + 1, _MOST_WORKERS)
    waiting: deque[Future[ScannedPage]] = deque()
    with ThreadPoolExecutor(workers) as pool:
        for path, count in counts.items():
            for page in pages_of(path, count):
                waiting.append(pool.submit(reader.read, page))
                if len(waiting) > 2 * workers:
                    yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
