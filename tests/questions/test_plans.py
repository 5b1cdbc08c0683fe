from support.commands import problems_of

from examgen import generate


def test_an_empty_seed_and_grades_as_shares_are_refused(write):
    assert "seed is empty" in problems_of(generate, "gda/identity-covariance", seed="")[0][1]
    exam = write("scoring:\n  grades: {A: 0.85, F: 0}\nquestions: [gda/identity-covariance]")
    assert "percentages" in problems_of(generate, exam)[0][1]


def test_a_windows_path_draws_the_same_numbers(write):
    write("draw:\n  n: integer(1, 9999)\ntext: << n >>\nanswer: n", "own/a.yaml")
    exams = [generate(write(f"questions: ['own{sign}a.yaml']"), seed=1) for sign in "/\\"]
    assert exams[0].variants == exams[1].variants
