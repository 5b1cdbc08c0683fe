import numpy as np
import pytest
from pytest import approx
from sklearn.neural_network import MLPClassifier

from examgen.solvers.base import Refusal
from examgen.solvers.mathematics.ties import watching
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
        ({"skips": [{"start": 0, "end": 2}]}, "needs 'weights' of 1 × 2"),
        ({"dropout_masks": {2: [1]}}, "not to layer 2"),
        ({"x": None}, "give the input"),
        ({"x": [1, 2, 3]}, "has 3 inputs"),
        ({"biases": [[1], [1]]}, "has 2 units"),
        ({"activations": ["relu"]}, "1 entries"),
        ({"activations": "wave"}, "one of sigmoid"),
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


@pytest.mark.parametrize(("name", "at_zero", "outputs"), [("step", 1, [0, 1, 1]), ("sign", 0, [-1, 0, 1])])
def test_a_threshold_is_met_exactly_despite_binary_rounding(name, at_zero, outputs):
    X = [[0.1, 0.1], [0.1, 0.2], [0.2, 0.2]]
    solver = ForwardProp(weights=[[[1, 1]]], biases=[[-0.3]], X=X, activations=name, step_at_zero=at_zero)
    assert solver.output.ravel().tolist() == outputs


def test_a_step_at_zero_is_a_tie_unless_its_value_is_given():
    with watching(iter([1])) as ties:
        assert ForwardProp(weights=[[[1]]], x=[0], activations="step").output == [1]
    assert "step_at_zero" in ties[0].advice


@pytest.mark.parametrize(
    ("mistakes", "output"), [([], 19), (["kept-units-not-scaled"], 9), (["skip-left-out"], 15)]
)
def test_mistakes_of_dropout_and_skips(mistakes, output):
    extras = {"dropout_masks": {1: [1, 0]}, "keep_probability": 0.5, "skips": [{"start": 0, "end": 1}]}
    assert ForwardProp(**SMALL | extras, activations="linear").with_mistakes(mistakes).output == [output]
