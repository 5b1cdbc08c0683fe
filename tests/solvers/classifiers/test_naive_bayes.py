import numpy as np
import pytest
from scipy.stats import norm
from sklearn.naive_bayes import BernoulliNB, CategoricalNB, GaussianNB, MultinomialNB

from examgen.solvers import Refusal
from examgen.solvers.classifiers.naive_bayes_categorical import CategoricalNaiveBayes
from examgen.solvers.classifiers.naive_bayes_counts import BernoulliNaiveBayes
from examgen.solvers.classifiers.naive_bayes_gaussian import GaussianNaiveBayes
from examgen.solvers.classifiers.naive_bayes_multinomial import MultinomialNaiveBayes

seeds = pytest.mark.parametrize("seed", range(8))


def labelled(seed):
    rng = np.random.default_rng(seed)
    classes = list("abcd")[: rng.integers(2, 5)]
    return rng, classes * 3 + rng.choice(classes, 20).tolist(), float(rng.choice([0.3, 1, 2]))


def assert_agrees(solver, model, query):
    expected = dict(zip(model.classes_, model.predict_proba([query])[0], strict=True))
    assert solver.posterior == pytest.approx(expected, rel=1e-8)
    assert solver.predicted == model.predict([query])[0]


@seeds
@pytest.mark.parametrize("length", [4, 3000])
def test_multinomial_agrees_with_scikit_learn_even_when_the_likelihood_underflows(seed, length):
    rng, y, alpha = labelled(seed)
    documents = [rng.integers(6, size=rng.integers(1, 9)).tolist() for _ in y]
    query = rng.integers(7, size=length).tolist()
    solver = MultinomialNaiveBayes(
        documents=documents, y=y, query=query, vocabulary=[*range(7)], pseudocount=alpha
    )
    model = MultinomialNB(alpha=alpha).fit([np.bincount(words, minlength=7) for words in documents], y)
    assert_agrees(solver, model, np.bincount(query, minlength=7))


@seeds
def test_bernoulli_agrees_with_scikit_learn(seed):
    rng, y, alpha = labelled(seed)
    query, *X = rng.integers(2, size=(len(y) + 1, 5)).tolist()
    solver = BernoulliNaiveBayes(X=X, y=y, query=query, pseudocount=alpha)
    assert_agrees(solver, BernoulliNB(alpha=alpha).fit(X, y), query)


@seeds
def test_categorical_agrees_with_scikit_learn(seed):
    rng, y, alpha = labelled(seed)
    sizes = [2, 3, 9]
    query, *X = rng.integers(sizes, size=(len(y) + 1, 3)).tolist()
    levels = [[*range(size)] for size in sizes]
    solver = CategoricalNaiveBayes(X=X, y=y, query=query, levels=levels, pseudocount=alpha)
    assert_agrees(solver, CategoricalNB(alpha=alpha, min_categories=sizes).fit(X, y), query)


@seeds
def test_gaussian_agrees_with_scikit_learn_and_scipy(seed):
    rng, y, _ = labelled(seed)
    X, query = rng.normal(size=(len(y), 3)), rng.normal(size=3)
    assert_agrees(GaussianNaiveBayes(X=X, y=y, query=query), GaussianNB(var_smoothing=0).fit(X, y), query)
    rows = X[np.array(y) == "a"]
    density = norm.pdf(query, rows.mean(axis=0), rows.std(axis=0, ddof=1)).prod()
    assert GaussianNaiveBayes(X=X, y=y, query=query, ddof=1).likelihood["a"] == pytest.approx(density)


MAIL = {"documents": ["win win cash", "cash lunch"], "y": ["spam", "ham"], "query": "win win zebra"}


def test_text_is_split_into_words_and_unknown_ones_are_dropped():
    solver = MultinomialNaiveBayes(**MAIL)
    assert solver.dropped == ["zebra"]
    assert solver.likelihood == pytest.approx({"spam": (3 / 6) ** 2, "ham": (1 / 5) ** 2})


def test_a_number_in_a_text_is_the_same_word_as_in_a_list():
    solver = MultinomialNaiveBayes(documents=["0 0 1", [1]], y=["a", "b"], query="0", vocabulary=[0, 1])
    assert solver.likelihood == pytest.approx({"a": 3 / 5, "b": 1 / 3})


@pytest.mark.parametrize(
    ("mistake", "likelihood"),
    [
        ("repeats-counted-once", 3 / 6),
        ("pseudocount-added-once", (3 / 4) ** 2),
        ("documents-counted", (2 / 6) ** 2),
        ("not-smoothed", (2 / 3) ** 2),
    ],
)
def test_multinomial_mistakes(mistake, likelihood):
    assert MultinomialNaiveBayes(**MAIL).with_mistakes([mistake]).likelihood["spam"] == pytest.approx(
        likelihood
    )


def test_skipping_absent_features_drops_their_factor():
    solver = BernoulliNaiveBayes(X=[[1, 0], [1, 0], [0, 1]], y=["a", "a", "b"], query=[1, 0])
    assert solver.likelihood["a"] == pytest.approx(9 / 16)
    assert solver.with_mistakes(["absent-features-skipped"]).likelihood["a"] == pytest.approx(3 / 4)


def test_without_a_query_the_model_is_only_fitted():
    solver = CategoricalNaiveBayes(X=[["r"], ["r"], ["g"]], y=["a", "a", "b"])
    assert solver.theta["a"] == [{"g": 1 / 4, "r": 3 / 4}]
    assert (solver.factors, solver.posterior) == (None, None)


def test_a_query_that_every_class_rules_out_has_no_posterior():
    solver = CategoricalNaiveBayes(X=[["p", "q"], ["r", "s"]], y=[0, 1], query=["p", "s"], pseudocount=0)
    assert (solver.posterior, solver.predicted) == (None, None)


@pytest.mark.parametrize(
    ("solver", "given", "message"),
    [
        (MultinomialNaiveBayes, MAIL | {"vocabulary": ["win", "win"]}, "a word twice"),
        (MultinomialNaiveBayes, MAIL | {"vocabulary": ["other"]}, "no training document"),
        (MultinomialNaiveBayes, MAIL | {"vocabulary": ["win"], "pseudocount": 0}, "'ham' has no words"),
        (BernoulliNaiveBayes, {"X": [[2], [0]], "y": [0, 1], "query": [1]}, "only 0 and 1"),
        (BernoulliNaiveBayes, {"X": [[1], [0]], "y": [0, 1], "query": [1, 0]}, "'query' has 2 entries"),
        (CategoricalNaiveBayes, {"X": [["r"], ["g"]], "y": [0, 1], "query": ["b"]}, "'b' in 'query'"),
        (CategoricalNaiveBayes, {"X": [["r"], ["g", "g"]], "y": [0, 1], "query": ["r"]}, "differ in length"),
        (GaussianNaiveBayes, {"X": [[1], [2], [3]], "y": [0, 0, 1], "query": [1]}, "too few examples"),
        (GaussianNaiveBayes, {"X": [[0.1]] * 3, "y": [0, 0, 0], "query": [1]}, "never varies"),
    ],
)
def test_refusals(solver, given, message):
    with pytest.raises(Refusal, match=message):
        solver(**given)
