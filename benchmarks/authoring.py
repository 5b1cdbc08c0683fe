"""Times importing, listing, translating, practising, previewing and checking, start-up included.

Each command runs with an empty cache folder, and then again. Arguments choose the rows that hold those words.
"""

import os
import random
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from html import escape
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from examgen.files.shipped import shipped_folder
from examgen.workflows.authoring.preview import Preview

IMPORTED, OWN_FILES = 2000, 1000
QUESTION = "gda/identity-covariance"
WORDS = "model loss data weight sample mean variance fit error point class rate step test train prior".split()  # noqa: SIM905
TERMS = [rf"\sum_i x_i {letter}_i" for letter in "abcdefgh"]

Foreign = tuple[str, list[str], str]
"""A question's HTML, its options with the key first, and its feedback."""


def foreign_questions(number: int) -> Iterator[Foreign]:
    """Yields questions with a table and formulas. No two share their prose; 512 formulas recur."""
    chance = random.Random(1)
    for _ in range(number):
        values = chance.sample(range(1, 1000), 10)
        story, why = (" ".join(chance.choices(WORDS, k=length)) for length in (30, 15))
        rows = "".join(
            f"<tr><td>{x}</td><td>{y}</td></tr>" for x, y in zip(values[:3], values[3:6], strict=True)
        )
        table = rf"<table><tr><th>\(x\)</th><th>\(y\)</th></tr>{rows}</table>"
        text = rf"<p>The {story} has \(\lambda = {values[0]}\).</p>{table}<p>What is \(\hat{{w}}\)?</p>"
        options = [rf"\(\frac{{{value}}}{{7}}\)" for value in values[6:]]
        formula = " + ".join(chance.choices(TERMS, k=3))
        yield text, options, rf"<p>The {why} gives \[{formula} = {values[6]}\]</p>"


def moodle_xml(number: int, question: Foreign) -> str:
    text, options, feedback = question
    answers = "".join(
        f'<answer fraction="{0 if place else 100}"><text>{escape(each)}</text></answer>'
        for place, each in enumerate(options)
    )
    return (
        f'<question type="multichoice"><name><text>Q{number}</text></name>'
        f'<questiontext format="html"><text>{escape(text)}</text></questiontext>'
        f"<generalfeedback><text>{escape(feedback)}</text></generalfeedback>{answers}</question>"
    )


def gift(number: int, question: Foreign) -> str:
    signs = str.maketrans({sign: "\\" + sign for sign in "\\~=#{}:"})
    text, *options, feedback = (each.translate(signs) for each in (question[0], *question[1], question[2]))
    return f"::Q{number}::[html]{text}{{={' ~'.join(options)} ####{feedback}}}\n\n"


def qti(number: int, question: Foreign) -> str:
    text, *options, feedback = (
        f'<material><mattext texttype="text/html">{escape(each)}</mattext></material>'
        for each in (question[0], *question[1], question[2])
    )
    labels = "".join(
        f'<response_label ident="{at}">{each}</response_label>' for at, each in enumerate(options)
    )
    return (
        f'<item title="Q{number}"><qtimetadata><qtimetadatafield><fieldlabel>question_type</fieldlabel>'
        "<fieldentry>multiple_choice_question</fieldentry></qtimetadatafield></qtimetadata>"
        f'<presentation>{text}<response_lid ident="r">{labels}</response_lid></presentation>'
        '<respcondition><varequal respident="r">0</varequal><setvar>100</setvar></respcondition>'
        f'<itemfeedback ident="general_fb">{feedback}</itemfeedback></item>'
    )


def write_inputs(folder: Path) -> None:
    """Writes exports of 20 and of IMPORTED questions, and a bank of OWN_FILES copies of built-in files."""
    for size in (20, IMPORTED):
        in_xml, in_gift, in_qti = (
            "".join(map(form, count(), foreign_questions(size))) for form in (moodle_xml, gift, qti)
        )
        (folder / f"{size}.xml").write_text(f"<quiz>{in_xml}</quiz>", encoding="utf-8")
        (folder / f"{size}.gift").write_text(in_gift, encoding="utf-8")
        with ZipFile(folder / f"{size}.zip", "w") as archive:
            archive.writestr(
                "quiz.xml", f"<questestinterop><assessment>{in_qti}</assessment></questestinterop>"
            )
    built_in = sorted(shipped_folder("question_bank").glob("*/*.yaml"))
    for number in range(OWN_FILES):
        (topic := folder / "own" / f"topic-{number // 20}").mkdir(parents=True, exist_ok=True)
        shutil.copy(built_in[number % len(built_in)], topic / f"question-{number}.yaml")


def commands() -> Iterator[str]:
    yield from (f"import {size}.{form} -o out" for size in (20, IMPORTED) for form in ("xml", "gift", "zip"))
    for bank in ("", " --bank own"):
        yield from (f"list{bank}{option}" for option in ("", " --search dendrogram", " --html -o out/a.html"))
    yield from (f"translate {source} --language it -o out/it.yaml" for source in ("gda", "own"))
    yield "practice --topic gda"
    yield from (
        f"practice {options} --html -o out/a.html" for options in ("--topic gda", "--type choice -n 200")
    )
    yield f"check {QUESTION}"


def run(command: str, folder: Path) -> str:
    """Returns the wall time of a command, and its CPU time, which Windows does not report."""
    shutil.rmtree(folder / "out", ignore_errors=True)
    started, before = time.perf_counter(), os.times()
    arguments = [sys.executable, "-m", "examgen", *command.split()]
    cache = dict.fromkeys(("XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(folder / "cache"))
    subprocess.run(arguments, cwd=folder, env=os.environ | cache, input=b"", capture_output=True, check=True)
    after = os.times()
    return f"{time.perf_counter() - started:6.2f} s ({sum(after[2:4]) - sum(before[2:4]):5.2f} CPU)"


def preview_refresh(folder: Path) -> float:
    """Returns the time from saving a question to its new page."""
    file = Path(shutil.copy(shipped_folder("question_bank") / f"{QUESTION}.yaml", folder))
    (preview := Preview(file, bank=folder / "own")).page()
    file.write_bytes(file.read_bytes() + b"\n")
    started = time.perf_counter()
    preview.page()
    return time.perf_counter() - started


def main() -> None:
    with TemporaryDirectory() as name:
        write_inputs(folder := Path(name))
        for command in commands():
            if all(word in command for word in sys.argv[1:]):
                shutil.rmtree(folder / "cache", ignore_errors=True)
                print(f"{run(command, folder)}, again {run(command, folder)}  examgen {command}", flush=True)
        print(f"{preview_refresh(folder):6.2f} s  preview, after saving a file")


if __name__ == "__main__":
    main()
