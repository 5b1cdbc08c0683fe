"""Questions unlike those of the bank, as a newcomer writes them."""

import pytest
from support.commands import problems_of
from support.questions import with_text

from examgen import generate, solve


def questions_of(write, text, n=20):
    return [paper.questions[0] for paper in generate(write(with_text(text)), n=n, seed=1).variants]


def parts_of(write, text, n=20):
    return [question.parts[0] for question in questions_of(write, text, n)]


def keys_of(part):
    return [option.text for option in part.options if option.correct]


def statements(*pairs):
    return "options:\n" + "".join(f"  - {{text: {text}, correct: {truth}}}\n" for text, truth in pairs)


@pytest.mark.parametrize("answer", ["0.1^n", "exp(n + 5)", "2^(n + 40) - 1"])
def test_tiny_and_huge_answers_are_not_taken_for_counts(write, answer):
    text = f"draw:\n  n: integer(20, 30)\nanswer: {answer}\n"
    for part in parts_of(write, text):
        (key,) = (option for option in part.options if option.correct)
        assert key.value == pytest.approx(part.answer, rel=0.01, abs=0)
        assert len({len(option.text) for option in part.options}) <= 2
    for part in parts_of(write, text + "type: numeric"):
        assert part.tolerance == pytest.approx(part.answer / 100, rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("0.1 + 0.2 - 0.3", 0),
        ("sum([0.1, 0.2, -0.3])", 0),
        ("mean([0.1, 0.2, -0.3])", 0),
        ("dot([0.1, 0.2, -0.3], [1, 1, 1])", 0),
        ("array([0.1, 1]) + 0.2 - 0.3", [0, pytest.approx(0.9)]),
        ("1e-20 - 3e-20 < 0", True),
        ("[0.3 // 0.1, 0.3 % 0.1, -7 // 2, -7 % 2]", [3, 0, -4, 1]),
        ("10 * sorted([2, 1])", [10, 20]),
        ("[0] * 2 + [1]", [0, 0, 1]),
        ("[2²³, 2⁻¹]", [8388608, 0.5]),
        ("[binomial_pmf(1.5, 3, 0.5), poisson_pmf(2.5, 1)]", [0, 0]),
    ],
)
def test_arithmetic_gives_what_a_student_gets(write, expression, value):
    assert solve(write(f'answer: "{expression}"')).answer == value


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("$2 << n >>$", r"$2 \cdot 12$"),
        ("$2<< 1/3 >>$", r"$2 \cdot \frac{1}{3}$"),
        (r"$w_{1<< n >>} \log_2 << n >>$", r"$w_{112} \log_2 12$"),
        (r"$\frac<< n >><< n >>$", r"$\frac{12}{12}$"),
        (r"$\begin{pmatrix} << -n >> \end{pmatrix}$", r"$\begin{pmatrix} {-12} \end{pmatrix}$"),
        (r"$x ≤ << -n >>$", "$x ≤ -12$"),
        (r"\(x^<< n >>\) \[1\] `\(x\)` \[y = 2\]", r"$x^{12}$ \[1\] `\(x\)` $$y = 2$$"),
        ("<< 123456789.123 >> << 0.123456789012 >>", "123456789.123 0.123456789012"),
        ("$10 (n=5) and $x^<< n >>$", "$10 (n=5) and $x^{12}$"),
        ("<% raw %>`1 << 3`<% endraw %>", "`1 << 3`"),
    ],
)
def test_values_print_as_they_are_solved(write, text, printed):
    assert solve(write(f"given: {{n: 12}}\nanswer: n\ntext: |\n  {text}")).question.text == printed


def test_a_draw_that_cannot_be_printed_is_drawn_again(write):
    draws = "draw:\n  a: integer(1, 3)\n  b: integer(1, 3)\nanswer: a * b\n"
    for extra in ("", "versions: 3\n"):
        for part in parts_of(write, draws + extra + "options: ['<< a * b >>', '<< a + b >>']", 60):
            assert len({option.value for option in part.options}) == 2
    for question in questions_of(write, draws + "solution: << 1 / (a - b) >>"):
        assert question.given["a"] != question.given["b"]


def test_statements_that_are_one_number_are_refused(write):
    text = statements(("0.5", "true"), ("1/2", "false"))
    assert "read the same" in problems_of(parts_of, write, text)[0][1]


def test_none_of_the_above_stays_last_and_is_not_a_false_statement_to_find(write):
    text = statements(("None of the above", "false"), ("a", "true"), ("b", "true"), ("c", "false"))
    for part in parts_of(write, "find: false\n" + text):
        assert (keys_of(part), part.options[-1].text) == (["c"], "None of the above")


