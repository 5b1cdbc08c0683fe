"""The data of the bank's questions fit their stories, and the draws of a question take equal work."""

from itertools import product

import numpy as np
import pytest
from support.commands import ROOT
from support.guesser import CORE_TOPICS

from examgen.questions.loading import load_question
from examgen.randomizer.draws import draw
from examgen.randomizer.streams import Stream

BANK = ROOT / "question_bank"


def ids_in(*topics):
    return sorted(f"{topic}/{path.stem}" for topic in topics for path in (BANK / topic).glob("*.yaml"))


def draws_of(id, count=25):
    template = load_question(BANK / f"{id}.yaml")
    return [draw(template, Stream((id, seed))) for seed in range(count)]


CORE_CALCULATIONS = [
    id for id in ids_in(*CORE_TOPICS) if "\nsolver:" in (BANK / f"{id}.yaml").read_text(encoding="utf-8")
]


@pytest.mark.parametrize("id", CORE_CALCULATIONS)
def test_a_core_question_tells_at_least_three_stories(id):
    assert len({str(each["story"]) for each in draws_of(id)}) >= 3


@pytest.mark.parametrize(
    "id",
    [
        "roc-auc/area-under-curve",
        "roc-auc/average-precision",
        "roc-auc/precision-recall-trapezoid",
        "roc-auc/tied-scores",
        "curves/draw-roc",
        "curves/draw-precision-recall",
    ],
)
def test_a_ranking_beats_chance(id):
    for each in draws_of(id):
        scores, is_positive = np.array(each["scores"]), np.isin(np.array(each["labels"], str), ["1", "yes"])
        pairs = product(scores[is_positive], scores[~is_positive])
        assert sum(np.sign(positive - negative) for positive, negative in pairs) > 0


@pytest.mark.parametrize(
    "id",
    [
        "gda/given-covariance",
        "gda/identity-covariance",
        "gda/pooled-covariance",
        "gda/pooled-variance",
        "gda/three-classes",
        "knn/majority-vote",
        "naive-bayes/gaussian-features",
        "naive-bayes/gaussian-one-feature",
        "naive-bayes/mushrooms",
    ],
)
def test_no_point_lies_in_two_classes(id):
    for each in draws_of(id):
        points = [tuple(np.ravel(row)) for row in each["X"]]
        assert len(set(zip(points, each["y"], strict=True))) == len(set(points))


@pytest.mark.parametrize("id", ["lwlr/with-intercept", "lwlr/local-slope", "lwlr/through-origin"])
def test_what_grows_keeps_growing_and_a_drug_keeps_fading(id):
    for each in draws_of(id):
        direction = -1 if "drug" in each["story"]["task"] else 1
        assert all(direction * np.diff(each["y"]) > 0)


def test_careful_drivers_are_the_commonest():
    drivers = [
        each for each in draws_of("poisson-posterior/expected-claims") if each["story"]["one"] == "driver"
    ]
    assert drivers
    for each in drivers:
        assert each["rates"][np.argmax(each["prior_weights"])] <= 0.2


def test_only_the_right_k_gives_the_test_accuracy():
    for each in draws_of("knn/choose-k", 10):
        train, labels = np.array(each["X_train"]), np.array(each["y_train"])
        nearest = [list(labels[np.argsort(abs(train - x))]) for x in each["X_test"]]
        accuracies = {
            k: np.mean([2 * row[:k].count(y) > k for row, y in zip(nearest, each["y_test"], strict=True)])
            for k in (1, 3, 5)
        }
        assert [k for k in accuracies if np.isclose(accuracies[k], each["test_accuracy"])] == [each["best_k"]]


def test_every_symbolic_covariance_has_three_terms():
    for each in draws_of("gaussian-networks/symbolic-entry", 8):
        assert len(each["entry"].expand().args) == 3


@pytest.mark.parametrize("id", ["gda/given-covariance", "gda/identity-covariance", "gda/pooled-covariance"])
def test_the_point_to_classify_is_no_labelled_example(id):
    for each in draws_of(id):
        assert list(each["query"]) not in np.array(each["X"]).tolist()


def test_validation_and_test_points_come_from_both_classes():
    for each in draws_of("knn/choose-the-distance", 10):
        assert set(each["y_validation"]) == set(each["y_test"]) == {"A", "B"}
