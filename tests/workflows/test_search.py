import json
import subprocess
import sys

import pytest
from support.commands import run

from examgen import search
from examgen.questions.solver_help.solver_index import built_in_solvers
from examgen.solvers.registry import find_solver

PHRASES = {
    "adaboost": ["Ada Boost", "amount of say"],
    "association-rules": ["apriori", "support and confidence"],
    "attention": ["self attention", "atention weights"],
    "backprop": ["back-propagation", "backpropogation"],
    "bandit": ["multi armed bandits", "UCB"],
    "bayes-decision": ["minimum risk", "bayes theorem"],
    "bayes-net-query": ["inference by enumeration", "bayesian network inference"],
    "variable-elimination": ["variable elimination"],
    "beta-binomial": ["coin flips posterior", "beta prior"],
    "bleu": ["BLEU score"],
    "classification-loss": ["cross entropy", "softmax"],
    "cluster-agreement": ["rand index", "purity of clusters"],
    "cnn-size": ["CNN output size", "receptive fields"],
    "confusion-matrix": ["precision and recall", "F1", "confusion matrices"],
    "convolution": ["max pooling", "maxpooling"],
    "d-separation": ["d seperation", "bayes ball"],
    "dbscan": ["core points"],
    "decision-tree": ["ID3", "decision trees"],
    "edit-distance": ["levenstein"],
    "ensemble-vote": ["random forests"],
    "gda": ["QDA", "gaussian discriminant"],
    "hierarchical-clustering": ["dendrogram", "dendogram", "single linkage", "hierachical clustering"],
    "hmm": ["viterbi", "hidden markov models", "forward algorithm"],
    "impurity": ["entropy", "gini index"],
    "kernel-density": ["parzen windows"],
    "kernel-matrix": ["gram matrices"],
    "kmeans": ["k-means", "K means clustering", "lloyds algorithm"],
    "knn": ["k nearest neighbors", "nearest neighbours", "k-NN"],
    "lasso": ["L1 regularization"],
    "linear-regression": ["least squares", "OLS"],
    "logistic": ["logistic regression", "odds ratios"],
    "lwlr": ["locally weighted regression"],
    "markov-chain": ["page rank", "stationary distribution"],
    "matrix-spectrum": ["eigenvalues", "SVD"],
    "mdp": ["value iteration", "gridworld", "markov decision processes"],
    "mixture-em": ["GMM", "mixture of gaussians"],
    "multinomial-naive-bayes": ["naïve bayes spam"],
    "ngram": ["bigrams", "perplexity"],
    "normalization": ["batch norm", "layer normalization"],
    "optimizer-steps": ["adam optimizer", "momentum", "newtons method"],
    "pca": ["principle components", "explained variance"],
    "ridge-regression": ["ridge"],
    "rnn": ["recurrent networks"],
    "roc": ["AUC", "how do I compute the area under the ROC curve"],
    "split-gain": ["information gain", "info gain"],
    "svm": ["support vectors", "SVMs"],
    "td-learning": ["q learning", "qlearning", "SARSA"],
    "tf-idf": ["tfidf"],
    "vc-dimension": ["shattering", "VC dim"],
}


def test_a_letter_and_a_word_are_one_name():
    found = [each.id for each in search("k-means").questions]
    assert {"kmeans/moved-centre", "kmeans/until-it-settles"} <= set(found)
    assert not [id for id in found if id.startswith(("densities/", "taxicab/", "conjugate-priors/"))]


@pytest.mark.parametrize("solver", PHRASES)
def test_a_students_words_put_the_solver_first(solver):
    firsts = {
        words: [each.name for each in search(words, topics="gda").solvers[:1]] for words in PHRASES[solver]
    }
    assert firsts == {words: [solver] for words in PHRASES[solver]}


def test_the_index_agrees_with_each_solvers_class():
    for entry in built_in_solvers():
        assert " ".join(find_solver(entry.name).__doc__.split()).startswith(entry.summary)
        assert entry.summary


def test_a_question_is_found_by_its_text(write):
    path = write("title: Mine\ntext: How tall is a giraffe?\nanswer: 5\n")
    assert [each.title for each in search("giraffes", bank=path.parent).questions] == ["Mine"]


def test_the_command_takes_words_without_quotes_and_points_to_solve():
    result = run("list", "--search", "roc", "curve")
    assert result.stdout.splitlines()[1].startswith("roc ")
    assert "roc-auc/" in result.stdout
    assert "examgen solve --solver roc" in result.stderr
    first = json.loads(run("list", "--search", "viterbi", "--json").stdout)[0]
    assert (first["kind"], first["name"]) == ("solver", "hmm")


def test_no_match_is_said():
    result = run("list", "--search", "zebra")
    assert result.returncode == 1
    assert "nothing matches 'zebra'" in result.stderr


def test_searching_loads_no_solver():
    code = "import sys, examgen; examgen.search('mle'); print({'numpy', 'sympy'} & sys.modules.keys())"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
