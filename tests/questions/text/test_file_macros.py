import pytest
from support.commands import problems_of

import examgen
from examgen.randomizer.following.sources import recorded_template

OPEN = "type: open\nmodel_answer: x\n"


def text_of(write, text, macros=""):
    keys = f"{OPEN}macros: '{macros}'\ngiven: {{a: -3}}\nsteps: {{b: a}}\nanswer: b\ntext: |\n  "
    return examgen.solve(write(keys + text.replace("\n", "\n  "))).question.text


@pytest.mark.parametrize(
    ("macros", "text", "expected"),
    [
        (r"\newcommand{\vx}{\mathbf{x}}", r"$\vx_i$ and `\vx`", r"$\mathbf{x}_i$ and `\vx`"),
        (r"\newcommand\sq[1]{#1^2}", r"$\sq{<< a >>}$", "$(-3)^2$"),
        (r"\newcommand{\n}[2][2]{\|#2\|_#1}", r"$\n{w} + \n[1] w$", r"$\|w\|_2 + \|w\|_1$"),
        (r"\def\x{x} \def\p#1{P(#1)} % a comment", r"$\cdot\x \p\x$", r"$\cdot x P(x)$"),
        (r"\DeclareMathOperator*{\am}{am}", r"$\am_w$", r"$\operatorname*{am}_w$"),
        (r"\newcommand{\w}{\ensuremath{w_1}\xspace}", r"Let \w be", "Let $w_1$ be"),
        ("", r"$\newcommand{\vx}{\mathbf{x}}$ Sei $\vx$.", r"Sei $\mathbf{x}$."),
        ("", "\\newcommand{\\y}{\n y}\nSo $\\y$.", "So $y$."),
    ],
)
def test_macros_are_written_out(write, macros, text, expected):
    assert text_of(write, text, macros) == expected


def test_macros_reach_tables_and_figures(write):
    text = r'<< table({"$\\w$": [1]}) >> << plot([0, 1], [0, 1], x_label="$\\w$") >>'
    assert "| $w_1$ |" in text_of(write, text, r"\def\w{w_1}")


def test_the_nearest_definition_holds_and_follow_through_keeps_it(write, tmp_path):
    write(r"\def\a{1} \def\b{1} \def\c{1}", "macros.tex")
    write(r"macros: \def\b{2} \def\c{2}", "course/bank.yaml")
    parts = "parts: [{type: numeric, answer: 1, text: A}, {type: numeric, answer: 2, text: B}]"
    write("macros: \\def\\c{3}\ntext: $\\a + \\b + \\c$\n" + parts, "course/sums/q.yaml")
    keys = "macros: macros.tex\ninstructions: $\\c$\nscoring: {follow_through: true}\nquestions: [sums/q]"
    exam = examgen.generate(path := write(keys, "exam.yaml"), bank=tmp_path / "course")
    (question,) = exam.variants[0].questions
    assert (exam.settings.instructions, question.text) == ("$1$", "$1 + 2 + 3$")
    assert recorded_template(question).text.source == "$1 + 2 + 3$"
    reports = examgen.check([tmp_path / "course", path], bank=tmp_path / "course", draws=1).reports
    assert len(reports) == 2
    assert not [each for report in reports for each in report.findings if each.kind == "error"]


@pytest.mark.parametrize(
    ("keys", "line", "message"),
    [
        ("macros: |\n  \\def\\a{1}\n  \\newtheorem{x}{y}\ntext: A", 5, "defines no macro"),
        ("macros: |\n  \\def\\a{1}\n  \\def\\b{#1}\ntext: A", 5, "more arguments than it takes"),
        ("macros: \\def\\a{\\a\\a}\ntext: |\n  A\n  $\\a$", 6, "never ends"),
        ("text: |\n  A\n  $\\vx$", 5, "under `macros`"),
        ("text: |\n  A\n  See \\eqref{j}.", 5, "no equation here has the label 'j'"),
        ("text: |\n  \\def\\a{\n  1}\n  << b >>", 6, "'b' is not defined"),
        ("text: |\n  A\n  \\begin{itemize}\n  \\item B", 5, "never closed"),
    ],
)
def test_a_fault_is_reported_at_its_line(write, keys, line, message):
    ((at, said),) = problems_of(examgen.solve, write(OPEN + keys))
    assert at == line
    assert message in said


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        (r"The penalty $\lam^2$", "The penalty λ²"),
        ("From $5 to $10", "From $5 to $10"),
        (r"The $\unknown$ sign", r"The $\unknown$ sign"),
    ],
)
def test_a_titles_formulas_become_plain_text(write, title, expected):
    keys = f"title: '{title}'\nmacros: '\\def\\lam{{\\lambda}}'\nsteps: {{b: 1 + 1}}\nanswer: b\ntext: What?"
    assert examgen.solve(write(keys)).question.title == expected
