"""Makes the manual's pictures from the manual's own examples. It needs the test extra and Chromium.

python scripts/manual_pictures.py
"""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import numpy as np
import pypdfium2
import yaml
from PIL import Image, ImageChops, ImageOps
from selenium.webdriver import Chrome

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from support.browser import chromium
from support.commands import ROOT
from support.manual import blocks
from support.scanning.scans import Hand, Printed, Scanner
from support.simulation import sit

import examgen
from examgen.record.exam import Variant

Pictures = Iterator[tuple[str, Image.Image]]
DOCS = ROOT / "docs"
SEED = "manual"
DPI = 110
COLOURS = 16
FOOTER = 55  # points
ROSTER = "id,name\n" + "".join(f"{n:05},Student {n}\n" for n in range(1, 61))
# A code block, and the picture below it that shows its result.
ILLUSTRATED = re.compile(
    r"```\w+\n([^`]*)```\n\n!\[[^]]*\]\(\.\./pictures/((asked|solved|figure)-[\w-]+)\.png\)"
)


def first_exam() -> Pictures:
    examgen.make(ROOT / "examples/midterm.yaml", n=5, seed=SEED, out="first")
    one, two = [paper.code for paper in examgen.load_exam("first").variants[:2]]
    paper = pdf(f"first/handout/papers/{one}.pdf", until="Q3")
    yield "paper", paper
    yield "another-paper", pdf(f"first/handout/papers/{two}.pdf", start="Q2", until="Q3")
    yield "key", pdf("first/staff/key.pdf")
    yield "solution", pdf(f"first/staff/solutions/{one}.pdf", start="Q2", until="Q3")
    yield "pages", beside([paper, pdf(f"first/staff/solutions/{one}.pdf", until="Q2")])


def other_papers() -> Pictures:
    (cover,) = [each for each in blocks("exam-format.md", "yaml") if "cover:" in each]
    yield "cover", ImageOps.scale(pdf(made(cover, "cover") / "handout/exam.pdf"), 0.6)
    yield "german", pdf(made(blocks("languages.md", "yaml")[0], "german") / "handout/exam.pdf")
    proof = made("title: Midterm\nquestions: [em/statements]", "proof", "proof") / "staff/proof.pdf"
    yield "proof", pdf(proof, start="Q1", until="4 Enough")


def exam_day(browser: Chrome) -> Pictures:
    plan = write("midterm.yaml", blocks("exam-day.md", "yaml")[0])
    examgen.make(plan, roster=write("class.csv", ROSTER), seed=SEED, out="midterm", formats="json")
    examgen.render_exam("midterm", student="00002")
    exam = examgen.load_exam("midterm")
    sheet = filled_sheet(exam, exam.variants[1])
    small = ImageOps.scale(Image.fromarray(sheet), DPI / 300)
    yield "answer-sheet", trimmed(small.crop((0, 0, small.width, small.height * 0.575)))
    Path("stack.jpg").write_bytes(Scanner().scan(sheet, np.random.default_rng(1)))
    yield "review", screenshot(browser, examgen.scan("midterm", "stack.jpg").review, 570)
    grading = examgen.grade("midterm", write("typed.csv", sit(exam)[0]), student="00002")
    yield "report", screenshot(browser, Path("midterm/staff/grades/report.html"), 900)
    (feedback,) = grading.feedback.values()
    yield "feedback", pdf(feedback, until="Q2 F1")


def filled_sheet(exam: examgen.Exam, paper: Variant) -> np.ndarray:
    """Returns the paper's answer sheet with a cross in each row, one cross taken back, and a faint one."""
    page = Printed(f"midterm/handout/papers/{paper.code}.pdf", -1)
    hand = Hand(np.random.default_rng(1), "tuning", shape="cross", darkness=0.95)
    rows = exam.sheets[paper.sheet].pages[0].fields
    for row, chosen in zip(rows, [1, 3, 0, 4, 2, 4], strict=True):
        hand.mark(page, row.bubbles[chosen])
    hand.mark(page, rows[1].bubbles[0])
    hand.mark(page, rows[1].take_back[0])
    hand.faint(page, rows[2].bubbles[2])
    return page.grey


