"""A solver's worked solution leaves out the entries that the question does not ask for."""

import pytest
from support.questions import questions_of

# h = (5, 11), y = 27 and the error is 2, so the hidden deltas are (2, 4).
NETWORK = """solver: backprop
given: {x: [1, 2], weights: [[[1, 2], [3, 4]], [[1, 2]]], activations: [relu, linear], target: 25}
"""
FORK = """solver: gaussian-network
given:
  nodes:
    a: {offset: 1, variance: 2}
    b: {offset: 1, variance: 1, parents: {a: 3}}
    c: {offset: 1, variance: 1, parents: {a: 5}}
"""
GAUSSIAN = "solver: gaussian-bic\ngiven: {sample_size: 10, sample_covariance: [[4, 2], [2, 5]]}\n"


@pytest.mark.parametrize(
    ("keys", "answer", "shown", "left_out"),
    [
        (NETWORK, "gradients[1][0][1]", r"2 \cdot 11 = 22", "Layer 1 receives"),
        (NETWORK, "gradients[-1][0, 2 - 1]", r"2 \cdot 11 = 22", "Layer 1 receives"),
        (NETWORK, "gradients[0][1][1]", r"4 \cdot 2 = 8", r"\partial W^{(2)}"),
        (NETWORK, "gradients[1][0][1] + deltas[0][0]", "Layer 1 receives", r"2 \cdot 11 = 22"),
        (NETWORK, "sum(gradients[0][0][:2])", r"\partial W^{(1)}}", "_{1,1}"),
        (NETWORK, "sum([gradients[0][i][0] for i in range(2)])", r"\partial W^{(1)}}", "_{1,1}"),
        (FORK, "mean[2]", r"\mu_{3}", r"\mu_{2}"),
        (FORK, "covariance[1][2]", r"(5)(6) = 30", r"\Sigma_{2,2}"),
        (FORK, "trace(covariance)", "Together", r"\mu_{1}"),
        (GAUSSIAN, "bic['full']", r"\ln 16", "diagonal"),
        (GAUSSIAN, "bic['diagonal']", r"\ln 20", "full"),
        (GAUSSIAN, "bic_difference", "cancels", r"\mathrm{BIC} ="),
    ],
)
def test_only_what_leads_to_the_answer_is_worked(write, keys, answer, shown, left_out):
    (question,) = questions_of(write, f"{keys}type: numeric\nanswer: {answer}\n", n=1)
    assert shown in question.solution
    assert left_out not in question.solution
