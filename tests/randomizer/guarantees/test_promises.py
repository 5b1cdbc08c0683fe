"""What `make` guarantees of every paper, over the bank and over generated questions."""

import math
import random
import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from support.commands import ROOT, problems_of

import examgen
from examgen import generate, solve
from examgen.questions.loading import load_question
from examgen.randomizer.rekey import rekey
from examgen.randomizer.writer import Writer
from examgen.render.shared.wording import Wording

BANK = ROOT / "question_bank"
NUMERIC = sorted(
    path for path in BANK.glob("*/*.yaml") if "type: numeric" in path.read_text(encoding="utf-8")
)


def questions_of(path, n=20, seed=1):
    return [paper.questions[0] for paper in generate(path, n=n, seed=seed).variants]


def numeric(write, keys, text, answer):
    return write(f"type: numeric\n{keys}\ntext: |\n  {text}\nanswer: {answer}\n")


def numbers_in(text):
    return [Fraction(each) for each in re.findall(r"-?\d+(?:\.\d+)?", text.replace("−", "-"))]


def as_instructed(value, hint):
    """The least precise number that the item's instruction allows."""
    number = Decimal(repr(float(value)))
    if found := re.search(r"Give at least (\d+) significant", hint):
        power = number.adjusted() + 1 - int(found[1])
    elif found := re.search(r"Round to (\d+) or more decimal", hint):
        power = -int(found[1])
    else:
        assert "exact" in hint
        return float(number)
    return float(number.quantize(Decimal(1).scaleb(power), ROUND_HALF_UP))


def is_right(number, part):
    return abs(number - part.answer) <= part.tolerance + 1e-12 * abs(part.answer)


def assert_instruction_is_enough(exam):
    wording = Wording(exam.settings)
    parts = [part for paper in exam.variants for part in paper.parts if part.type == "numeric"]
    assert parts
    for part in parts:
        hint = wording.hint(part)
        escapes = {}
        for box in part.boxes or [part]:
            assert is_right(as_instructed(box.answer, hint), box)
            for each in box.wrong_answers:
                escapes.setdefault(each.mistake, []).append(is_right(as_instructed(each.value, hint), box))
        assert not any(map(all, escapes.values()))


@pytest.mark.parametrize("path", NUMERIC, ids=lambda path: path.stem)
def test_in_the_bank_the_instruction_is_enough_and_mistakes_are_wrong(path):
    assert_instruction_is_enough(generate(path, n=4, seed=1))


@pytest.mark.parametrize("seed", range(40))
def test_the_instruction_is_enough_at_any_size_and_tolerance(write, seed):
    pick = random.Random(seed).choice
    size = pick(["1e-7", "0.01", "1", "1000", "10^7"])
    setting = pick(["", "decimals: 2", "significant: 2", "tolerance: 0.001", "tolerance: 0.002%"])
    answer = pick([f"{size} * a / 7", f"-{size} * sqrt(a)", "comb(a, 5)"])
    path = numeric(write, f"draw: {{a: 'integer(11, 60)'}}\n{setting}", "<< a >>", answer)
    assert_instruction_is_enough(generate(path, n=5, seed=seed))


@pytest.mark.parametrize(
    ("keys", "answer", "hint"),
    [
        ("", "comb(20, 5)", "Give the exact value."),
        ("", "1 / 3", "Give at least 4 significant digits."),
        ("tolerance: 0.001", "458.123 / 10", "Give at least 5 significant digits."),
        ("decimals: 2", "1 / 3", "Round to 2 or more decimal places."),
    ],
)
def test_each_item_says_its_precision_in_every_format(write, tmp_path, keys, answer, hint):
    out = tmp_path / "out"
    formats = ["html", "md", "tex", "moodle"]
    examgen.make(numeric(write, keys, "How much?", answer), out=out, formats=formats, seed=1)
    for pattern in ("handout/**/*.html", "handout/**/*.md", "handout/**/*.tex", "staff/moodle.xml"):
        texts = [file.read_text(encoding="utf-8") for file in out.glob(pattern)]
        assert any(hint[:-1] in text for text in texts), pattern


def test_no_tolerance_is_refused_for_an_endless_decimal(write):
    path = numeric(write, "tolerance: 0", "A third?", "1 / 3")
    assert "no decimal number" in problems_of(generate, path)[0][1]


def test_an_item_asks_for_more_digits_where_four_miss_the_key(write):
    # To four digits the roots are 100.0 and 100.0, and to six 100.005 and 100.000.
    path = numeric(write, "steps: {a: sqrt(10001), b: sqrt(10000)}", "The difference?", "a - b")
    exam = generate(path, seed=1)
    assert "Keep at least 6 significant digits" in Wording(exam.settings).hint(exam.variants[0].parts[0])


DECIMALS = "draw: {x: 'uniform(0.1, 0.9, size=3, decimals=1)', k: 'integer(1, 4)'}"