def web_pages(browser: Chrome) -> Pictures:
    question = write("spam.yaml", "".join(blocks("first-question.md", "yaml")))
    with examgen.PreviewServer(examgen.Preview(question, seed=1), 0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield "preview", screenshot(browser, server.url, 680)
        server.shutdown()
    examgen.write_bank_page(examgen.list_questions(topics=["gda", "roc-auc"]))
    yield "bank", screenshot(browser, Path("bank.html"), 560)
    examgen.write_practice_page(topics="conjugate-gamma", types="choice", questions=5, seed=1)
    answer = "document.querySelector('[value=B]').click(); document.querySelector('form button').click()"
    yield "practice", screenshot(browser, Path("practice.html"), 640, answer)


def examples(browser: Chrome) -> Pictures:
    """Yields each picture that stands below a code block. The start of its name says what it shows."""
    for page in sorted(DOCS.glob("*/*.md")):
        for code, name, kind in ILLUSTRATED.findall(page.read_text(encoding="utf-8")):
            if kind == "figure":
                yield name, figures(browser, code, name)
            else:
                files = "handout/papers/*.pdf" if kind == "asked" else "staff/solutions/*.pdf"
                yield name, pdf(next(made(code, name).glob(files)), start="Q1")


def figures(browser: Chrome, calls: str, name: str) -> Image.Image:
    drawn = []
    for number, call in enumerate(calls.splitlines()):
        folder = made(
            yaml.safe_dump({"type": "open", "text": call, "model_answer": "-"}), f"{name}-{number}", "md"
        )
        drawn.append(screenshot(browser, next(folder.glob("handout/**/*.svg")), 600))
    return beside(drawn, frame=False)


def write(name: str, text: str) -> Path:
    Path(name).write_text(text, encoding="utf-8")
    return Path(name)


def made(text: str, name: str, format: str = "pdf") -> Path:
    """Makes one paper from the text of a question or exam file, and returns its folder."""
    examgen.make(write(f"{name}.yaml", text), seed=SEED, out=name, formats=format)
    return Path(name)


def pdf(path: Path | str, start: str = "", until: str = "") -> Image.Image:
    """Returns a PDF's first page from one text to another, without the footer."""
    with pypdfium2.PdfDocument(path) as document:
        page = document[0]
        text = page.get_textpage()

        def above(words: str) -> float | None:
            found = words and text.search(words, match_whole_word=True).get_next()
            return text.get_charbox(found[0])[3] + 6 if found else None

        top = above(start) or page.get_height()
        bottom = above(until) or FOOTER
        return trimmed(page.render(scale=DPI / 72, crop=(0, bottom, 0, page.get_height() - top)).to_pil())


def screenshot(browser: Chrome, page: Path | str, height: int, script: str = "") -> Image.Image:
    size = {"width": 860, "height": height, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
    browser.execute_cdp_cmd("Emulation.setScrollbarsHidden", {"hidden": True})
    browser.get(page.resolve().as_uri() if isinstance(page, Path) else page)
    browser.execute_script(script)
    return trimmed(Image.open(io.BytesIO(browser.get_screenshot_as_png())))


def trimmed(picture: Image.Image) -> Image.Image:
    """Returns the picture with an even white margin."""
    picture = picture.convert("RGB")
    return ImageOps.expand(picture.crop(ImageChops.invert(picture).getbbox()), 16, "white")


def beside(pictures: list[Image.Image], frame: bool = True) -> Image.Image:
    gap = 16
    size = (sum(each.width + gap for each in pictures) - gap, max(each.height for each in pictures))
    row, left = Image.new("RGB", size, "lightgrey" if frame else "white"), 0
    for each in pictures:
        row.paste("white", (left, 0, left + each.width, row.height))
        row.paste(each, (left, 0 if frame else (row.height - each.height) // 2))
        left += each.width + gap
    return row


def save(name: str, picture: Image.Image) -> None:
    """Saves the picture in a thin frame and few colours, since it ships with the package."""
    framed = ImageOps.expand(picture, 1, "lightgrey")
    few = framed.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    few.save(DOCS / "pictures" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, chdir(scratch), chromium() as driver:
        for pictures in (first_exam(), other_papers(), exam_day(driver), web_pages(driver), examples(driver)):
            for name, picture in pictures:
                save(name, picture)
