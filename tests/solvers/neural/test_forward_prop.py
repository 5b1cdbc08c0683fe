import numpy as np
import pytest
from pytest import approx
from sklearn.neural_network import MLPClassifier

from examgen.solvers.base import Refusal
from examgen.solvers.neural.forward_prop import ForwardProp

SMALL = {"weights": [[[1, 2], [-3, 1]], [[2, 5]]], "biases": [[1, 1], [-1]], "x": [1, 1]}


@pytest.mark.parametrize("hidden", [(), (3,), (4, 2, 5)])
@pytest.mark.parametrize(
    ("ours", "theirs"), [("sigmoid", "logistic"), ("tanh", "tanh"), ("ReLU", "relu"), ("linear", "identity")]
)
def test_agrees_with_scikit_learn(ours, theirs, hidden):
    X = np.random.default_rng(len(hidden)).normal(size=(3, 4))
    model = MLPClassifier(hidden, theirs, random_state=0).partial_fit(X, [0, 1, 2], classes=[0, 1, 2])
    solver = ForwardProp(
        weights=[matrix.T for matrix in model.coefs_],
        biases=model.intercepts_,
        x=X[0],
        activations=[ours] * len(hidden) + ["softmax"],
    )
    assert solver.output == approx(model.predict_proba(X)[0])


def test_biases_are_zero_by_default():
    assert ForwardProp(weights=SMALL["weights"], x=[1, 1], activations="linear").output == approx([-4])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"x": [1, 2, 3]}, "has 3 inputs"),
        ({"biases": [[1], [1]]}, "has 2 units"),
        ({"activations": ["relu"]}, "1 entries"),
        ({"activations": "swish"}, "one of sigmoid"),
    ],
)
def test_refusals(change, message):
    with pytest.raises(Refusal, match=message):
        ForwardProp(**SMALL | change)


@pytest.mark.parametrize(
    ("mistakes", "output"),
    [
        ([], 7),
        (["biases-dropped"], 6),
        (["bias-after-activation"], 12),
        (["weights-transposed"], 19),
        (["hidden-activation-skipped"], 2),
        (["absolute-for-relu", "output-bias-dropped"], 13),
    ],
)
def test_mistakes(mistakes, output):
    assert ForwardProp(**SMALL, activations=["relu", "linear"]).with_mistakes(mistakes).output == approx(
        [output]
    )
