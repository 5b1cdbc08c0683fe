import math
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special, stats
from support.commands import ROOT

from examgen.errors import ExamgenError, Place
from examgen.questions.expressions.compiler import Expression
from examgen.questions.expressions.functions import FUNCTIONS
from examgen.questions.expressions.random_functions import RANDOM_FUNCTIONS
from examgen.questions.expressions.scope import Scope, constant
from examgen.questions.values import Budget, NoAnswer, plain, to_runtime

NAMES = {"x": 3, "v": [1, 2, 4], "M": [[2, 1], [1, 3]], "y": ["A", "B", "A"], "p": {"A": 0.3, "B": 0.7}}


def evaluate(source, seed=None):
    random = None if seed is None else np.random.default_rng(seed)
    scope = Scope(lambda name: to_runtime(NAMES[name]) if name in NAMES else constant(name), Budget(), random)
    with np.errstate(all="ignore"):
        return plain(Expression(source, Place(Path("q.yaml"), 1), may_draw=seed is not None).evaluate(scope))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("-x**2", -9),
        ("2**3**2", 512),
        ("2 * x^2 + 1", 19),
        ("−x × 2", -6),
        ("0.1 + 0.2 == 0.3", True),
        ("1 < x <= 3", True),
        ("2 * v + 1", [3, 5, 9]),
        ("[0] * 2 + [1]", [0, 0, 1]),
        ("v[y == 'A']", [1, 4]),
        ("sum((v > 1) + (v > 0))", 5),
        ("v ** -1", [1, 0.5, 0.25]),
        ("(v ** 40)[2]", 4.0**40),
        ("prod([10] * 25)", 10**25),
        ("M @ [1, 2]", [4, 7]),
        ("M.T[0, 1] + M.shape[0]", 3),
        ("det(M)", 5),
        ("[a * b for a, b in zip(v, v) if a > 1]", [4, 16]),
        ("{k: 2 * s for k, s in p.items()}", {"A": 0.6, "B": 1.4}),
        ("'big' if x > 2 else 'small'", "big"),
        ("argmax(p)", "B"),
        ("(array([100000001]) * 99999999 - array([100000000]) ** 2)[0]", -1),
        ("diff([-6 * 10**18, 6 * 10**18])[0]", 1.2e19),
        ("max(x, 5) + max(v)", 9),
        ("[round(2.675, 2), round(0.125, 2), round(2.5), round(-2.5)]", [2.68, 0.13, 3, -3]),
        ("floor(0.3 / 0.1)", 3),
        ("iterate(lambda w: 2 * w + 1, 0, 4)", 15),
        ("entropy([1, 1, 2, 0])", 1.5),
        ("repeat(['a', 'b'], [1, 2])", ["a", "b", "b"]),
    ],
)
def test_values(source, expected):
    assert evaluate(source) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("normal_pdf(v, 1, 2)", stats.norm.pdf([1, 2, 4], 1, 2)),
        ("normal_cdf(0.3, sd=2)", stats.norm.cdf(0.3, 0, 2)),
        ("binomial_pmf(v, 4, 0.3)", stats.binom.pmf([1, 2, 4], 4, 0.3)),
        ("poisson_pmf(v, 2.5)", stats.poisson.pmf([1, 2, 4], 2.5)),
        ("beta_pdf([0, 0.25, 1], 2, 8)", stats.beta.pdf([0, 0.25, 1], 2, 8)),
        ("gamma_pdf(v, 3, 2)", stats.gamma.pdf([1, 2, 4], 3, scale=0.5)),
        ("softmax(v * 400)", special.softmax([400, 800, 1600])),
        ("var(v, ddof=1)", 7 / 3),
        ("solve(M, [3, 4])", [1, 1]),
        ("log(8, 2)", 3),
    ],
)
def test_statistics(source, expected):
    assert evaluate(source) == pytest.approx(expected)


