"""Times each solver, with its worked solution, on a problem of ten times the usual size.

    python benchmarks/solvers/run.py [SUBJECT or SOLVER ...] [--show]

The time is the CPU time of one call of `examgen.solve`. The solver's example is solved first, to leave out
imports. `subjects/` has a module of inputs for each folder of solvers.
"""

import argparse
import statistics
import sys
import time
from importlib import import_module
from pathlib import Path

from problems import PROBLEMS, Problem

import examgen
from examgen.solvers.modules import MODULES
from examgen.solvers.registry import find_solver

SUBJECTS = {solver: module.partition(".")[0] for solver, module in MODULES.items()}


def solve(problem: Problem) -> tuple[float, str]:
    """Returns the CPU seconds, and the worked solution or the expected refusal."""
    given = problem.given()
    start = time.process_time()
    try:
        solution = examgen.solve(solver=problem.solver, given=given, steps=problem.steps)
    except examgen.ExamgenError as error:
        if problem.refused:
            return time.process_time() - start, str(error)
        raise
    seconds = time.process_time() - start
    if problem.refused:
        raise examgen.ExamgenError("the problem was solved, but is marked as refused")
    if any(part.answer is None for part in solution.question.parts):
        raise examgen.ExamgenError("a step that was asked for has no value")
    texts = [solution.question.solution, *(part.solution for part in solution.question.parts)]
    return seconds, "\n\n".join(filter(None, texts))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", help="subjects or solvers; all by default")
    parser.add_argument("--show", action="store_true", help="print the worked solutions")
    options = parser.parse_args()
    if unknown := set(options.names) - {*SUBJECTS, *SUBJECTS.values()}:
        parser.error(f"no such subject or solver: {', '.join(sorted(unknown))}")
    chosen = {
        solver for solver in SUBJECTS if not options.names or {solver, SUBJECTS[solver]} & {*options.names}
    }
    for module in sorted(Path(__file__).with_name("subjects").glob("*.py")):
        import_module(f"subjects.{module.stem}")

    faults = [
        f"{solver} has no large input" for solver in sorted(chosen - {each.solver for each in PROBLEMS})
    ]
    times = {}
    for problem in PROBLEMS:
        if problem.solver not in chosen:
            continue
        try:
            examgen.solve(solver=problem.solver, given=find_solver(problem.solver).example)
            seconds, text = solve(problem)
        except examgen.ExamgenError as error:
            faults.append(f"{problem.name}: {error}")
            continue
        times[problem.name] = seconds
        outcome = "refused" if problem.refused else f"{len(text):,} characters"
        print(f"{seconds:6.3f} s  {outcome:>18}  {problem.name}", flush=True)
        if options.show:
            print(f"\n{text}\n")
    if times:
        median, slowest = statistics.median(times.values()), max(times, key=times.__getitem__)
        print(f"{len(times)} problems. Median {median:.3f} s. Slowest {times[slowest]:.3f} s ({slowest}).")
    if faults:
        sys.exit("\n".join(f"FAILED: {fault}" for fault in faults))


if __name__ == "__main__":
    main()
