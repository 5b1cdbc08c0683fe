import pytest
from support.commands import problems_of

from examgen import generate, solve
from examgen.errors import ExamgenError
from examgen.questions.loading import load_question


def test_all_problems_come_at_once_with_their_lines(write):
    file = write("""
        titel: Waits
        solver: gamma-exponential
        given:
          prior_shape: 4
          prior_rate: 2
          times: [1, 2]
          multiplier: [1, 2]
        steps:
          double: 2 * mena
        text: It is << tmes >>.
        answer: double
    """)
    found = problems_of(solve, file)
    assert [line for line, _ in found] == [1, 7, 9, 10]
    for (_, message), meant in zip(found, ["title", "multipliers", "mean", "times"], strict=True):
        assert f"Did you mean '{meant}'?" in message


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "empty"),
        ("solver: gamma-exponental", 1, "Did you mean 'gamma-exponential'"),
        ("solver: lwlr\ngiven: {x: [1, 2], y: [1, 2], query: 1}", 1, "needs 'tau'"),
        ("solver: lwlr\ngiven:\n  x: [1, 2]\n  y: [1, 2]\n  query: 1\n  tau: -1", 6, "'tau'"),
        ("given:\n  a: 0,5\nanswer: a", 2, "decimal point"),
        ("given: {a: 1}\ndraw:\n  a: integer(1, 2)\nanswer: a", 3, "defined twice"),
        ("draw:\n  a: b\n  b: integer(1, 2)\nanswer: a", 2, "no value yet"),
        ("steps:\n  a: b\n  b: a\nanswer: a", 2, "depend on each other"),
        ("steps:\n  a: integer(1, 2)\nanswer: a", 2, "random"),
        ("given: {a: 0}\nsteps:\n  b: 1 / a\nanswer: b", 3, "divides by zero"),
        ("given: {a: -1}\nsteps:\n  b: sqrt(a)\nanswer: b", 3, "NaN"),
        ("given: {a: 0}\nanswer: log(a)", 2, "finite"),
        ("given: {a: [1, 1]}\nanswer: argmax(a)", 2, "tie"),
        ("draw:\n  a: integer(1, 5)\nrequire:\n  - a > 1\n  - a > 7\nanswer: a", 5, "`a > 7` never held"),
        ("answer: 1\nmistakes:\n  m:\n    why: x\n    instead: {s: 2}", 5, "no step 's'"),
        ("answer: 1\ntolerance: 1%", 2, "no meaning"),
        ("answer: 1\ntype: numerical", 2, "'numeric'"),
        ("answer: 1\noptions:\n  - 0.5\n  - 1/2", 2, "equal"),
        ("options:\n  - {text: a, correct: true}\n  - {text: b, corect: false}", 3, "Did you mean 'correct'"),
        ("answer: 1\ntext: |\n  Fine $x$.\n  Bad $\\fracc{1}{2}$.", 4, "LaTeX"),
        ("text: x", 1, "no 'answer'"),
    ],
)
def test_problems(write, text, line, words):
    found = problems_of(solve, write(text))
    assert any(at == line and words in message for at, message in found), found


def test_a_paper_needs_text(write):
    assert "no text" in problems_of(generate, write("answer: 1"))[0][1]


def test_data_comes_from_a_csv_file(write):
    write("h;w;label\n1,5;2;a\n2,5;4;b\n", "data/points.csv")
    file = write("""
        given:
          X: {csv: data/points.csv, except: [label]}
          y: {csv: data/points.csv, column: label}
        answer: sum(X[y == 'b'])
    """)
    assert solve(file).answer == 6.5


@pytest.mark.parametrize("name", ["../secret.csv", "{root}/secret.csv", "link.csv"])
def test_nothing_outside_the_folder_is_read(write, tmp_path, name):
    secret = write("a\n1\n", "secret.csv")
    file = write(f"given:\n  a: {{csv: '{name.format(root=tmp_path)}'}}\nanswer: a", "bank/q.yaml")
    (file.parent / "link.csv").symlink_to(secret)
    ((line, message),) = problems_of(solve, file)
    assert line == 2
    assert "outside" in message


def test_every_unfit_input_is_reported(write):
    file = write("solver: lwlr\ngiven:\n  x: [1, a]\n  y: [1, 2]\n  query: 1\n  tau: 0")
    assert sorted(line for line, _ in problems_of(solve, file)) == [3, 6]


def test_an_overflow_is_not_taken_for_rounding_noise(write):
    file = write("solver: forward-prop\ngiven: {weights: [[[1e200]]], x: [1e200], activations: linear}")
    assert "too large" in problems_of(solve, file)[0][1]


def test_text_takes_slices_as_steps_do(write):
    text = "<< R[:, 0] >> << R[1, ::-1] >> << R[:n][0] >> << 'abc'[1:] >>"
    file = write(f"given: {{R: [[1, 2], [3, 4]], n: 1}}\ntext: {text}\nanswer: n")
    assert solve(file).question.text == "$(1, 3)$ $(4, 3)$ $(1, 2)$ bc"


@pytest.mark.parametrize(
    "ending",
    [
        'text: "a\\n\\n\\n\\n<< 1 + >>"\n',
        'text: "a\\n\\n\\n\\n<< 1 / 0 >>"\n',
        'text: "a\\n\\n\\n\\n$\\\\frack$"',
        "text: |\n  <% if true %>\n\n",
        "text: |\n  <% break %> << f(a=1, a=2) >>\n",
        "text: |\n  << round(x=1, x=2) >>\n",
        "text: 'open\n",
        "text: a\u2028b\u2028c: [\n",
        "text:\n  - a\n b\n",
    ],
)
def test_no_error_names_a_line_outside_the_file(write, ending):
    file = write(f"answer: 1\n{ending}")
    assert all(1 <= line <= 1 + len(ending.rstrip().split("\n")) for line, _ in problems_of(solve, file))


@pytest.mark.parametrize("setting", ["type: numerical", "type: 7", "difficulty: brutal", "minutes: -1"])
def test_a_bad_setting_does_not_hide_the_errors_of_expressions(write, setting):
    with pytest.raises(ExamgenError) as failure:
        load_question(write(f"{setting}\ntext: How much?\nanswer: 2 * nowhere"))
    assert [each.place.line for each in failure.value.problems] == [1, 3]


def test_a_bad_type_casts_no_doubt_on_the_keys_that_go_with_it(write):
    with pytest.raises(ExamgenError) as failure:
        load_question(write("type: float\ntext: How much?\nanswer: 2\ntolerance: 1%"))
    assert [each.place.line for each in failure.value.problems] == [1]