@pytest.mark.parametrize(
    "source",
    [
        "__import__('os')",
        "open('/etc/passwd')",
        "v.tofile('x')",
        "().__class__",
        "x.real",
        "(z := 1)",
        "integer(1, 5)",
        "'%9999999999d' % 1",
        "'a' * 10**9",
        "9**9**9",
        "factorial(10**7)",
        "zeros(10**9)",
        "ones([10**5, 10**5])",
        "range(10**12)",
        "[0] * 10**10",
        "[[[0] * 1000] * 1000] * 1000",
        "outer(ones(10**5), ones(10**5))",
        "reshape(ones(10**5), [10**5, 1]) + ones(10**5)",
        "[0 for a in range(10**4) for b in range(10**4)]",
        "[zeros(10**6) for a in range(1000)]",
        "iterate(lambda a: a * a, 3, 100)",
        "iterate(lambda a: [a, a, 'x'], 3, 100)",
        "iterate(lambda a: a, 3, 10**9)",
        "-" * 500 + "1",
        "0,5",
        "2x",
    ],
)
def test_what_is_refused(source):
    with pytest.raises(ExamgenError) as caught:
        evaluate(source)
    assert caught.value.problems[0].place.line == 1


@pytest.mark.parametrize("source", ["1 / 0", "(-8) ** 0.5", "inv([[1, 2], [2, 4]])", "argmax([1, 3, 3])"])
def test_what_has_no_value_asks_for_another_draw(source):
    with pytest.raises(NoAnswer):
        evaluate(source)


arithmetic = st.recursive(
    st.integers(1, 9).map(str),
    lambda inner: st.one_of(
        st.tuples(inner, st.sampled_from([" + ", " - ", " * ", " / ", " % "]), inner).map("".join),
        inner.map("({})".format),
        inner.map("-{}".format),
        inner.map("({})**2".format),
    ),
    max_leaves=6,
)


@given(arithmetic)
def test_arithmetic_agrees_with_python(source):
    try:
        expected = eval(source)
    except ZeroDivisionError:
        with pytest.raises(NoAnswer):
            evaluate(source)
    else:
        assert evaluate(source) == evaluate(source.replace("**", "^")) == expected


@given(st.text("xv019 +-*/^()[],.:'<=ifor", max_size=12))
def test_any_text_gives_a_value_or_a_plain_error(source):
    try:
        evaluate(source)
    except ExamgenError as error:
        assert error.problems[0].place


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("integer(2, 5, size=200)", {2, 3, 4, 5}),
        ("integer(-4, 4, size=200, step=2, nonzero=True)", {-4, -2, 2, 4}),
        ("integer(1, 5, size=5, distinct=True)", {1, 2, 3, 4, 5}),
        ("uniform(0.1, 0.4, size=200, decimals=1)", {0.1, 0.2, 0.3, 0.4}),
        ("uniform(0.15, 0.34, size=200, decimals=1)", {0.2, 0.3}),
        ("uniform(-0.5, 0.5, size=200, step=0.25, nonzero=True)", {-0.5, -0.25, 0.25, 0.5}),
        ("choice(y, size=200)", {"A", "B"}),
        ("choice(v, size=200, weights=[1, 0, 1])", {1, 4}),
        ("shuffle(v)", {1, 2, 4}),
    ],
)
def test_draws_reach_exactly_their_values(source, expected):
    assert set(evaluate(source, seed=1)) == expected


@pytest.mark.parametrize("seed", range(10))
def test_structured_draws(seed):
    assert math.fsum(shares := evaluate("probabilities(4)", seed)) == pytest.approx(1)
    assert min(shares) >= 0.1
    assert sum(parts := evaluate("partition(20, 3, least=4)", seed)) == 20
    assert min(parts) >= 4
    eigenvalues = np.linalg.eigvalsh(evaluate("covariance_matrix(3)", seed))
    assert 0 < eigenvalues[-1] / eigenvalues[0] <= 12
    assert np.shape(points := evaluate("clusters(y, dimensions=4)", seed)) == (3, 4)
    assert np.isin(points, range(10)).all()


def test_the_manual_names_every_function():
    manual = (ROOT / "docs/reference/functions.md").read_text(encoding="utf-8")
    assert [
        n for n in (*FUNCTIONS, *RANDOM_FUNCTIONS) if f"`{n}`" not in manual and f"`{n}(" not in manual
    ] == []