@pytest.mark.parametrize(
    "answer",
    [
        "eigenvalues(outer(x, x))[2]",
        "det(outer(x, x))",
        "corr([-x[0], 0, x[0]], [x[1], x[2] + 1, x[1]])",
        "-10^9 * sin(k * pi)",
        "cos(k * pi + pi / 2)",
        "1000 + x[0] + 0.01 - (1000 + x[0]) - 0.01",
        "log(sigmoid(x[0]) + sigmoid(-x[0]))",
        "std([x[0] * 3, x[0] + x[0] + x[0], x[0] / (1 / 3)])",
    ],
)
def test_zero_is_zero(write, answer):
    path = numeric(write, DECIMALS, "<< x >> << k >>", answer)
    assert {repr(float(question.parts[0].answer)) for question in questions_of(path)} == {"0.0"}
    assert solve(path, seed=2).answer == 0


def test_options_round_zero_are_ordinary_numbers_on_both_sides(write):
    path = write("draw: {k: 'integer(1, 4)'}\ntext: << k >>\nanswer: -3 * sin(k * pi)")
    options = [option for question in questions_of(path) for option in question.parts[0].options]
    assert {option.value for option in options if option.correct} == {0}
    assert all(abs(option.value) >= 1 for option in options if not option.correct)
    assert min(option.value for option in options) < 0 < max(option.value for option in options)


def test_a_tiny_answer_stays(write):
    for question in questions_of(
        numeric(write, "draw: {p: 'uniform(0.1, 0.2, size=25)'}", "<< p >>", "prod(p)")
    ):
        likelihood = float(math.prod(numbers_in(question.text)))
        assert question.parts[0].answer == pytest.approx(likelihood, rel=1e-9, abs=0)


def variance(n, tolerance=""):
    return (
        f"draw: {{n: '{n}'}}\nsteps: {{v: 700 / (n - 1)}}\n{tolerance}\n"
        "mistakes: {by-n: {why: Divided by n., instead: {v: 700 / n}}}"
    )


@pytest.mark.parametrize(
    "keys",
    [
        variance("integer(150, 400)"),
        variance("integer(4000, 9000)"),
        variance("integer(10, 200)", "tolerance: 2%"),
        variance("integer(10, 900)", "decimals: 2"),
        variance("integer(150, 400)", "versions: 3"),
    ],
)
def test_a_named_mistake_is_wrong(write, keys):
    exam = generate(numeric(write, keys, "<< n >>", "v"), n=20, seed=1)
    assert_instruction_is_enough(exam)
    for (question,) in (paper.questions for paper in exam.variants):
        assert not is_right(700 / numbers_in(question.text)[0], question.parts[0])


def test_a_mistake_within_the_authors_tolerance_is_refused(write):
    keys = variance("", "tolerance: 2%").replace("draw: {n: ''}", "given: {n: 300}")
    assert "'by-n'" in problems_of(generate, numeric(write, keys, "<< n >>", "v"))[0][1]


def test_a_mistake_never_prints_as_the_right_option(write):
    for question in questions_of(write(variance("integer(150, 900)") + "\ntext: << n >>\nanswer: v")):
        (key,) = (option for option in question.parts[0].options if option.correct)
        decimals = len(key.text.strip("$").partition(".")[2])
        assert round(700 / question.given["n"], decimals) != key.value


def test_a_repair_accepts_the_precision_that_was_printed(write):
    (printed,) = questions_of(numeric(write, "", "How many?", "15504 / 7"), n=1)
    repaired = load_question(numeric(write, "", "How many?", "15504"))
    assert is_right(15500, rekey(repaired, printed, Writer()).parts[0])


@pytest.mark.parametrize(
    ("draw", "text", "scale"),
    [
        ("uniform(1, 2, decimals=3)", "<< fixed(x, 1) >>", 1),
        ("uniform(1, 2, decimals=3)", "$<< x | sig(2) >>$", 1),
        ("uniform(1, 2, decimals=3)", "<< x | round(1) >>", 1),
        ("uniform(1, 2, decimals=3)", "<< round(x, 1) >>", 1),
        ("uniform(0.02, 0.2, decimals=4)", "<< percent(x, 0) >>", 100),
        ("uniform(0.02, 0.2, decimals=4)", "<< fixed(100 * x, 0) >>", 100),
        ("sqrt(integer(1000, 9000))", "<< x >>", 1),
        ("integer(1000, 9999, size=2)", "<< sig(x, 2) >>", 1),
        ("normal(size=[2, 2], decimals=3)", "$<< fixed(x, 1) >>$", 1),
        ("normal(size=3, decimals=3)", "<< table({'x': x}, decimals=1) >>", 1),
        ("normal(size=3, decimals=3)", "<% for v in x %><< fixed(v, 1) >> <% endfor %>", 1),
    ],
)
@pytest.mark.parametrize("keys", ["", "versions: 3"])
def test_what_is_printed_is_what_is_solved(write, draw, text, scale, keys):
    path = numeric(write, f"draw: {{x: '{draw}'}}\n{keys}", text, "sum(array([x])^2)")
    questions = questions_of(path, n=8)
    for question in questions:
        expected = sum((number / scale) ** 2 for number in numbers_in(question.text))
        assert question.parts[0].answer == pytest.approx(float(expected), rel=1e-12)
    if not keys:
        assert solve(path, seed=1).answer == questions[0].parts[0].answer


