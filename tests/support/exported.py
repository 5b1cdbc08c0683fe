"""Hand-built exams for the exports, with every question type and with text that markup languages misread."""

from base64 import b64encode
from dataclasses import replace

from examgen.progress import silent
from examgen.record.blanks import Criterion, Option, WrongAnswer
from examgen.record.exam import Exam, Question, Student, Variant
from examgen.record.figures import Image
from examgen.record.parts import TYPES
from examgen.record.settings import Scoring, Section, Settings
from examgen.render.formats import table
from examgen.render.shared.render_options import RenderOptions

SEED = "918273645546372819"
CODES = ["BCDF23", "GHJK45", "MNPQ67", "RSTV89", "WXYZ32", "CDFG54"]
AWKWARD = r"λ 5% #1 a_b & <b>x</b> ]]> {1:MC:=a~b} ~ O(n) \(z\) $5 --- ,, *"
"""As it must be shown."""
AWKWARD_SOURCE = "".join(
    "\\" + sign if sign.isascii() and not sign.isalnum() and sign != " " else sign for sign in AWKWARD
)
MATRIX = r"\begin{pmatrix} 1 & -2 \\(3) & \frac{1}{2} \end{pmatrix}"


def picture(colour):
    size = 'width="200" height="150"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}><rect {size} fill="{colour}"/></svg>'
    return Image(alt=colour, media_type="image/svg+xml", data=b64encode(svg.encode()).decode())


FIGURES = {"asked": picture("teal"), "secret": picture("orange")}


def options(texts, key, **details):
    return tuple(
        Option(label=label, text=text, correct=label in key, **details.get(label, {}))
        for label, text in zip("ABCDEFGHIJKLMN", texts, strict=False)
    )


def choice(key="B", texts=(r"$\frac{1}{2}$", "$0.750$", "- 3", "None of the above"), **fields):
    wrong = "A" if key != "A" else "B"
    listed = options(texts, key, **{wrong: {"mistakes": ("halved",)}})
    return TYPES["choice"](**{"label": "", "points": 1, "answer": key, "options": listed} | fields)


def multi(key="AC", texts=("Bias", AWKWARD_SOURCE, r"$\{x_{1}\}$", "=Noise#"), **fields):
    listed = options(texts, key, B={"why": "SECRET reason, with ~ and $\\frac{a}{b}$."})
    return TYPES["multi"](**{"label": "", "points": 1, "answer": key, "options": listed} | fields)


def true_false(key="B", texts=("True", "False"), **fields):
    return TYPES["true-false"](**{"label": "", "points": 1, "options": options(texts, key)} | fields)


def numeric(answer=45.8, tolerance=0.2, **fields):
    wrong = (WrongAnswer(value=22.9, mistake="halved"),)
    usual = {
        "label": "",
        "points": 1,
        "answer_text": f"${answer}$",
        "wrong_answers": wrong,
    }
    return TYPES["numeric"](answer=answer, tolerance=tolerance, **usual | fields)


def open_part(**fields):
    rubric = (Criterion(points=2, text="SECRET criterion"),)
    usual = {
        "label": "",
        "points": 2,
        "lines": 4,
        "answer_text": "SECRET model",
        "rubric": rubric,
    }
    return TYPES["open"](**usual | fields)


def question(id, *parts, text="What is it?", **fields):
    usual = {
        "title": f"SECRET title of {id}",
        "solution": "SECRET working: $$x = \\frac{3}{4}$$",
        "mistakes": {"halved": "SECRET mistake: it was halved."},
    }
    return Question(id=id, text=text, parts=parts, **usual | fields)


def exam_of(*papers, student=None, **settings):
    """Each paper is a list of questions, which get their labels, slots and, unless given, pools here."""
    variants = []
    for code, paper in zip(CODES, papers, strict=False):
        questions = []
        for slot, each in enumerate(paper):
            letters = "abcdef" if len(each.parts) > 1 else [""]
            parts = [replace(p, label=f"Q{slot + 1}{x}") for p, x in zip(each.parts, letters, strict=False)]
            questions.append(replace(each, slot=slot, pool=each.pool or 100 + slot, parts=tuple(parts)))
        variants.append(Variant(code=code, student=student, questions=tuple(questions)))
    return Exam(seed=SEED, settings=Settings(**settings), variants=tuple(variants), figures=FIGURES)


STEM = rf"""Text: {AWKWARD_SOURCE} and `d = {{"k": f(y)}}`,
with $a < b$, $\left\{{ x \right.$ and **bold** *words*.

$$W = {MATRIX}$$

| $P(A|B)$ | Label |
| --- | --- |
| 1.5 | a\|b |
| -10.25 | $x_1$ |

![A teal box](figure:asked)

```python
if x < 1:  # \end{{verbatim}}
    print('a')
```

3. third
4. fourth
"""


def full_paper(shift=0):
    """`shift` changes every key and nothing that is asked."""
    key = "BC"[shift]
    solution = "SECRET working.\n\n![SECRET figure](figure:secret)"
    parts = (
        numeric(45.8 + shift, text="Let $k = 3$. What is $x$?", points=2),
        choice(key, text="And with that $k$?"),
        multi(("AC", "BD")[shift], text="Which hold?"),
    )
    return [
        question("t/choice", choice(key), text=STEM, solution=solution, see="SECRET *lecture* 3", section=0),
        question("t/multi", multi(("AC", "BD")[shift], points=1.5), section=0),
        question("t/truth", true_false("BA"[shift], text="The sky is green."), section=1),
        question("t/numeric", numeric(45.8 + shift), section=1),
        question("t/open", open_part(), section=1),
        question("t/parts", *parts, text=f"Shared {AWKWARD_SOURCE} $x_{{1:MC:2}}$", section=1),
    ]


def full_exam(*papers, **settings):
    usual = {
        "title": "R&D: 100% <ML> / λ_1",
        "course": "Machine Learning",
        "date": "3 June",
        "duration": "90 minutes",
        "instructions": "Use **no** notes.",
        "formula_sheet": "$$e^{i\\pi} = -1$$",
        "sections": (Section(title="Basics", text="Noise is Gaussian."), Section(title="More")),
        "student": Student(id="00123", name="Søren Ñ_Łoś"),
    }
    return exam_of(*papers or [full_paper(0), full_paper(1)], **usual | settings)


def scored(*parts, **scoring):
    return exam_of([question("t/q", *parts)], scoring=Scoring(**scoring))


def export(format, exam, folder, **options):
    return table.write(format, exam, folder, RenderOptions(**options), silent)
