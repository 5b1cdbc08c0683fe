"""Times `examgen grade` on small and large classes, start-up included, and the saving of a large record.

    python benchmarks/grading.py [CASE ...] [--keep FOLDER]

Each figure is the least of three runs. With `--keep`, the inputs are built once and used again.
"""

import argparse
import csv
import os
import random
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from html import unescape
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

import examgen
from examgen.record.blanks import Blank, Line, Number, Options
from examgen.record.codes import paper_code
from examgen.record.exam import Exam, Student
from examgen.record.folder import RECORD, STAFF, save_exam
from examgen.workflows.grade import GRADES

TOPICS = ["gda", "conjugate-gamma", "poisson-posterior", "lwlr", "forward-prop", "roc-auc"]
QUESTIONS, DRAWN, RUNS, SHARE_RIGHT = 30, 20, 3, 0.6
RESPONSES = "responses.csv"
FORMULAS = "questions: [gradients/write-the-derivative]"
CHAINS = """
scoring: {follow_through: true}
questions: [beta-binomial/mixing-weight, em/gaussian-m-step, gaussian-networks/diamond, cnn/layer-by-layer]
"""
CORRECTIONS = """
- {question: FIRST, solve_with: FIRST, reason: Solved again.}
- {question: SECOND, void: full-credit, reason: It was unclear.}
- {adjust: 1, reason: The room was noisy.}
"""


@cache
def drawn(exam_file: str = "") -> Exam:
    """Returns a few papers of this exam file, or else of 30 questions with options."""
    if not exam_file:
        return examgen.generate(topics=TOPICS, questions=QUESTIONS, n=DRAWN, seed="1")
    with TemporaryDirectory() as name:
        (path := Path(name) / "exam.yaml").write_text(exam_file, encoding="utf-8")
        return examgen.generate(path, n=DRAWN, seed="1")


def for_class(exam: Exam, students: int) -> Exam:
    """Returns the papers repeated under new codes: as large a record, without the wait."""
    papers = tuple(
        replace(
            exam.variants[number % DRAWN],
            code=paper_code("1", str(number).encode()),
            student=Student(id=str(number), name=f"Student {number}"),
        )
        for number in range(students)
    )
    copies = range(students // DRAWN)
    figures = {name + "-" * copy: figure for name, figure in exam.figures.items() for copy in copies}
    return replace(exam, variants=papers, figures=figures)


def answer(blank: Blank, chance: random.Random) -> object:
    """Returns a right or a wrong answer. Hardly any two formulas, or wrong numbers, are typed alike."""
    is_right, factor = chance.random() < SHARE_RIGHT, chance.randrange(2, 10_000)
    if isinstance(blank, Number) and blank.key is not None:
        return f"{blank.key * (1 if is_right else 0.5 + factor / 10_000):.6g}"
    if isinstance(blank, Line):
        return f"{factor}*({blank.key_cell})/{factor if is_right else factor + 1}"
    return chance.choice("AB") if isinstance(blank, Options) and not is_right else blank.key_cell


def write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def on_paper(folder: Path, students: int, exam_file: str = "") -> None:
    exam, chance = for_class(drawn(exam_file), students), random.Random(1)
    save_exam(exam, folder)
    header = ["code", *(name for part in exam.variants[0].parts for name in part.columns)]
    rows = (
        [paper.code, *(answer(blank, chance) for part in paper.parts for blank in part.blanks)]
        for paper in exam.variants
    )
    write_csv(folder / RESPONSES, [header, *rows])


def with_corrections(folder: Path, students: int) -> None:
    on_paper(folder, students)
    first, second, *_ = (question.id for question in drawn().variants[0].questions)
    corrections = CORRECTIONS.replace("FIRST", first).replace("SECOND", second)
    (folder / STAFF / "corrections.yaml").write_text(corrections, encoding="utf-8")


def in_moodle(folder: Path, students: int) -> None:
    """Writes a Responses report in which each attempt chose an option of a variant of each question."""
    save_exam(drawn(), folder)
    examgen.render_exam(folder, ["moodle"])
    slots: list[list[list[str]]] = []
    for question in ElementTree.parse(folder / STAFF / "moodle.xml").getroot():
        if question.get("type") == "category":
            slots.append([])
        else:
            fields = [*question.iterfind("questiontext/text"), *question.iterfind("answer/text")]
            slots[-1].append([unescape(re.sub("<[^>]*>", "", each.text or "")) for each in fields])
    slots, chance = list(filter(None, slots)), random.Random(1)
    header = ["Last name", "First name", "Email address", "Status", "Started", "Completed", "Duration"]
    header += [
        "Grade/30.00",
        *(f"{kind} {n + 1}" for n in range(QUESTIONS) for kind in ("Question", "Response")),
    ]
    rows = [header]
    for number in range(students):
        rows.append(
            [str(number), "Student", f"{number}@example.org", "Finished", "9:00", "9:30", "30 mins", "0"]
        )
        for text, *options in map(chance.choice, slots):
            rows[-1] += [f"{text}: {'; '.join(options)}", chance.choice(options)]
    write_csv(folder / RESPONSES, rows)


def grade(folder: Path, *options: str) -> None:
    shutil.rmtree(folder / GRADES, ignore_errors=True)
    command = [sys.executable, "-m", "examgen", "grade", str(folder), str(folder / RESPONSES), *options]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def grade_only(folder: Path) -> None:
    grade(folder, "--no-feedback")


def grade_in_python(folder: Path) -> None:
    shutil.rmtree(folder / GRADES, ignore_errors=True)
    examgen.grade(folder, folder / RESPONSES, feedback=False)


def save_record(folder: Path) -> None:
    save_exam(for_class(drawn(), 1000), folder)


Step = Callable[[Path], None]
CASES: dict[str, tuple[str, Step, Step]] = {
    "small": ("30 students, 30 questions", partial(on_paper, students=30), grade_only),
    "feedback": ("30 students, 30 questions, with feedback", partial(on_paper, students=30), grade),
    "large": ("1,000 students, 30 questions", partial(on_paper, students=1000), grade_only),
    "api": ("The same through examgen.grade", partial(on_paper, students=1000), grade_in_python),
    "corrections": ("The same with three corrections", partial(with_corrections, students=1000), grade_only),
    "moodle": ("A Moodle report of 1,000 attempts", partial(in_moodle, students=1000), grade_only),
    "formulas": ("1,000 typed formulas", partial(on_paper, students=1000, exam_file=FORMULAS), grade_only),
    "following": (
        "300 students, follow-through",
        partial(on_paper, students=300, exam_file=CHAINS),
        grade_only,
    ),
    "record": ("Saving 1,000 papers of 30 questions", save_record, save_record),
}


def seconds(run: Step, folder: Path) -> tuple[float, float]:
    """Returns the time on the clock, and the CPU time. On Windows that leaves out other processes."""
    clock, cpu = time.perf_counter(), sum(os.times()[:4])
    run(folder)
    return time.perf_counter() - clock, sum(os.times()[:4]) - cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(CASES))
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        for name in arguments.cases or CASES:
            title, build, run = CASES[name]
            folder = (arguments.keep or Path(scratch)) / name
            if not (folder / RESPONSES).exists():
                folder.mkdir(parents=True, exist_ok=True)
                build(folder)
            clock, cpu = map(min, zip(*(seconds(run, folder) for _ in range(RUNS)), strict=True))
            size = (folder / RECORD).stat().st_size / 1e6
            print(f"{title}: {clock:.2f} s, {cpu:.2f} s of CPU, with a record of {size:.0f} MB", flush=True)


if __name__ == "__main__":
    main()