def test_a_figures_rounded_weights_are_what_is_solved(write):
    keys = "draw: {w: 'sqrt(integer(1000, 1100, size=[1, 2], distinct=True))'}"
    exam = generate(
        numeric(write, keys, "<< network_diagram(weights=[w]) >>", "w[0][0] - w[0][1]"), n=8, seed=1
    )
    for (question,) in (paper.questions for paper in exam.variants):
        first, second = (round(weight, 2) for weight in question.given["w"][0])
        assert question.parts[0].answer == pytest.approx(first - second, rel=1e-9)


def test_a_step_that_is_printed_rounded_leads_to_the_key(write):
    path = numeric(write, "draw: {a: 'integer(1, 40)'}\nsteps: {s: a / 7}", "<< fixed(s, 1) >>", "s^2")
    assert all(is_right(numbers_in(each.text)[0] ** 2, each.parts[0]) for each in questions_of(path))


@pytest.mark.parametrize(
    ("keys", "text", "answer", "words"),
    [
        ("draw: {a: 'integer(2, 50)', b: 'integer(2, 50)'}", "<< a >> times << a >>", "a * b", "'b'"),
        ("draw: {x: 'integer(1, 50, size=4)'}", "<< x[0] >> << x[1] >> << x[3] >>", "sum(x)", "'x'"),
        ("draw: {x: 'integer(1, 50, size=[3, 3])'}", "<< x[0] >> << x[2] >>", "sum(x)", "'x'"),
        ("draw: {a: 'uniform(1, 20)'}", "<< a | int >>", "a^2", "'a'"),
        ("draw: {a: 'uniform(500, 900)', b: 'uniform(0, 1)'}\ntolerance: 0.01", "<< a >>", "a + b", "'b'"),
        ("given: {a: 1.974}", "<< fixed(a, 1) >>", "a^2", "prints 'a' rounded"),
    ],
)
def test_a_key_that_does_not_follow_from_the_print_is_refused(write, keys, text, answer, words):
    assert words in problems_of(generate, numeric(write, keys, text, answer))[0][1]


@pytest.mark.parametrize(
    ("draw", "text", "answer", "by_hand"),
    [
        (
            "{k: 'choice([0, 1])', a: 'integer(2, 50)'}",
            "<% if k %>Double<% else %>Triple<% endif %> << a >>",
            "a * (2 if k else 3)",
            lambda text: numbers_in(text)[0] * (2 if "Double" in text else 3),
        ),
        ("{mu: 'integer(1, 9)', x: 'normal(mu, size=4)'}", "<< x >>", "sum(x)", lambda t: sum(numbers_in(t))),
        ("{x: 'normal(size=4)'}", "<< sum(x) >>", "mean(x)", lambda text: numbers_in(text)[0] / 4),
        (
            "{x: 'uniform(1, 2, size=2, decimals=3)'}",
            "<< x[0] >> << x[1] >>, about << fixed(x, 0) >>",
            "sum(x)",
            lambda text: sum(numbers_in(text)[:2]),
        ),
    ],
)
def test_a_hidden_draw_that_the_key_does_not_need_is_allowed(write, draw, text, answer, by_hand):
    questions = questions_of(numeric(write, f"draw: {draw}", text, answer))
    assert len({question.text for question in questions}) > 10
    for question in questions:
        assert question.parts[0].answer == pytest.approx(float(by_hand(question.text)))


def test_a_claim_may_be_printed_rounded(write):
    text = """\
    type: true-false
    draw: {a: 'integer(9, 40)', claim: 'choice([a / 43, a / 33])'}
    text: << a >>/43 is about << fixed(claim, 2) >>.
    answer: claim == a / 43
    """
    questions = questions_of(write(text))
    assert {question.parts[0].answer for question in questions} == {True, False}
    for question in questions:
        a, _, claim = numbers_in(question.text)
        assert question.parts[0].answer == (abs(a / 43 - claim) < 0.01)


def test_a_draw_without_room_for_options_is_drawn_again(write):
    text = "draw: {n: 'integer(2, 8)'}\ntext: << n >>\nanswer: n - 1\nrange: [0, n]"
    assert {question.given["n"] for question in questions_of(write(text), n=60)} == {4, 5, 6, 7, 8}


def test_a_failed_draw_names_its_seed(write):
    path = write("draw: {n: 'integer(2, 8)'}\ntext: << n >>\nanswer: n\nrange: [0, 1]")
    with pytest.raises(examgen.ExamgenError) as failure:
        generate(path)
    (seed,) = re.findall(r"--seed (\w+)", str(failure.value))
    with pytest.raises(examgen.ExamgenError) as again:
        generate(path, seed=seed)
    assert str(again.value) == str(failure.value)
