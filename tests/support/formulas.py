"""Formula questions, and the table of typed answers with their verdicts."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import examgen
from examgen.errors import ExamgenError

RIGHT, WRONG, UNRESOLVED = "=", "x", "?"


def exercise_of(source):
    with TemporaryDirectory() as folder:
        (file := Path(folder) / "question.yaml").write_text(source, encoding="utf-8")
        return next(examgen.Practice([file], seed=1))


@cache
def exercise_with_key(key):
    formula, _, symbols = key.partition(" where ")
    return exercise_of(
        f'type: formula\ntext: Give it.\nanswer: formula("{formula}")\nsymbols: {symbols or []}'
    )


def verdict(exercise, typed):
    try:
        return RIGHT if exercise.answer(exercise.question.parts[0], typed).right else WRONG
    except ExamgenError:
        return UNRESOLVED


def _cases():
    text = (Path(__file__).parent.parent / "reference/typed-formulas.txt").read_text(encoding="utf-8")
    for block in text.strip().split("\n\n")[1:]:
        key, *lines = block.split("\n")
        yield key, {typed: line[0] for line in lines for typed in line[2:].split(" ¦ ")}


CASES = dict(_cases())
"""By key, the verdict on each typed answer."""

_SIGNS = r"""
x x x y y 1 2 2 0 10 .5 0,5 1,000 1e3 e pi + - - * / / ^ ^ ( ( ) ) [ ] { } | ! , ; = ' _ \ $ √ ² ⁻¹ ½ ₁
ln log log2 log_2 exp sin max gamma sum Σ x_i n \frac \sqrt \left( \right) \bar \sum_{i=1}^n é 😀
"""
_PIECES = (*_SIGNS.split(), " ", " ", "\t", "\x00", "\u200b")


def random_typing(random):
    return "".join(random.choices(_PIECES, k=random.randint(1, random.choice([4, 7, 30]))))


def random_formula(random, depth=4):
    """Returns a formula in x and y as a student might type it, and the same in Python."""
    if not depth or random.random() < 0.15:
        return random.choice([("x", "x"), ("y", "y"), ("2", "2"), ("0,5", "0.5"), ("π", "pi"), ("3x", "3*x")])
    (a, one), (b, other) = random_formula(random, depth - 1), random_formula(random, depth - 1)
    forms = {
        "({0}) + ({1})": ("{a}+{b}", "{b} + {a}"),
        "({0}) - ({1})": ("{a} − ({b})", "-[{b}]+{a}"),
        "({0}) * ({1})": ("({a})({b})", "({b})·({a})", r"\left({a}\right) \times ({b})"),
        "({0}) / (1 + ({1})**2)": ("({a})/(1+({b})²)", r"\frac{{{a}}}{{({b})^2+1}}"),
        "({0})**2": ("({a})^2", "({a})**2", "({a})({a})"),
        "abs({0})": ("|({a})|", "abs({a})"),
        "sin({0})": ("sin({a})", r"\sin{{{a}}}"),
        "exp(-abs({0}))": ("e^-abs({a})", "1/exp(abs({a}))"),
    }
    python = random.choice(list(forms))
    return random.choice(forms[python]).format(a=a, b=b), python.format(one, other)
