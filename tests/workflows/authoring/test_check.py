import json
import shlex

import pytest
from support.commands import run
from typer.testing import CliRunner

import examgen
from examgen.cli.app import app
from examgen.randomizer.audit.option_checks import _by_luck

RATIO = """\
draw:
  a: integer(11, 99)
  b: integer(11, 99)
text: Divide << a >> by << b >>.
answer: a / b
"""


@pytest.fixture
def found(write):
    """The kind and line of each finding in a file."""

    def found(text, draws=30):
        (report,) = examgen.check(write(text), draws=draws).reports
        return [(each.kind, each.problem.place.line) for each in report.findings]

    return found


def test_a_sound_template_gets_one_line_with_the_acceptance_of_each_constraint(write):
    path = write(RATIO + "require:\n  - a < 55.5\n  - b % 4 > 0\n")
    outcome = CliRunner().invoke(app, ["check", str(path), "-n", "200"])
    assert outcome.exit_code == 0
    (line,) = outcome.stdout.splitlines()
    assert line.startswith(f"{path}: ok; ") and "acceptance: line 7 " in line and "best blind rule" in line
    (report,) = json.loads(CliRunner().invoke(app, ["check", str(path), "-n", "200", "--json"]).stdout)[
        "files"
    ]
    assert [(c["line"], c["acceptance"]) for c in report["constraints"]] == [
        (7, pytest.approx(45 / 89, abs=0.07)),
        (8, pytest.approx(67 / 89, abs=0.07)),
    ]
    assert sum(report["parts"][0]["ranks"]) == report["draws"] == 200


@pytest.mark.parametrize("seed", [[], ["--seed", "own"]])
def test_the_command_of_a_rare_error_shows_it(write, seed):
    path = write(RATIO + "solution: The step is << 1 / (a % 20) >>.\n", "my folder/rare.yaml")
    outcome = CliRunner().invoke(app, ["check", str(path.parent), "--json", *seed])
    assert outcome.exit_code == 1
    (finding,) = json.loads(outcome.stdout)["files"][0]["findings"]
    assert (finding["level"], finding["file"], finding["line"]) == ("error", str(path), 6)
    again = CliRunner().invoke(app, shlex.split(finding["command"])[1:])
    assert again.exception.problems[0].message == finding["message"]


def test_all_errors_of_all_files_come_at_once_from_several_processes(write, tmp_path):
    write(RATIO.replace("answer", "anwser"), "a.yaml")
    write(RATIO.replace("Divide", r"$\nosuch$") + "solution: $\\frac{1}$\n", "b.yaml")
    write("given: {a: 0}\nanswer: a / a\n", "c.yaml")
    write(RATIO, "d.yaml")
    write("questions: [a.yaml, d.yaml, no/such]\n", "exam.yaml")
    outcome = run("check", ".", "missing.yaml", "-n", "5", cwd=tmp_path)
    places = [line.split(": error")[0] for line in outcome.stderr.splitlines() if ": error" in line]
    assert places == ["a.yaml:5", "b.yaml:4", "b.yaml:6", "c.yaml:2", "exam.yaml:1", "missing.yaml"]
    assert (outcome.returncode, "d.yaml: ok" in outcome.stdout) == (1, True)


def test_an_exam_is_printed_and_its_questions_are_checked(write):
    write(RATIO, "own/ratio.yaml")
    exam = write(
        "instructions: $\\nosuch$\nquestions: [own/ratio.yaml, gda/identity-covariance]\n", "exam.yaml"
    )
    reports = examgen.check(exam, draws=3).reports
    assert [(len(report.errors), report.draws) for report in reports] == [(1, 0), (0, 3), (0, 3)]


def test_what_only_the_typesetter_refuses_is_an_error(found):
    assert [kind for kind, _ in found(RATIO.replace("Divide", "\U0010fffd"), draws=1)] == ["error"]


def test_a_fixed_file_needs_no_text_but_a_right_option(found):
    assert found("given: {a: 3}\nanswer: 1 / a\noptions: [0.25, 0.33, 0.5]\n") == []
    assert found("given: {a: 3}\nanswer: 1 / a\noptions: [0.25, 0.4, 0.5]\n") == [("error", 3)]
    assert found(RATIO.replace("text: Divide << a >> by << b >>.\n", ""), draws=1) == [("error", 1)]


def test_equal_options_are_an_error_and_close_ones_advice(found):
    assert found("text: Half?\nanswer: 0.5\noptions: [0.5, 0.50, 2]\n") == [("error", 3)]
    assert found("text: Half?\nanswer: 0.5\noptions: [0.5, 0.505, 2]\n") == [("close-options", 3)]
    assert found("text: How many?\nanswer: 100\noptions: [100, 101, 2]\n") == []


def test_a_mistake_that_changes_nothing(found):
    mistakes = "mistakes:\n  same: {why: x, instead: {a: a + 0}}\n  other: {why: y, instead: {a: a + 9}}\n"
    assert found(RATIO + mistakes) == [("idle-mistake", 7)]


def test_a_constraint_that_seldom_holds(found):
    assert found(RATIO + "require:\n  - b > 0\n  - a + b > 190\n", draws=20)[0] == ("low-acceptance", 8)


def test_too_few_draws_and_answers(found):
    text = "draw:\n  a: integer(2, 4)\ntext: Invert << a >>.\ntype: numeric\nanswer: 1 / a\n"
    assert found(text) == [("few-draws", 1), ("few-answers", 5)]


def test_a_key_that_is_always_in_the_middle(write):
    text = "draw:\n  a: integer(11, 999)\ntext: Double << a >>.\nanswer: 2 * a\n"
    rank, rule = examgen.check(
        write(text + "options: [<< a >>, << 2 * a >>, << 5 * a >>]\n"), draws=40
    ).advice
    assert (rank.kind, rule.kind) == ("unreachable-rank", "guessable")
    assert "never the lowest or the highest" in rank.problem.message
    assert "100% of draws, where chance is 33%" in rule.problem.message