def test_all_of_the_above_is_the_key_only_over_true_statements(write):
    for part in parts_of(write, statements(("a", "true"), ("b", "true"), ("All of the above", "true"))):
        assert (len(part.options), part.key) == (3, "C")
    text = statements(("a", "true"), ("b", "false"), ("All of the above", "true"))
    assert "do not agree" in problems_of(parts_of, write, text)[0][1]


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("answer: 2.9\noptions: [1, 2, None of these]", "C"),
        ("answer: 2.004\noptions: [1, 2, None of these]", "B"),
        ("answer: [1/3, 2]\noptions: ['(2, 0.33)', '$(0.33, 2)$']", "B"),
        ("answer: New York\noptions: [Rome, New York]", "B"),
        ("type: true-false\ntext: It is.\nanswer: no", "B"),
    ],
)
def test_the_right_listed_option(write, text, option):
    assert solve(write(text)).option == option


def test_decoys_of_an_ordering_are_orderings(write):
    for part in parts_of(write, "draw:\n  x: integer(1, 19, size=4, distinct=True)\nanswer: argsort(x)"):
        assert all(sorted(option.literal) == [0, 1, 2, 3] for option in part.options)


def test_decoys_of_a_vector_are_as_round_as_the_key(write):
    for part in parts_of(write, "draw:\n  x: integer(1, 19, size=2)\nanswer: x / 4"):
        assert all(entry * 4 % 1 == 0 for option in part.options for entry in option.literal)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("given:\n  x: [1,000, 2000]\nanswer: x", "decimal commas"),
        ("text: Sample # 3 is red.\nanswer: 1", "cuts the text short"),
        ("given: {x: sqrt(2)}\nanswer: 2 * x", "under `steps`"),
        ("given: {x: [[1, 2], [3]]}\nanswer: sum(x)", "rows differ in length"),
        ("answer: inv(eye(900))", "at most 200 rows"),
        ("answer: round(ones(900000))", "at most 200,000 entries"),
        pytest.param("answer: 1\ntext: $" + "{" * 20000 + "}" * 20000 + "$", "levels deep", id="deep"),
        ("answer: ones(50)\noptions: 5", "too long to print"),
    ],
)
def test_refusals_name_the_cause(write, text, cause):
    assert cause in problems_of(solve, write(text))[0][1]


def test_an_empty_label_in_a_data_file_is_no_class(write):
    write("x,label\n1,A\n2,\n3,B\n", "data.csv")
    question = write("given:\n  y: {csv: data.csv, column: label}\nanswer: len(unique(y))")
    assert "empty in data row 2" in problems_of(solve, question)[0][1]


def test_an_empty_seed_and_grades_as_shares_are_refused(write):
    assert "seed is empty" in problems_of(generate, "gda/identity-covariance", seed="")[0][1]
    exam = write("scoring:\n  grades: {A: 0.85, F: 0}\nquestions: [gda/identity-covariance]")
    assert "percentages" in problems_of(generate, exam)[0][1]


def test_a_windows_path_draws_the_same_numbers(write):
    write("draw:\n  n: integer(1, 9999)\ntext: << n >>\nanswer: n", "own/a.yaml")
    exams = [generate(write(f"questions: ['own{sign}a.yaml']"), seed=1) for sign in "/\\"]
    assert exams[0].variants == exams[1].variants


@pytest.mark.parametrize(
    "text",
    [
        statements(("a", "true"), ("b", "false"), ("c", "false")) + "  - {text: None of the above}",
        "draw:\n  n: choice(['A', 'B', 'C'])\nanswer: n\nnone_of_the_above: true",
    ],
)
def test_the_length_of_the_list_does_not_betray_none_of_the_above(write, text):
    parts = parts_of(write, text, 150)
    assert {len(part.options) for part in parts} == {3}
    assert 30 < sum(part.key == "C" for part in parts) < 70


def test_none_of_the_above_is_never_one_key_of_several(write):
    text = statements(("a", "true"), ("b", "false"), ("None of the above", "true"))
    assert {tuple(keys_of(part)) for part in parts_of(write, "type: multi\n" + text)} == {
        ("None of the above",)
    }


def test_decoys_of_a_distribution_are_as_round_as_the_key(write):
    for part in parts_of(write, "draw:\n  p: probabilities(3)\nanswer: p"):
        for option in part.options:
            assert sum(option.literal) == pytest.approx(1)
            assert all(p >= 0 and round(p, 1) == p for p in option.literal)


def test_a_paper_takes_no_option_that_is_cut_far_short(write):
    assert "no option equals" in problems_of(parts_of, write, "answer: 2.9\noptions: [1, 2, 5]")[0][1]
