import numpy as np
import pytest
from pytest import approx
from sklearn.feature_extraction.text import TfidfVectorizer

from examgen.solvers import Refusal
from examgen.solvers.sequences.ppmi import Ppmi
from examgen.solvers.sequences.tf_idf import TfIdf

TEXTS = {"documents": ["a a b", "b c", "c", "c"], "base": 2, "query": "a"}
FRUIT = {
    "counts": [[2, 8, 9, 442, 25], [0, 0, 1, 60, 19], [1670, 1683, 85, 5, 4], [3325, 3982, 378, 5, 13]],
    "base": 2,
}


@pytest.mark.parametrize(
    ("idf_rule", "tf_rule"), [("smooth", "count"), ("one-plus", "log"), ("smooth", "binary")]
)
def test_agrees_with_scikit_learn(idf_rule, tf_rule):
    *documents, query = (
        " ".join(row) for row in np.random.default_rng(0).choice(["aa", "bb", "cc", "dd"], (6, 5))
    )
    model = TfidfVectorizer(
        smooth_idf=idf_rule == "smooth", sublinear_tf=tf_rule == "log", binary=tf_rule == "binary"
    )
    vectors = model.fit_transform(documents).toarray()
    solver = TfIdf(documents=documents, query=query, idf_rule=idf_rule, tf_rule=tf_rule, normalise=True)
    assert solver.vectors == approx(vectors)
    assert solver.scores == approx(vectors @ model.transform([query]).toarray()[0])


def test_part_of_a_collection():
    given = {"counts": {"x": 3}, "document_lengths": 100, "tf_rule": "share", "base": 10}
    assert TfIdf(**given, collection_size=10**7, document_frequencies={"x": 1000}).weights["x"] == approx(
        [0.12]
    )
    with pytest.raises(Refusal, match="'document_frequencies' lacks 'x'"):
        TfIdf(**given, collection_size=50)


@pytest.mark.parametrize(
    ("mistake", "weight"),
    [("occurrences-for-documents", 2), ("other-base", 2 * np.log(4)), ("idf-left-out", 2)],
)
def test_mistakes(mistake, weight):
    assert TfIdf(**TEXTS).with_mistakes([mistake]).weights["a"][0] == approx(weight)


def test_scores_without_the_lengths():
    assert TfIdf(**TEXTS).with_mistakes(["lengths-left-out"]).scores[0] == approx(4 * 2)


def test_ppmi_of_the_table_of_jurafsky_and_martin():
    ppmi = Ppmi(**FRUIT).ppmi
    assert list(ppmi[0].values()) == approx([0, 0, 0, 4.38, 3.30], abs=0.005)
    assert list(ppmi[3].values()) == approx([0.02, 0.09, 0.28, 0, 0], abs=0.005)
    part = Ppmi(counts=[[3982]], word_totals=[7703], context_totals=[5673], grand_total=11716, base=2)
    assert part.pmi[0][0] == approx(0.0944, abs=1e-4)


def test_ppmi_counts_in_a_window_and_smooths():
    assert Ppmi(documents="a b a c", window=2).table.tolist() == [[2, 2, 1], [2, 0, 1], [1, 1, 0]]
    solver = Ppmi(counts=[[0, 7], [2, 7]], pseudocount=1, alpha=0.5)
    assert solver.pmi[0][0] == approx(np.log((1 / 9) / (2 / 6)))


@pytest.mark.parametrize(
    ("mistake", "value"), [("negatives-kept", -1), ("logarithm-left-out", 0.5), ("conditional-for-joint", 0)]
)
def test_mistakes_in_ppmi(mistake, value):
    assert Ppmi(counts=[[1, 3], [3, 1]], base=2).with_mistakes([mistake]).ppmi[0][0] == approx(value)
