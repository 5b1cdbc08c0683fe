"""Questions as a lecturer who knows numpy first writes them."""

from pathlib import Path

import numpy as np
import pytest
from scipy.cluster.hierarchy import linkage
from scipy.special import softmax
from support.commands import problems_of

import examgen

DRAFTS = Path(__file__).parent / "drafts"


def drawn(name):
    for paper in examgen.generate(DRAFTS / f"{name}.yaml", n=6, seed=1).variants:
        (question,) = paper.questions
        yield question, {name: np.array(value) for name, value in question.given.items()}


def test_attention():
    for question, v in drawn("attention"):
        weights = softmax(v["Q"] @ v["K"].T / np.sqrt(2), axis=1)
        assert question.parts[1].answer == pytest.approx((weights @ v["V"])[1])


def test_value_iteration_and_its_steps_as_mathematics():
    for question, v in drawn("mdp"):
        first, p = v["R"].max(axis=1), v["p"]
        going = v["R"][:, 1] + v["gamma"] * (np.array([[1 - p, p, 0], [0, 1 - p, p], [p, 0, 1 - p]]) @ first)
        assert question.parts[0].answer == pytest.approx(np.maximum(v["R"][:, 0] + v["gamma"] * first, going))
        assert "$V_{1} = " in question.solution
        assert "max" not in question.solution


def test_adaboost_gives_the_errors_half_the_weight():
    for question, v in drawn("adaboost"):
        assert np.dot(question.parts[0].answer, v["falsch"]) == pytest.approx(0.5)
        assert question.text.count("ja") == 2


def test_complete_linkage_with_named_lambdas():
    for question, v in drawn("hclust"):
        assert question.parts[0].answer == linkage(v["x"][:, None].astype(float), "complete")[2, 2]
        assert "0x" not in str(question)


def test_a_lambda_may_call_itself_and_hide_a_built_in_function(write):
    question = write("""
        steps:
          paths: 'lambda n: 1 if n < 2 else paths(n - 1) + paths(n - 2)'
          relu: 'lambda z: max(z, z / 10)'
        text: It is << relu(-20) >>.
        answer: paths(6) + relu(-10)
    """)
    solution = examgen.solve(question)
    assert (solution.answer, solution.question.text) == (12, "It is −2.")


@pytest.mark.parametrize(
    ("keys", "line", "advice"),
    [
        ('text: "abc\nsteps: {a: 1}\nsolution: "done"', 2, "quote is never closed"),
        ("text: 'abc\nsteps: {a: 1}", 2, "quote is never closed"),
        ('text: |\n  A\n  << len("a) >>\n  B\n  "C" << 1 >>', 4, "quote in << >> is never closed"),
        ("text: |\n  A\n  << 1 >\n  B\n  C << 1 >>", 4, "Close << with >>"),
        ("text: |\n  A\n  << dendrogram([1, 2]) >>", 4, "It is dendrogram(merges, heights"),
        ("solver: kmeans\ngiven:\n  X: [[1], [2]]\n  speed: 2", 5, "inputs of kmeans are: X, "),
        ("text: A\nsteps:\n  f: 'lambda x: x'\n  a: f(1) + gg(2)\nrequire: a", 5, "no function 'gg'"),
    ],
)
def test_a_slip_gets_advice_at_its_line(write, keys, line, advice):
    ((at, said),) = problems_of(examgen.solve, write(f"answer: 1\n{keys}"))
    assert at == line
    assert advice in said
