"""Prints the speed table of docs/reference/performance.md. R/exams is timed too, where it is installed.

python benchmarks/speed.py [--large]      # --large adds 5,000 papers, which takes minutes
"""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from examgen.questions.bank import Bank
from examgen.questions.loading import load_question
from examgen.questions.values import NoAnswer
from examgen.randomizer.building import pose
from examgen.randomizer.draws import draw
from examgen.randomizer.streams import Stream
from examgen.randomizer.writer import Writer

HERE = Path(__file__).parent
EXAMPLES = HERE.parent / "examples"
MIDTERM = EXAMPLES / "midterm.yaml"
TOPICS = ["gda", "conjugate-gamma", "poisson-posterior", "lwlr", "forward-prop", "roc-auc"]
PAPERS, PEER_PAPERS = 200, 20
# pydantic loads most of itself only when the first model is built.
LIBRARIES = """
import typer, rich.console, rich.table, numpy, jinja2.sandbox, yaml, markdown_it, math_core, platformdirs
from pydantic import create_model
create_model("Model", x=(int, 0))
"""


def seconds(command: list[object], runs: int) -> float:
    """The median wall time from process start. `{}` in an argument becomes a new name on each run."""
    times = []
    for _ in range(runs):
        arguments = [str(each).format(f"out-{next(_names)}") for each in command]
        started = time.perf_counter()
        subprocess.run(arguments, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        times.append(time.perf_counter() - started)
    return median(times)


_names = count()


def ours(*arguments: object, runs: int = 3) -> float:
    return seconds([sys.executable, "-m", "examgen", *arguments], runs)


def has_peer() -> bool:
    rscript = shutil.which("Rscript")
    return bool(
        rscript and not subprocess.run([rscript, "-e", "library(exams)"], capture_output=True).returncode
    )


def peer(format: str, papers: int) -> float:
    """Returns R/exams' seconds a paper. Those of a batch leave out its start-up."""

    def made(papers: int) -> float:
        return seconds([shutil.which("Rscript"), HERE / "rexams/run.R", format, papers, Path.cwd() / "{}"], 1)

    return made(1) if papers == 1 else (made(papers) - made(1)) / (papers - 1)


def in_turns(rounds: int, *timers: Callable[[], float]) -> list[float]:
    """Returns each timer's median. They take turns, so that a slow spell of the machine hits all."""
    return [
        median(times) for times in zip(*([timer() for timer in timers] for _ in range(rounds)), strict=True)
    ]


def row(work: str, time: float, theirs: float | None = None, note: str = "") -> None:
    def shown(value: float) -> str:
        return f"{value:.2f} s" if value >= 0.1 else f"{value * 1000:.1f} ms"

    compared = f"{shown(theirs)} | {theirs / time:.1f}×" if theirs else " | "
    print(f"| {work} | {shown(time)}{note} | {compared} |", flush=True)


def template_times(draws: int = 5) -> tuple[dict[str, float], dict[str, float]]:
    """By template, once warm: seconds to draw and solve it, and to add its options and prose as well."""
    solving, whole = {}, {}
    for id, path in Bank().paths.items():
        template, writer, times = load_question(path, id), Writer(), []
        for number in range(2 * draws):
            stream = Stream(("speed", number))
            started = time.perf_counter()
            chain = draw(template, stream)
            solved = time.perf_counter()
            with suppress(NoAnswer):  # A draw without room for its options.
                pose(chain, stream, writer)
            times.append((solved - started, time.perf_counter() - started))
        solving[id], whole[id] = np.mean(times[draws:], axis=0)
    return solving, whole


def large_inputs() -> None:
    questions = list(Bank().paths.values())
    for number in range(1000):
        path = Path(f"bank/topic-{number % 40}/question-{number}.yaml")
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(questions[number % len(questions)], path)
    data = np.random.default_rng(1).normal(size=(10_000, 6))
    np.savetxt("data.csv", data, "%.3f", ",", header="a,b,c,d,e,y", comments="")
    Path("rows.yaml").write_text(
        "solver: linear-regression\n"
        "given:\n  X: {csv: data.csv, except: [y]}\n  y: {csv: data.csv, column: y}\n",
        encoding="utf-8",
    )


def peak_memory(*arguments: object) -> tuple[float, float]:
    """Wall seconds, and the most megabytes that the process or a worker of it held."""
    started = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", "examgen", *map(str, arguments)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, _, usage = os.wait4(process.pid, 0)
    return time.perf_counter() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def a_paper(format: str, papers: int, workers: str = "") -> float:
    os.environ["EXAMGEN_WORKERS"] = workers
    took = ours("make", MIDTERM, "-n", papers, "--format", format, "-o", "{}", runs=1)
    del os.environ["EXAMGEN_WORKERS"]
    return took / papers


def beside_the_peer() -> None:
    theirs = peer if has_peer() else lambda format, papers: 0
    for format, work in (("pdf", "with solutions, print file and key"), ("moodle", "to Moodle")):
        forked, beside, spawned = in_turns(
            5,
            partial(a_paper, format, PAPERS),
            partial(theirs, format, PEER_PAPERS),
            partial(a_paper, format, PAPERS, "spawn"),
        )
        row(f"200 papers {work}; a paper", forked, beside)
        row("The same without forking", spawned, beside)
    row("One paper", *in_turns(11, partial(a_paper, "pdf", 1), partial(theirs, "pdf", 1)))
    os.environ["XDG_CACHE_HOME"] += "/empty"
    row("One paper, with an empty cache", ours("make", MIDTERM, "-o", "{}", runs=1))


def main() -> None:
    print("| Work | examgen | R/exams | Faster by |\n| --- | --- | --- | --- |")
    beside_the_peer()
    Path("topics.yaml").write_text(f"questions: {[{'topic': topic} for topic in TOPICS]}", encoding="utf-8")
    row("200 papers from six topics; a paper", ours("make", "topics.yaml", "-n", PAPERS, "-o", "{}") / PAPERS)
    for name in ("derivations-assignment.yaml", "multiple-choice-final.yaml"):
        row(f"100 papers of `{name}`", ours("make", EXAMPLES / name, "-n", 100, "-o", "{}"))
    batch = ("make", MIDTERM, "-n", PAPERS, "-o", "{}")
    for format in ("json", "canvas", "html", "md", "tex"):
        row(f"200 papers to `{format}`; a paper", ours(*batch, "--format", format, runs=1) / PAPERS)
    topics = [each for topic in TOPICS for each in ("--topic", topic)]
    row("A paper of 40 questions", ours("make", *topics, "--questions", 40, "-o", "{}"))
    row("`check`, six templates × 100 draws", ours("check", MIDTERM, "-n", 100))
    large_inputs()
    imports, solved = in_turns(
        11,
        partial(seconds, [sys.executable, "-c", LIBRARIES], 1),
        partial(ours, "solve", EXAMPLES / "lwlr.yaml", runs=1),
    )
    row("Importing the libraries of `solve`", imports)
    row("`solve`, numeric", solved)
    row("`solve --json`", ours("solve", EXAMPLES / "lwlr.yaml", "--json", runs=11))
    row("`solve`, symbolic", ours("solve", "mle/bernoulli-estimator"))
    row("`solve`, 10,000 rows of CSV", ours("solve", "rows.yaml"))
    row("`--help`", ours("--help", runs=11))
    row("`list`", ours("list", runs=11))
    row("`list` with 1,000 more files, the first time", ours("list", "--bank", "bank", runs=1))
    row("`list` with 1,000 more files", ours("list", "--bank", "bank", runs=11))
    with np.errstate(all="ignore"):
        solving, whole = template_times()
    for work, times in (("Drawing and solving a template", solving), ("With its options and prose", whole)):
        slowest = max(times, key=times.__getitem__)
        row(
            f"{work}; median",
            median(times.values()),
            note=f" (at most {times[slowest] * 1000:.1f} ms: `{slowest}`)",
        )
    if "--large" in sys.argv:
        took, megabytes = peak_memory("make", MIDTERM, "-n", 5000, "-o", "large")
        row("5,000 papers; a paper", took / 5000, note=f", in {megabytes:.0f} MB")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["XDG_CACHE_HOME"] = scratch
        main()
        os.chdir(HERE)
