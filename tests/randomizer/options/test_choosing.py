from collections import Counter
from decimal import Decimal
from itertools import combinations

import pytest
from support.commands import problems_of
from support.guesser import best_blind_rule
from support.questions import with_text

from examgen import generate

SLIPS = """
mistakes:
  one-more: {why: x, instead: {a: a + 1}}
  one-less: {why: y, instead: {b: b - 1}}
  harmless: {why: z, instead: {a: a + 0}}
"""


def parts_of(write, text, n=300):
    return [paper.parts[0] for paper in generate(write(with_text(text)), n=n, seed=1).variants]


def drawn(answer, a="integer(3, 30)", b="integer(3, 12)"):
    return f"draw:\n  a: {a}\n  b: {b}\nanswer: {answer}{SLIPS}"


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        (drawn("a + b"), 0, None),
        (drawn("10 * a * b"), 0, None),
        (drawn("a / b"), 0, None),
        (drawn("a / (a + b)"), 0, 1),
        (drawn("a * b", a="uniform(-3, 3, decimals=1)"), None, None),
        (drawn("a * exp(-b - 8)"), 0, 1),
        (drawn("a / b / 30") + "range: [0, 0.5]\nsignificant: 2", 0, 0.5),
    ],
)
def test_numeric_options_are_possible_distinct_and_unguessable(write, text, low, high):
    parts = parts_of(write, text)
    whole = all(isinstance(part.answer, int) for part in parts)
    for part in parts:
        values = [option.value for option in part.options]
        assert len(values) == 5
        assert min(part.options, key=lambda option: abs(option.value - part.answer)).label == part.key
        assert (low is None or low <= min(values)) and (high is None or max(values) <= high)
        assert all("harmless" not in option.mistakes for option in part.options)
        for one, other in combinations(map(Decimal, map(str, values)), 2):
            assert one != other
            assert one % 1 == 0 if whole else abs(one - other) >= Decimal("0.02") * max(abs(one), abs(other))
    assert best_blind_rule(parts)[1] <= 0.35


def test_a_named_option_is_what_its_mistakes_give(write):
    exam = generate(write(with_text(drawn("a * b"))), n=100, seed=1)
    named = 0
    for (question,) in (paper.questions for paper in exam.variants):
        for option in (each for each in question.parts[0].options if each.mistakes):
            a = question.given["a"] + ("one-more" in option.mistakes)
            b = question.given["b"] - ("one-less" in option.mistakes)
            assert option.value == a * b
            assert set(option.mistakes) <= question.mistakes.keys()
            named += 1
    assert named > 100


def test_none_of_the_above_is_last_and_the_key_its_share(write):
    parts = parts_of(write, drawn("a / b") + "none_of_the_above: true", n=400)
    assert {part.options[-1].text for part in parts} == {"None of the above"}
    assert 0.14 < sum(part.key == "E" for part in parts) / 400 < 0.26
    for part in parts:
        offered = any(option.value == pytest.approx(part.answer, rel=0.01) for option in part.options[:-1])
        assert offered == (part.key != "E")


def test_does_not_exist_is_also_offered_where_it_is_wrong(write):
    parts = parts_of(write, drawn("None if b < 5 else a / b"), n=60)
    assert {part.options[-1].text for part in parts} == {"Does not exist"}
    assert {(part.answer is None, part.key == "E") for part in parts} == {(True, True), (False, False)}


def test_a_vector_key_is_not_the_option_most_like_the_others(write):
    hits = 0
    for part in parts_of(write, drawn("'[a, b, 2 * a + b]'")):
        vectors = [option.literal for option in part.options]
        assert len(set(map(tuple, vectors))) == 5
        assert [option.literal for option in part.options if option.correct] == [part.answer]
        shared = [sum(x == y for other in vectors for x, y in zip(v, other, strict=True)) for v in vectors]
        hits += (shared[vectors.index(part.answer)] == max(shared)) / shared.count(max(shared))
    assert hits / 300 < 0.3


def test_formula_options_are_never_equal(write):
    import sympy

    text = drawn("formula('(x + 1)^2 * a / b', a=a, b=b)")
    for part in parts_of(write, text, n=8):
        formulas = [sympy.sympify(option.literal) for option in part.options]
        assert all(sympy.expand(one - other) != 0 for one, other in combinations(formulas, 2))


