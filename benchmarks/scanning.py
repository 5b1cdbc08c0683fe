"""Measures `examgen scan` on simulated sheets.

python benchmarks/scanning.py accuracy [--sheets 1000] [--seed 2718] [--hand unseen]
python benchmarks/scanning.py speed [--sheets 1000]
"""

import argparse
import copy
import io
import os
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pypdfium2

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.scanning.handwriting import fill_in_untidily
from support.scanning.scans import Scanner, fill_in, outcome
from support.scanning.sheets import PrintedExam, mixed_paper

from examgen.grading.scan.pages import pages_of
from examgen.grading.scan.reader import Reader
from examgen.record.exam import Student

LAYOUTS, ITEMS, DISTINCT_PAGES = 8, 20, 20


def exam_in(folder: Path, papers: int, seed: int, paper: str = "a4") -> PrintedExam:
    """Returns a printed exam. Every fourth paper is a spare, with an id grid."""
    students = [
        Student(id=str(9_876_543 - 1_234_567 * (n % 6) + n), name="Student") for n in range(papers * 3 // 4)
    ]
    layouts = [mixed_paper(ITEMS, [seed, n % LAYOUTS]) for n in range(papers)]
    return PrintedExam(folder, *layouts, students=students, paper=paper)


def accuracy(folder: Path, sheets: int, seed: int, hand: str) -> None:
    exams = [exam_in(folder / paper, LAYOUTS, seed, paper) for paper in ("a4", "letter")]
    prints = [(Reader(each.exam), *each.page(n)) for each in exams for n in range(LAYOUTS)]
    ids = [variant.student.id for variant in exams[0].exam.variants if variant.student]
    counts: Counter[tuple[str, str, str]] = Counter()
    for number in range(sheets):
        rng = np.random.default_rng([seed, number])
        reader, blank, fields = prints[number % len(prints)]
        page, scanner = copy.deepcopy(blank), Scanner.random(rng)
        if number % 5 == 4:
            truth = fill_in_untidily(page, fields, rng, hand)
        else:
            truth = fill_in(page, fields, rng, hand, student=str(rng.choice(ids)))
        (folder / "scan").write_bytes(scanner.scan(page.grey, rng))
        found = reader.read(next(pages_of(folder / "scan", 1)))
        if found.kind != "sheet":
            print(f"sheet {number} is '{found.kind}': {scanner}", file=sys.stderr)
        for column, meant in truth.cells.items():
            result = outcome(meant, found.cells.get(column, "?"))
            counts["black and white" if scanner.threshold else "grey", truth.kinds[column], result] += 1
            if result == "misread":
                read = found.cells[column]
                print(
                    f"sheet {number}, {column}, {truth.kinds[column]}: {meant!r} read as {read!r}",
                    file=sys.stderr,
                )
    print(f"{'Scan':16}{'Item':14}{'right':>8}{'review':>8}{'misread':>8}")
    for scan, kind in sorted({key[:2] for key in counts}):
        print(
            f"{scan:16}{kind:14}"
            + "".join(f"{counts[scan, kind, r]:8}" for r in ("right", "review", "misread"))
        )


def speed(folder: Path, sheets: int, seed: int) -> None:
    """Times `scan` on a copier's PDF of grey pages at 300 dpi, start-up included. Needs a Unix."""
    printed, rng = exam_in(folder, DISTINCT_PAGES, seed), np.random.default_rng(seed)
    jpegs = []
    for paper in range(DISTINCT_PAGES):
        page, fields = printed.page(paper)
        fill_in(page, fields, rng, student="9876543", unusual=0.03)
        jpegs.append(Scanner(skew=rng.uniform(-3, 3), quality=60).scan(page.grey, rng))
    for count in (sheets // 10, sheets):
        with pypdfium2.PdfDocument.new() as stack:
            for number in range(count):
                image, page = pypdfium2.PdfImage.new(stack), stack.new_page(595, 842)
                image.load_jpeg(io.BytesIO(jpegs[number % len(jpegs)]))
                image.set_matrix(pypdfium2.PdfMatrix().scale(595, 842))
                page.insert_obj(image)
                page.gen_content()
            stack.save(folder / "stack.pdf")
        scan = [
            sys.executable,
            "-m",
            "examgen",
            "scan",
            folder,
            folder / "stack.pdf",
            "-o",
            folder / f"{count}.csv",
        ]
        subprocess.run([sys.executable, __file__, "run", "--sheets", str(count), "--", *scan], check=True)


def run(command: list[str], pages: int) -> None:
    """Measures a command from this small process, since a child's peak memory starts at its parent's."""
    start = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    assert status == 0
    wall, cpu = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"{pages} pages: {wall / pages * 1e3:.0f} ms a page ({cpu / pages * 1e3:.0f} of CPU),",
        f"{megabytes:.0f} MB",
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["accuracy", "speed", "run"])
    parser.add_argument("--sheets", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2718)
    parser.add_argument("--hand", choices=["tuning", "unseen"], default="unseen")
    arguments, command = parser.parse_known_args()
    with TemporaryDirectory() as name:
        if arguments.what == "accuracy":
            accuracy(Path(name), arguments.sheets, arguments.seed, arguments.hand)
        elif arguments.what == "speed":
            speed(Path(name), arguments.sheets, arguments.seed)
        else:
            run(command[command.index(sys.executable) :], arguments.sheets)
