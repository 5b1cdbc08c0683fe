import pytest
from pytest import approx

from examgen.solvers import Refusal
from examgen.solvers.sequences.bleu import Bleu
from examgen.solvers.sequences.ngram import Ngram
from examgen.solvers.sequences.tf_idf import TfIdf


@pytest.mark.parametrize(
    ("solver", "given", "step", "as_one_word", "as_two"),
    [
        (Bleu, {"candidate": "The cat", "references": "the cat", "order": 1}, "bleu", 1, 0.5),
        (Ngram, {"documents": "I am Sam", "query": "am sam"}, "probability", 1, 0),
        (TfIdf, {"documents": ["Fox", "hen"], "query": "fox"}, "scores", [1, 0], [0, 0]),
    ],
)
def test_a_word_in_another_case_needs_a_stated_rule(solver, given, step, as_one_word, as_two):
    with pytest.raises(Refusal, match="differs only in case"):
        solver(**given)
    assert getattr(solver(**given, lowercase=True), step) == approx(as_one_word)
    assert getattr(solver(**given, lowercase=False), step) == approx(as_two)