def test_labels(write):
    parts = parts_of(write, "given: {y: [No, Yes, a_b]}\ndraw:\n  i: integer(0, 2)\nanswer: y[i]", n=20)
    for part in parts:
        assert {option.literal for option in part.options} == {"No", "Yes", "a_b"}
        assert [option.literal for option in part.options if option.correct] == [part.answer]


def test_listed_options_are_shuffled_and_printed_as_typed(write):
    parts = parts_of(write, "answer: 2/3\noptions: [0.50, 0.67, 1/4, None of the above]", n=30)
    assert {part.key for part in parts} == {"A", "B", "C"}
    assert {option.text for option in parts[0].options} == {
        "$0.50$",
        "$0.67$",
        r"$\frac{1}{4}$",
        "None of the above",
    }


@pytest.mark.parametrize(("options", "words"), [("[1, 2]", "no option"), ("[0.33, 0.333]", "both equal")])
def test_a_paper_needs_exactly_one_right_option(write, options, words):
    assert words in problems_of(parts_of, write, f"answer: 1/3\noptions: {options}")[0][1]


POOL = "options:\n" + "".join(
    f"  - {{text: {kind}{n}, correct: {kind == 't'}, about: pair{n}, why: because}}\n"
    for n in range(8)
    for kind in "tf"
)


@pytest.mark.parametrize(("find", "kind"), [("true", "t"), ("false", "f")])
def test_a_pool_gives_one_key_and_no_statement_with_its_opposite(write, find, kind):
    parts = parts_of(write, f"find: {find}\n{POOL}", n=50)
    for part in parts:
        assert [option.correct for option in part.options] == [o.text[0] == kind for o in part.options]
        assert len(part.key) == 1
        assert len({option.text[1] for option in part.options}) == 5
    assert len({frozenset(option.text for option in part.options) for part in parts}) > 40


def test_multi_and_true_false(write):
    keys = Counter(len(part.key) for part in parts_of(write, f"type: multi\n{POOL}"))
    assert set(keys) == {1, 2, 3, 4, 5}
    parts = parts_of(write, f"type: true-false\n{POOL}")
    assert all(part.answer == part.text.startswith("> t") == (part.key == "A") for part in parts)
    assert 0.4 < sum(part.answer for part in parts) / 300 < 0.6


def test_a_last_statement_without_a_truth_value_is_the_key_its_share(write):
    parts = parts_of(write, POOL + "  - {text: None of these., last: true}")
    assert all(len(part.key) == 1 and part.options[-1].last for part in parts)
    assert 0.13 < sum(part.key == "E" for part in parts) / 300 < 0.27


def test_truth_may_depend_on_the_draw(write):
    file = write("""
        draw:
          a: integer(1, 4)
        text: The number is << a >>.
        options:
          - {text: small, correct: a < 3}
          - {text: large, correct: a >= 3}
    """)
    for (question,) in (paper.questions for paper in generate(file, n=20, seed=1).variants):
        (key,) = (option.text for option in question.parts[0].options if option.correct)
        assert key == ("small" if question.given["a"] < 3 else "large")


@pytest.mark.parametrize(
    ("keys", "tolerance"),
    [
        ("answer: 45.8\ntolerance: 0.2", 0.2),
        ("answer: -2.5", 0.025),
        ("answer: 300", 0),
        ("answer: 0.123\ndecimals: 2", 0.005),
    ],
)
def test_tolerances(write, keys, tolerance):
    assert parts_of(write, f"type: numeric\n{keys}", n=1)[0].tolerance == tolerance


def test_the_printed_key_lies_within_its_own_tolerance(write):
    (part,) = parts_of(write, "type: numeric\nanswer: 1000 / 7\ntolerance: 0.001", n=1)
    assert part.answer_text == "$142.8571$"


def test_an_option_is_not_blamed_on_a_mistake_that_another_wipes_out(write):
    text = drawn("pair") + "  lost: {why: w, instead: {pair: '[b + 2, b]'}}\nsteps:\n  pair: '[a, b]'"
    named = {option.mistakes for part in parts_of(write, text, n=40) for option in part.options}
    assert ("lost",) in named
    assert not any({"lost", "one-more"} <= set(mistakes) for mistakes in named)


@pytest.mark.parametrize("rare", [1, 2, 3])
def test_a_rare_label_is_offered_also_where_it_is_wrong(write, rare):
    text = f"draw:\n  a: integer(1, 60)\nanswer: |\n  'rare' if a == {rare} else 'odd' if a % 2 else 'even'"
    for part in parts_of(write, text, n=5):
        assert {option.literal for option in part.options} == {"rare", "odd", "even"}
