"""Choosing which of a student's attempts at a quiz counts: the best finished one, as on the platforms."""

from collections import defaultdict
from dataclasses import replace

from examgen.grading.matching import Script
from examgen.record.results import Result, score_text


def finished_attempts(scripts: list[Script]) -> list[Script]:
    """Returns the scripts without unfinished attempts, unless a student has no other."""
    finished = {each.who: each for each in scripts if each.sheet.drawn and each.sheet.drawn.is_finished}
    kept = []
    for script in scripts:
        if script.sheet.drawn and not script.sheet.drawn.is_finished:
            if script.student and script.who in finished:
                finished[script.who].notes.append("also began an attempt that they did not finish")
                continue
            script.problems.add(
                f"the attempt of {script.who} is not finished",
                "Download the report again when it has been submitted.",
                script.sheet.place,
            )
        kept.append(script)
    return kept


def best_attempts(scripts: list[Script], results: list[Result]) -> tuple[list[Script], list[Result]]:
    """Returns one script and result for each student. An unresolved attempt may be the best, so it stays."""
    by_writer = defaultdict(list)
    for place, (script, result) in enumerate(zip(scripts, results, strict=True)):
        is_attempt = script.sheet.drawn and script.student and script.is_identified
        by_writer[script.who if is_attempt else place].append((script, result))
    kept = [_best(attempts) for attempts in by_writer.values()]
    return [script for script, _ in kept], [result for _, result in kept]


def _best(attempts: list[tuple[Script, Result]]) -> tuple[Script, Result]:
    script, result = max(attempts, key=lambda each: (each[1].points is None, each[1].points or 0))
    if len(attempts) == 1 or result.points is None:
        return script, result
    scores = ", ".join(score_text(each) for _, each in attempts)
    note = f"made {len(attempts)} attempts, of which the best counts: {scores}"
    script.notes.append(note)
    return script, replace(result, note="; ".join(filter(None, [result.note, note])))
