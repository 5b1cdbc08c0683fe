"""Simulated classes: a sound exam is rarely flagged, and a faulty one is."""

import math
import random
from dataclasses import replace
from fractions import Fraction

import pytest
from scipy import stats
from support.classes import Class, choice, multi, numeric, paper, question

from examgen.grading.analysis import analyse
from examgen.grading.statistics import chance_of_at_most, chance_of_lead
from examgen.record.codes import paper_code
from examgen.record.exam import Exam, Student
from examgen.record.results import Mark, Result
from examgen.render.reports.report import flags

EXAM = Exam(seed="1", variants=())
NO_POINTS, ONE_POINT = Fraction(0), Fraction(1)
CHOICE = choice("A", mistakes={"B": "lure", "C": "slip", "D": "blunder"}), ["A", "B", "C", "D"]
MULTI = multi("AC", statements="1234"), ["AC", "A", "ABC", "BD", "CD", "ABCD", "B", "D"]
NUMBER = numeric(5, lure=6, slip=7), ["5", "6", "7", "8", "9"]
KINDS = [CHOICE, CHOICE, CHOICE, MULTI, NUMBER] * 2
MISTAKES = {"B": ("lure",), "C": ("slip",), "D": ("blunder",), "6": ("lure",), "7": ("slip",)}


def sit(seed, students, *, at_random=False, wrong_key=None, harder=None):
    """Returns the analysis of ten items with drawn numbers, of which the last two are pools.

    Students know an item by a Rasch model, and otherwise guess, leaning to the first wrong answer. On the
    item `wrong_key` that answer is the true one. The item `harder` is harder where x is negative.
    """
    generator = random.Random(seed)
    hardness = [generator.gauss(0, 1.2) for _ in KINDS]
    if (faulty := harder if wrong_key is None else wrong_key) is not None:
        hardness[faulty] = 0
    versions = [[_version(slot, generator) for _ in range(24)] for slot in range(len(KINDS))]
    results = []
    for _ in range(students):
        ability, marks = generator.gauss(0.5, 1.2), []
        for slot, (_, answers) in enumerate(KINDS):
            drawn = generator.choice(versions[slot])
            extra = 2.5 * (slot == harder and drawn.given["x"] < 0)
            guesses = answers[KINDS[slot] is NUMBER :] + [answers[1]] * (0 if at_random else 2)
            knows = not at_random and generator.random() < 1 / (
                1 + math.exp(hardness[slot] + extra - ability)
            )
            answer = answers[slot == wrong_key] if knows else generator.choice(guesses)
            verdict, points = ("right", ONE_POINT) if answer == answers[0] else ("wrong", NO_POINTS)
            made = () if KINDS[slot] is MULTI else MISTAKES.get(answer, ())
            marks.append(Mark(drawn, drawn.parts[0], (answer,), verdict, points, ONE_POINT, made))
        results.append(Result(student=None, code="", status="graded", marks=tuple(marks)))
    return analyse(EXAM, results)


def _version(slot, generator):
    name = f"q{slot}{generator.choice('ab') if slot >= 8 else ''}"
    given = {"x": generator.randint(-20, 20), "kernel": generator.choice(["box", "bell", "tent"])}
    return replace(question(name, replace(KINDS[slot][0], label=f"Q{slot}"), slot=slot), given=given)


@pytest.mark.parametrize("at_random", [False, True])
def test_a_sound_exam_is_flagged_once_in_twenty_at_most(at_random):
    assert sum(bool(flags(sit(seed, 60, at_random=at_random))) for seed in range(100)) <= 5


@pytest.mark.parametrize("slot", [0, 3, 4])
def test_a_wrong_key_is_found(slot):
    found = [
        [item.name for item in sit(seed, 200, wrong_key=slot).items if item.key_doubts] for seed in range(10)
    ]
    assert found.count([f"Q{slot}"]) >= 9


def test_a_few_lucky_guesses_do_not_hide_a_wrong_key(tmp_path):
    """Of 60 students only two, who are a little above average, choose the key of Q1."""
    students = [Student(id=f"s{n}", name="A Student") for n in range(60)]
    papers = [paper(paper_code("1", bytes([n])), each, choice(), choice()) for n, each in enumerate(students)]
    rows = [f"{each.code},{'B' if n < 2 else 'A'},{'B' if n < 40 else 'A'}" for n, each in enumerate(papers)]
    first, second = Class(tmp_path, papers).grade("\n".join(["code,Q1,Q2", *rows])).analysis.items
    assert first.discrimination > 0
    assert (first.key_doubts, second.key_doubts) == (("fewer got it right than by guessing",), ())


def test_harder_numbers_are_found_and_named():
    analysis = sit(0, 400, harder=4)
    (found,) = analysis.harder_draws
    assert (found.item, found.condition) == ("Q4", "x is negative")
    # By the model, a student of average ability has the chances 0.62 and 0.12.
    assert found.gap == pytest.approx(0.42, abs=0.12)
    assert "Q4 (own/q4) was harder where x is negative" in flags(analysis)[0]


def test_the_binomial_tail():
    assert chance_of_at_most(30, 200, 0.25) == pytest.approx(stats.binom.cdf(30, 200, 0.25))


@pytest.mark.parametrize(("wrong", "size"), [(5, 10), (7, 10), (10, 40)])
def test_a_lead_on_a_lopsided_item_is_near_fishers_exact_test(wrong, size):
    exact = stats.fisher_exact([[wrong, size - wrong], [10, 190]], "greater").pvalue
    found = chance_of_lead([1] * wrong + [0] * (size - wrong), [1] * 10 + [0] * 190)
    assert exact / 10 < found < exact * 10
