from fractions import Fraction

import pytest
from support.commands import problems_of

from examgen import generate, make
from examgen.record.codes import is_well_formed

QUESTION = "draw:\n  a: integer(10, 9999)\nsteps:\n  s: a / 7\ntext: Divide << a >> by 7.\nanswer: s\n"


@pytest.fixture
def exam(write):
    for name in "abc":
        write(QUESTION, f"own/{name}.yaml")
    return lambda text, **options: generate(write(text, "exam.yaml"), **{"seed": 1, **options})


def numbers(exam, slot=0):
    return [paper.questions[slot].given for paper in exam.variants]


def codes(exam):
    return [paper.code for paper in exam.variants]


def test_a_question_keeps_its_numbers_when_anything_else_changes(exam, write):
    first = exam("questions: [own/a.yaml, own/b.yaml]", n=5)
    assert numbers(exam("questions: [own/c.yaml, gda/identity-covariance, own/a.yaml]", n=9), 2)[
        :5
    ] == numbers(first)
    assert numbers(exam("questions: [own/a.yaml]", n=5, seed=2)) != numbers(first)
    write(QUESTION.replace("Divide", "Share") + "solution: Easy.", "own/a.yaml")
    assert codes(exam("questions: [own/a.yaml, own/b.yaml]", n=5)) == codes(first)
    write(QUESTION + "mistakes:\n  m: {why: x, instead: {s: a / 8}}", "own/a.yaml")
    assert numbers(exam("questions: [own/a.yaml, own/b.yaml]", n=5)) == numbers(first)


def test_codes_are_unique_and_catch_a_mistyped_sign(write):
    found = codes(generate(write("text: x\ntype: numeric\nanswer: 1.5"), n=500, seed=1))
    assert len(set(found)) == 500
    for code in found[:20]:
        assert is_well_formed(code)
        for index, sign in enumerate(code):
            assert not is_well_formed(code[:index] + ("B" if sign != "B" else "C") + code[index + 1 :])


def test_the_default_seed_has_128_bits(exam):
    seeds = {exam("questions: [own/a.yaml]", seed=None).seed for _ in range(2)}
    assert len(seeds) == 2
    assert all(len(bytes.fromhex(seed)) == 16 for seed in seeds)


def test_pools_give_distinct_members_of_equal_points(exam, write):
    write(QUESTION + "points: 3", "own/c.yaml")
    made = exam("questions:\n  - {pool: [own/a.yaml, own/b.yaml, own/c.yaml], count: 2}", n=40)
    picks = [frozenset(question.id for question in paper.questions) for paper in made.variants]
    assert {len(pick) for pick in picks} == {2}
    assert len(set(picks)) == 3
    assert {paper.points for paper in made.variants} == {6}


def test_points_are_shared_exactly_among_parts(exam, write):
    write("text: x\nparts:\n" + "  - {type: numeric, answer: 1}\n" * 3, "own/a.yaml")
    (paper,) = exam("questions:\n  - {question: own/a.yaml, points: 1}").variants
    assert [part.label for part in paper.parts] == ["Q1a", "Q1b", "Q1c"]
    assert paper.points == Fraction(1)


def test_versions_limit_the_draws(exam):
    made = exam("questions:\n  - {question: own/a.yaml, versions: 4}", n=60)
    versions = {(paper.questions[0].version, paper.questions[0].given["a"]) for paper in made.variants}
    assert sorted(version for version, _ in versions) == [1, 2, 3, 4]
    assert len({number for _, number in versions}) == 4


def test_shuffling_stays_within_sections(exam):
    text = """
        shuffle: true
        sections:
          - {title: One, questions: [own/a.yaml, own/b.yaml]}
          - {title: Two, questions: [own/c.yaml]}
    """
    papers = exam(text, n=20).variants
    assert {tuple(question.slot for question in paper.questions) for paper in papers} == {
        (0, 1, 2),
        (1, 0, 2),
    }
    assert {tuple(part.label for part in paper.parts) for paper in papers} == {("Q1", "Q2", "Q3")}


def test_repeats_of_a_template_have_new_numbers(write):
    file = write("draw:\n  a: integer(5, 8)\ntext: << a >>\nanswer: 2 * a")
    for paper in generate(file, questions=4, n=5, seed=1).variants:
        assert sorted(question.given["a"] for question in paper.questions) == [5, 6, 7, 8]


def test_questions_are_spread_over_the_topics():
    (paper,) = generate(topics=["gda", "lwlr", "roc-auc"], questions=3, seed=1).variants
    assert [question.id.split("/")[0] for question in paper.questions] == ["gda", "lwlr", "roc-auc"]


