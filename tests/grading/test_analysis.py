import random
from dataclasses import replace

import numpy as np
import pytest
from scipy import stats
from support.classes import Class, alike, choice, multi, numeric, paper, question, true_false, written
from support.simulation import sit

from examgen.record.codes import paper_code
from examgen.record.exam import Student


def shuffled_paper(number):
    generator = random.Random(number)

    def item():
        key, slip = generator.sample("ABCD", 2)
        return choice(key, mistakes={slip: "slip"})

    questions = [question(f"q{slot}", item(), slot=slot) for slot in range(8)]
    questions += [question(generator.choice(["easy", "hard"]), item(), slot=8)]
    questions += [question(generator.choice(["twin-a", "twin-b", "twin-c"]), item(), slot=9)]
    questions += [question("mixed", numeric(points=2), multi(), written(), slot=10)]
    generator.shuffle(questions)
    return paper(
        paper_code("7", str(number).encode()), Student(id=f"s{number}", name="A Student"), *questions
    )


@pytest.fixture(scope="module")
def sat(tmp_path_factory):
    """300 students. The key of q3 is wrong, and one pool is unfair."""
    exam = Class(tmp_path_factory.mktemp("class"), map(shuffled_paper, range(300)))

    def believes(question, part):
        return question.id == "own/q3" and next(option.label for option in part.options if option.mistakes)

    responses, earned = sit(exam.exam, hardness={"own/hard": 1.5, "own/easy": -1}, believes=believes)
    by_slot = [sorted(each.questions, key=lambda q: q.slot) for each in exam.exam.variants]
    table = [[row[p.label] for q in qs for p in q.parts] for qs, row in zip(by_slot, earned, strict=True)]
    return exam.grade(responses), np.array(table), np.array([[q.id for q in qs] for qs in by_slot])


def test_every_total_and_the_distribution(sat):
    grading, table, _ = sat
    totals = table.sum(axis=1)
    assert [result.points for result in grading.results] == list(totals)
    percents, analysis = 100 * totals / 16, grading.analysis
    expected = percents.mean(), np.median(percents), percents.std(ddof=1)
    assert (analysis.mean, analysis.median, analysis.deviation) == pytest.approx(expected)
    assert analysis.histogram == list(np.histogram(percents, bins=range(0, 101, 10))[0])


def test_alpha_from_the_covariance_matrix(sat):
    grading, table, _ = sat
    covariance = np.cov(table.T)
    assert grading.analysis.alpha == pytest.approx(13 / 12 * (1 - covariance.trace() / covariance.sum()))


def test_difficulty_and_point_biserial_follow_an_item_through_shuffles_and_pools(sat):
    grading, table, ids = sat
    assert len(grading.analysis.items) == 16
    for item in grading.analysis.items:
        rows, slots = np.nonzero(ids == item.question)
        points = table[rows, slots + "abc".index(item.part)]
        expected = stats.pointbiserialr(points > 0, table[rows].sum(axis=1) - points).statistic
        assert (item.count, item.difficulty) == (len(rows), pytest.approx((points > 0).mean()))
        assert item.discrimination == pytest.approx(expected)


def test_only_the_wrong_key_is_flagged(sat):
    (flagged,) = [item for item in sat[0].analysis.items if item.key_doubts]
    assert (flagged.name, flagged.question) == ("#4", "own/q3")
    assert "stronger students prefer the mistake slip" in flagged.key_doubts


def test_only_the_unfair_pool_is_flagged(sat):
    grading, table, ids = sat
    assert [pool.unequal for pool in grading.analysis.pools] == [True, False]
    for slot, pool in zip((8, 9), grading.analysis.pools, strict=True):
        groups = [table[ids[:, slot] == name, slot] for name in set(ids[:, slot])]
        assert pool.p_value == pytest.approx(stats.f_oneway(*groups).pvalue, rel=1e-6, abs=0)


def test_the_page_needs_no_connection_and_shows_the_flags(sat):
    page = (sat[0].folder / "report.html").read_text(encoding="utf-8")
    assert page.count('<img src="data:image/svg+xml') == 2
    assert "http" not in page and "<script src" not in page
    assert "The key of #4 (own/q3) may be wrong" in page
    assert "A pool is unequal" in page


def test_a_misconception_is_counted_among_those_who_were_offered_it(tmp_path):
    papers = alike(choice(mistakes={"A": "scale"}))
    papers[2] = alike(choice())[2]
    (held,) = Class(tmp_path, papers).grade("code,Q1\n{0},A\n{1},B\n{2},A\n").analysis.misconceptions
    assert (held.name, held.why, held.count, held.offered) == ("scale", "The reason for scale.", 1, 2)


def test_items_are_analysed_before_the_open_ones_are_marked(tmp_path):
    analysis = Class(tmp_path, alike(choice(), written())).grade("code,Q1\n{0},B\n{1},A\n").analysis
    assert (analysis.provisional, analysis.percents, analysis.alpha) == (True, (), None)
    assert [(item.name, item.difficulty, item.discrimination) for item in analysis.items] == [
        ("Q1", 0.5, None)
    ]


def test_a_statement_is_quoted_as_believed_or_missed(tmp_path):
    def judged(key, text):
        return replace(true_false(key, statements="99"), text=text)

    items = multi("AC", statements="1234"), judged("A", "Water is wet."), judged("B", "Ice is hot.")
    grading = Class(tmp_path, alike(*items)).grade("code,Q1,Q2,Q3\n{0},AB,F,T\n{1},AC,T,F\n")
    assert {each.why: (each.name, each.count, each.offered) for each in grading.analysis.misconceptions} == {
        "**Believed to be a right answer:**\n\noption B": ("believed statement 2", 1, 2),
        "**Missed, though a right answer:**\n\noption C": ("missed statement 3", 1, 2),
        "**Missed, though true:**\n\nWater is wet.": ("missed statement 9", 1, 2),
        "**Believed, though false:**\n\nIce is hot.": ("believed statement 9", 1, 2),
    }


def test_a_statement_whose_truth_is_drawn_is_counted_each_way_by_itself(tmp_path):
    papers = alike(multi("A", statements="1234"))
    papers[1:] = alike(multi("AB", statements="1234"))[1:]
    held = Class(tmp_path, papers).grade("code,Q1\n{0},AB\n{1},A\n{2},AB\n").analysis.misconceptions
    assert {each.name: (each.count, each.offered) for each in held} == {
        "believed statement 2": (1, 1),
        "missed statement 2": (1, 2),
    }