def test_luck_is_never_underrated():
    from scipy.stats import binom

    for draws, hits in [(20, 9), (100, 30), (100, 37), (100, 100), (1000, 250)]:
        assert binom.sf(hits - 1, draws, 0.2) <= _by_luck(hits / draws, 0.2, draws) * (1 + 1e-9) < 1


def test_true_statements_that_are_the_hedged_ones(found):
    def pool(true, false):
        options = [f"{{text: Model {n} {true}, correct: true}}" for n in range(4)]
        options += [f"{{text: Model {n} {false}, correct: false}}" for n in range(4, 10)]
        return f"text: Which is true?\noptions: [{', '.join(options)}]\nshow: 4\n"

    assert found(pool("may overfit", "has no bias")) == [("guessable", 2)]
    assert found(pool("is unbiased", "is a linear")) == []


def test_a_difference_that_rounding_destroys(found):
    text = """\
    draw:
      a: integer(1000, 9000)
    steps:
      upper: sqrt(a + 1)
      lower: sqrt(a)
    text: Find the root of << a >> + 1 less that of << a >>.
    type: numeric
    answer: upper {} lower
    """
    assert found(text.format("-")) == [("rounding", 8)]
    assert found(text.format("+")) == []


def test_a_solvers_steps_are_rounded_too(found):
    text = """\
    solver: gamma-exponential
    given: {prior_shape: 2, prior_rate: 1}
    draw:
      times: uniform(20, 40, size=2, decimals=4)
    text: Shape 2, rate 1, waits << times >>. By how much does the rate exceed a multiple of 0.01?
    type: numeric
    answer: rate % 0.01
    """
    assert found(text) == [("rounding", 7)]


@pytest.mark.parametrize(
    ("inputs", "shown", "answer", "hidden"),
    [
        ("draw: {a: 'integer(1, 99)', b: 'integer(1, 99)'}", "<< a >>", "a / b", "b"),
        ("draw: {mu: 'integer(1, 9)', x: 'normal(mu, size=4)'}", "<< x >>", "mean(x) / mu", "mu"),
        ("draw: {mu: 'integer(1, 9)', x: 'normal(mu, size=4)'}", "<< x >>", "mean(x)", None),
        ("draw: {n: 'integer(3, 9)', x: 'normal(size=n)'}", "<< x >>", "sum(x) / n", None),
        ("draw: {n: 'integer(9, 99)', x: 'partition(n, 3)'}", "<< x >>", "x[0] / n", None),
        ("draw: {m: 'integer(1, 99)', x: '[m, 2]'}", "<< m >>", "mean(x)", None),
        ("draw: {x: 'normal(size=3)'}", "<< plot([1, 2, 3], x) >>", "mean(x)", None),
        ("draw: {x: 'normal(size=3)'}", '<< table({"x": x}) >>', "mean(x)", None),
        ("draw: {a: 'integer(1, 99)'}\nsteps: {b: 3 * a}", "<< b >>", "a / 7", None),
        (
            "draw: {a: 'integer(1, 99)', b: 'choice([2, 3])'}",
            "<% if a > 50 %><< b >><% endif %> << a >>",
            "a / b",
            "b",
        ),
        ("given: {k: 7}\ndraw: {a: 'integer(1, 99)'}", "<< a >>", "a / k", "k"),
        ("given: {k: 7}\ndraw: {a: 'integer(1, 99)'}", "<< a >> over 7", "a / k", None),
        ("given: {k: 7}\ndraw: {a: 'integer(1, 99)'}", "a seventh of << a >>", "a / k", None),
        ("given: {k: 0.15}\ndraw: {a: 'integer(1, 99)'}", "15% of << a >>", "a * k", None),
        ("given: {flip: true}\ndraw: {a: 'integer(1, 99)'}", "invert << a >>", "1 / a if flip else a", None),
    ],
)
def test_hidden_inputs(write, inputs, shown, answer, hidden):
    path = write(f"{inputs}\ntext: |\n  Take {shown}\ntype: numeric\nanswer: {answer}\n")
    messages = [each.problem.message for each in examgen.check(path, draws=10).reports[0].findings]
    assert messages == [f"the answer depends on '{hidden}', which the question never shows"] * bool(hidden)


def test_a_part_that_prints_the_key_of_another(found):
    text = """\
    draw:
      a: integer(11, 999)
    text: Let a = << a >>.
    parts:
      - {{type: numeric, text: Find a / 7., answer: a / 7}}
      - {{type: numeric, text: "Add 5 to {}.", answer: a / 7 + 5}}
    """
    assert found(text.format("<< fixed(a / 7, 1) >>")) == [("giveaway", 6)]
    assert found(text.format("that")) == []


@pytest.mark.parametrize(("step", "advice"), [("sum(x)", ["few-answers"]), ("x[0] * x[1]", [])])
def test_an_open_question_whose_inputs_only_change_places(found, step, advice):
    text = f"""
        draw: {{x: 'sample([2, 3, 5, 7, 11, 13], 6)'}}
        steps: {{result: '{step}'}}
        type: open
        text: Work on << x >>.
        model_answer: From << x >> we get << result >>.
    """
    assert [kind for kind, _ in found(text)] == advice


def test_the_summary_of_a_fixed_question_counts_no_draws(tmp_path):
    path = tmp_path / "fixed.yaml"
    path.write_text("{type: numeric, text: Add 1 and 1., answer: 2}")
    assert CliRunner().invoke(app, ["check", str(path)]).stdout.rstrip().endswith("ok; all draws are alike")