def test_a_roster_keeps_its_order_and_a_new_student_changes_nobody(exam, write):
    before = exam("questions: [own/a.yaml]", roster=write("id,name\n007,Bo\n002,Al\n", "class.csv"))
    after = exam("questions: [own/a.yaml]", roster=write("id,name\n001,Cy\n007,Bo\n002,Al\n", "class.csv"))
    assert [paper.student and paper.student.id for paper in before.variants] == [
        "007",
        "002",
        None,
        None,
        None,
    ]
    assert after.variants[1:] == before.variants


def test_a_resit_brings_new_members_and_new_numbers(write, tmp_path):
    for name in "abc":
        write("draw:\n  a: integer(5, 7)\ntext: << a >>\nanswer: 2 * a", f"{name}.yaml")
    file = write("questions:\n  - c.yaml\n  - {pool: [a.yaml, b.yaml]}", "exam.yaml")
    roster = write("id,name\n" + "".join(f"{n},S{n}\n" for n in range(1, 21)), "class.csv")
    first = make(file, roster=roster, spares=0, seed=1, formats="json", out=tmp_path / "first")
    resit = generate(file, roster=roster, spares=0, seed=1, resit_of=first.folder)
    for old, new in zip(first.exam.variants, resit.variants, strict=True):
        assert old.questions[0].given != new.questions[0].given
        assert old.questions[1].id != new.questions[1].id


def test_a_resit_has_new_spares_and_knows_ids_without_their_zeros(write, tmp_path):
    file = write("draw:\n  a: integer(5, 70000)\ntext: << a >>\nanswer: 2 * a")
    first = make(
        file, roster=write("id,name\n007,Bo", "a.csv"), seed=1, formats="json", out=tmp_path / "first"
    )
    resit = generate(file, roster=write("id,name\n7,Bo", "b.csv"), seed=1, resit_of=first.folder)
    assert len({paper.questions[0].given["a"] for paper in first.exam.variants + resit.variants}) == 8


def test_an_exam_file_reports_every_problem(exam):
    text = """
        paper: a5
        questions:
          - own/a.yaml
    """
    assert problems_of(exam, text)[0][0] == 1
    text = """
        tittle: Test
        words: {ture: Wahr}
        questions:
          - own/aa.yaml
          - gda/identity-covarience
          - {topic: roc}
    """
    found = problems_of(exam, text)
    assert sorted(line for line, _ in found) == [1, 2, 4, 5, 6]
    assert all("Did you mean" in message for _, message in found)


@pytest.mark.parametrize(("seed", "warned"), [(1, True), ("ml-2027", True), ("1" * 40, True), (None, False)])
def test_a_guessable_seed_for_named_papers_is_reported(exam, write, seed, warned):
    notes, roster = [], write("id,name\n1,Al\n", "class.csv")
    exam("questions: [own/a.yaml]", roster=roster, seed=seed, on_note=notes.append)
    assert ["easy to guess" in note for note in notes] == [True] * warned


def test_files_with_the_same_name_and_folder_get_different_ids(tmp_path):
    paths = [tmp_path / year / "final" / "q.yaml" for year in ("a", "b", "c")]
    for path in paths:
        path.parent.mkdir(parents=True)
        path.write_text("type: numeric\ntext: How many?\nanswer: 1")
    (paper,) = generate(paths).variants
    assert [question.id for question in paper.questions] == ["q", "final/q", "c/final/q"]


@pytest.mark.parametrize("seed", range(6))
def test_versions_do_not_depend_on_which_paper_is_drawn_first(write, seed):
    for name in "ab":
        write(
            f"{{type: numeric, draw: {{x: 'integer(1, 6)'}}, text: {name} << x >>, answer: x}}",
            f"{name}.yaml",
        )
    pools = "[{pool: [a.yaml, b.yaml], versions: 2}, {pool: [a.yaml, b.yaml], count: 2, versions: 3}]"
    exam = write(f"questions: {pools}", "exam.yaml")

    def papers(ids):
        roster = write("id,name\n" + "".join(f"{id},N{id}\n" for id in ids), "roster.csv")
        made = generate(exam, roster=roster, spares=0, seed=seed)
        return {paper.student.id: paper.questions for paper in made.variants}

    assert papers(range(1, 13)) == papers(range(12, 0, -1))


def test_the_last_bit_of_a_result_changes_neither_the_code_nor_a_tolerance(write):
    """From Python 3.12 on, `sum` rounds differently. Both results lie where a rounding turns."""

    def paper(noise):
        question = f"""
            type: numeric
            text: Which?
            steps: {{s: 45 / 128 * (1 + {noise})}}
            answer: s
            mistakes: {{other: {{why: Slipped., instead: {{s: 22.5 * (1 + {noise})}}}}}}
        """
        return generate(write(question), seed=1).variants[0]

    below, above = paper(-2e-16), paper(2e-16)
    assert below.parts[0].answer < above.parts[0].answer
    assert below.code == above.code
    assert [each.parts[0].wrong_answers[0].tolerance for each in (below, above)] == [0.23, 0.23]
