"""Records built by hand, and reading the PDFs that they become."""

import base64
import io

import pypdfium2
from PIL import Image as Bitmap

from examgen.progress import silent
from examgen.record.blanks import Criterion, Option, WrongAnswer
from examgen.record.codes import paper_code
from examgen.record.exam import Exam, Question, Student, Variant
from examgen.record.figures import Image
from examgen.record.parts import TYPES
from examgen.record.settings import Scoring, Section, Settings
from examgen.render.formats import pdf
from examgen.render.shared.render_options import RenderOptions

SEED = "271828182845904523536"


def choice(number, text="What is it?", options=("1.5", "2.5", "3.5"), right="B", **fields):
    listed = tuple(
        Option(label=letter, text=each, correct=letter == right)
        for letter, each in zip("ABCDEFGH", options, strict=False)
    )
    part = TYPES["choice"](label=f"Q{number}", points=1, options=listed)
    return Question(id=f"own/q{number}", title="Hidden title", text=text, parts=(part,), **fields)


def exam_of(*papers, students=(), figures=None, **settings):
    """Each paper is a list of questions."""
    variants = tuple(
        Variant(
            code=paper_code(SEED, b"%d" % index),
            student=students[index] if index < len(students) else None,
            questions=tuple(questions),
        )
        for index, questions in enumerate(papers)
    )
    return Exam(seed=SEED, settings=Settings(**settings), variants=variants, figures=figures or {})


def picture(alt="A grey square", color="grey", width=60, height=60, mode="RGB"):
    content = io.BytesIO()
    Bitmap.new(mode, (8, 8), color).save(content, "JPEG")
    data = base64.b64encode(content.getvalue()).decode()
    return Image(alt=alt, media_type="image/jpeg", data=data, width=width, height=height)


def every_type(version):
    mean = Question(
        id="own/mean",
        title="Posterior mean",
        section=0,
        text=f"With shape $\\alpha = {version}$ and these waits, what's the mean?\n\n"
        "| Drip | Wait $t_i$ | $x$ |\n|---|---|---|\n| first | 0.5 | −12 |\n| second | 11.25 | 3.5 |",
        solution="The mean is\n\n$$\\frac{\\alpha + n}{\\beta + \\sum_i t_i} = 1.8.$$",
        see="Lecture 7",
        mistakes={"mode": "This is the mode."},
        values={"mean": 1.8},
        parts=(
            TYPES["choice"](
                label="Q1",
                points=2,
                options=(
                    Option(label="A", text="$1.600$", correct=False, mistakes=("mode",)),
                    Option(label="B", text="$1.800$", correct=True),
                    Option(label="C", text="$-2.000$", correct=False),
                    Option(label="D", text="$\\frac{7}{3}$", correct=False),
                ),
            ),
        ),
    )
    statements = (
        Option(label="A", text="More data tends to lower variance.", correct=True, why="Estimates settle."),
        Option(label="B", text="More data tends to lower bias.", correct=False, why="The class is fixed."),
        Option(label="C", text="A larger penalty $\\lambda$ tends to raise bias.", correct=True),
    )
    truth = (Option(label="A", text="True", correct=False), Option(label="B", text="False", correct=True))
    parts = Question(
        id="own/taxis",
        title="Taxicab numbers",
        section=1,
        slot=1,
        pool=1,
        version=version,
        values={"median": 240.0 * version, "weights": [0.123456789, -2]},
        text=f"You see taxi number {120 * version}.\n\n![A grey square](figure:square)",
        parts=(
            TYPES["numeric"](
                label="Q2a",
                points=1 / 3,
                text="What is the median?",
                answer=240.0 * version,
                answer_text=f"${240 * version}$",
                tolerance=2.4,
                wrong_answers=(WrongAnswer(value=120, mistake="largest"),),
            ),
            TYPES["multi"](label="Q2b", points=2 / 3, text="Which hold?", options=statements),
            TYPES["true-false"](label="Q2c", points=1, text="The mean exists.", options=truth),
            TYPES["open"](
                label="Q2d",
                points=2.5,
                text="Derive the posterior.",
                lines=4,
                answer_text="Pareto with shape one",
                rubric=(Criterion(points=1, text="Likelihood"), Criterion(points=1.5, text="Normalised")),
            ),
        ),
        mistakes={"largest": "That is the largest number seen."},
    )
    return [mean, parts]


def full_exam(**settings):
    """Two students and a spare paper, with every kind of part."""
    settings = {
        "title": "Midterm",
        "course": "Machine Learning",
        "date": "4 March 2027",
        "duration": "90 minutes",
        "logo": "square",
        "formula_sheet": "## Gamma\n\n$$\\Gamma(n) = (n-1)!$$",
        "sections": (Section(title="Estimation"), Section(title="Reasoning", text="Take *care*.")),
        "scoring": Scoring(penalty=0.25, partial_credit=True, grades={"Pass": 50, "Merit": 72.5}),
        **settings,
    }
    students = (Student(id="00123", name="Søren Holm"), Student(id="00456", name='=Zoë "#1" O\'Neil'))
    papers = map(every_type, (1, 2, 1))
    return exam_of(*papers, students=students, figures={"square": picture()}, **settings)


def write_pdfs(exam, folder, **options):
    pdf.write(exam, folder, RenderOptions(**options), silent)
    return folder


def pages(source):
    """The text of each page, with single spaces."""
    with pypdfium2.PdfDocument(source) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def text_of(source):
    return " ".join(pages(source))


def boxes(source):
    """For each page, its size and each character with its left, bottom, right and top."""
    found = []
    with pypdfium2.PdfDocument(source) as document:
        for page in document:
            text = page.get_textpage()
            signs = [(text.get_text_range(i, 1), *text.get_charbox(i)) for i in range(text.count_chars())]
            found.append((page.get_size(), [sign for sign in signs if sign[0].strip()]))
    return found
