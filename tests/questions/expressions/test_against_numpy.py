"""Random expressions give what Python and numpy give, in steps and in text, or are refused."""

import math
import random
from pathlib import Path

import numpy as np
import pytest
from scipy import special

from examgen.errors import ExamgenError, Place
from examgen.questions.expressions.compiler import Expression
from examgen.questions.expressions.scope import Scope, constant
from examgen.questions.text.prose import Prose
from examgen.questions.values import Budget, plain
from examgen.text.values import Style

PLACE = Place(Path("q"), 1)
NAMES = {
    "n": 3,
    "x": np.array([2, -1, 5]),
    "y": np.array([0.5, 4.25, -3.0]),
    "M": np.array([[1, 7, -2], [0, 3, 4], [6, -5, 8]]),
    "P": np.arange(18).reshape(3, 2, 3) / 4,
}
FORMS = [
    "(_ + _)", "(_ - _)", "(_ * _)", "(_ / 4)", "(_ @ _)", "(-_ ** 2)", "_[0]", "_[::-1]", "_[:, None]",
    "_[1:, 0]", "np.diff(_)",
    "_.T", "_.sum()", "_.sum(0)", "_.mean(axis=-1, keepdims=True)", "_.max(1)", "_.var(ddof=1)", "_.argmax()",
    "_.reshape(-1, 1)", "_.flatten()", "_.cumsum()", "_.dot(_)", "_.clip(0, 2)", "_.astype(int)", "_.size",
    "np.max(_, 0)", "np.sum(_, -1)", "np.maximum(_, _)", "np.abs(_)", "np.sort(_)", "np.unique(_)",
    "np.vstack([_, _])", "np.concatenate([_, _])", "np.stack([_, _], axis=1)", "np.tril(_)", "np.outer(_, _)",
    "np.linalg.norm(_)", "np.linalg.norm(_, 1)", "np.linalg.norm(_, axis=0)", "np.dot(_, _)", "np.diag(_)",
    "np.where((_ > 0) & ~(_ > 4), _, 0)", "np.array([2 * v for v in _])", "np.roll(_, 1)", "np.trace(_)",
    "(lambda a, b=2: a * b)(_)", "(_ if 1 < n <= 3 else _)", "softmax(_, axis=0)", "logsumexp(_, axis=-1)",
    "np.linalg.matrix_power(_, 2)", "np.transpose(_)", "np.argsort(_)", "np.arange(n)", "np.tile(_, 2)",
    "x[np.array([v > 0 for v in y])]", "x[np.flip(y > 0)]", "M[np.tril(_ > 1)]",
    "np.pad(_, 1)", "np.repeat(_, 2)", "np.array(_, dtype=int)", "np.append(_, _)", "np.kron(_, _)",
]  # fmt: skip


def expression(chance, depth):
    if depth == 0:
        return chance.choice(list(NAMES))
    first, *rest = chance.choice(FORMS).replace("matrix_power", "POWER").split("_")
    filled = first + "".join(expression(chance, chance.randrange(depth)) + each for each in rest)
    return filled.replace("POWER", "matrix_power")


def scope():
    return Scope(lambda name: NAMES[name] if name in NAMES else constant(name), Budget())


def in_steps(source):
    return Expression(source, PLACE).evaluate(scope())


def in_text(source):
    seen = []
    Prose(f"<% set v = {source} %><< keep(v) >>", PLACE).render(scope(), Style(), {"keep": seen.append})
    return seen[0]


@pytest.mark.filterwarnings("ignore")
def test_random_expressions_agree_with_numpy():
    chance, compared = random.Random(1), 0
    python = {"np": np, "softmax": special.softmax, "logsumexp": special.logsumexp, **NAMES}
    for _ in range(1500):
        source = expression(chance, 3)
        try:
            expected = np.asarray(eval(source, python), dtype=float)
            found = in_steps(source)
        except (ExamgenError, TypeError, ValueError, IndexError, AttributeError):
            continue
        compared += 1
        assert np.shape(found) == expected.shape, source
        assert np.allclose(found, expected, rtol=1e-9, equal_nan=True), source
        if compared % 4 == 0:
            assert np.array_equal(in_text(source), found, equal_nan=True), source
    assert compared > 600


@pytest.mark.parametrize(
    "source",
    [
        "[f'x_{i + 1}' for i in range(n) if i != 1]",
        "', '.join(['a', 'b'])",
        "sorted([3, -4, 1], key=abs)",
        "list(map(lambda a, b: a * b, [1, 2], [3, 4]))",
        "list(filter(lambda v: v > 0, [1, -2, 3]))",
        "{k: v for k, v in zip('ab', [1, 2])}.get('c', 7)",
        "(lambda f: f(f(2)))(lambda v: v * v)",
        "(lambda cs: [cs[0] + cs[2], cs[1]])([[i] for i in range(3)])",
        "(lambda cs: cs[1] + cs[2])([[0], [1], [2]])",
        "math.log(8, 2)",
        "2 ** -1 ** 2 if not 0 < n < 2 else None",
    ],
)
def test_forms_of_python(source):
    expected = eval(source, {"math": math, **NAMES})
    assert plain(in_steps(source)) == plain(in_text(source)) == expected


def test_a_column_written_as_a_comprehension_is_still_a_matrix():
    assert plain(in_steps("(lambda c: c + 2 * c)([[v] for v in x])")) == [[6], [-3], [15]]


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("np.cov(M)", "cov(X, ddof=1)"),
        ("np.random.randint(3)", "integer(low, high)"),
        ("len(set(x))", "unique(xs)"),
        ("x + [1]", "concat(xs, [x])"),
        ("x > 0 & y > 0", "(x > 0) & (y > 0)"),
        ("n(2)", "n * (...)"),
        ("n!", "factorial(n)"),
        ("softmax(x, dim=0)", "softmax(x, axis=-1)"),
        ("[f'{v:.2f}' for v in y]", "fixed(x, 2)"),
    ],
)
def test_a_refusal_has_advice(source, advice):
    for evaluate in (in_steps, in_text):
        with pytest.raises(ExamgenError) as caught:
            evaluate(source)
        assert advice in str(caught.value)
