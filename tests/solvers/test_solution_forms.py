"""Worked solutions render for each way to pose a problem, and stay short for large ones."""

from pathlib import Path

import numpy as np
import pytest
import yaml

import examgen

FORMS = yaml.safe_load((Path(__file__).parents[1] / "reference/solution-forms.yaml").read_text("utf-8"))
RANDOM = np.random.default_rng(0)
TEXTS = [" ".join(f"w{n}" for n in row) for row in RANDOM.integers(40, size=(30, 50))]
STEPS = RANDOM.integers(20, size=(300, 4)).tolist()
LARGE = {
    "mdp": {"grid": [". " * 14 + "1", *[". " * 15] * 11], "slip": 0.2, "discount": 0.95},
    "model-based-learning": {"experience": STEPS, "discount": 0.9},
    "td-learning": {"method": "q-learning", "experience": STEPS, "discount": 0.9, "learning_rate": 0.1},
    "discounted-return": {"rewards": [1] * 200, "values": [2] * 200, "n_steps": 30, "discount": 0.9},
    "bandit": {"pulls": [row[:2] for row in STEPS], "c": 1, "epsilon": 0.1},
    "ngram": {"documents": TEXTS, "order": 3, "sentence": TEXTS[0], "pseudocount": 1},
    "bleu": {"candidate": TEXTS[0], "references": TEXTS},
    "edit-distance": {"source": TEXTS[0][:100], "target": TEXTS[1][:100]},
    "tf-idf": {"documents": TEXTS, "query": TEXTS[0]},
    "ppmi": {"documents": TEXTS},
    "markov-chain": {"sequences": TEXTS, "n_steps": 50, "sequence": TEXTS[0], "targets": "w1"},
    "d-separation": {"parents": {n: list(range(n))[-3:] for n in range(60)}, "pair": [0, 59]},
    "markov-random-field": {"edges": [[n, n + 1] for n in range(15)], "edge_potential": [2, 1, 1, 3]},
    "joint-table": {"rows": [row[:3] for row in STEPS], "observed": "Z"},
}


def solution_of(write, solver, given):
    return examgen.solve(
        write(yaml.safe_dump({"solver": solver, "given": given}, sort_keys=False))
    ).question.solution


@pytest.mark.parametrize(("solver", "words", "given"), FORMS)
def test_the_solution_fits_the_form(write, solver, words, given):
    assert words in solution_of(write, solver, given)


@pytest.mark.parametrize("solver", LARGE)
def test_a_large_problem_has_a_short_solution(write, solver):
    assert 100 < len(solution_of(write, solver, LARGE[solver])) < 10_000


def test_a_table_by_state_and_action_prints_each_row_in_brackets(write):
    given = "{method: q-learning, initial: {a: {x: 1, z: 2}, b: {x: 3}}, discount: 1}"
    question = examgen.solve(
        write(f"solver: td-learning\ngiven: {given}\nsolution: It is << table >>.\n")
    ).question
    assert "It is a: (x: 1, z: 2), b: (x: 3)." in question.solution
