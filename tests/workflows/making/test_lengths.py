from itertools import combinations
from random import Random

import pytest
from support.commands import run

import examgen


def bank_of(folder, lengths, *, varies=False):
    """Writes the topic `own`, whose question `qN` takes the Nth length."""
    (folder / "own").mkdir(parents=True)
    for number, minutes in enumerate(lengths):
        lines = ["type: numeric", f"text: What is << a >> + {number}?", f"answer: a + {number}"]
        lines += ["draw:\n  a: integer(100, 900)" if varies else "given: {a: 100}"]
        lines += [f"minutes: {minutes}"] if minutes else []
        (folder / f"own/q{number}.yaml").write_text("\n".join(lines))
    return folder


def drawn(*sources, **options):
    notes = []
    exam = examgen.generate(*sources, on_note=notes.append, **options)
    return [int(each.id.removeprefix("own/q")) for each in exam.variants[0].questions], " ".join(notes)


@pytest.mark.parametrize("seed", range(6))
def test_minutes_are_filled_as_far_as_any_choice_of_questions_can(tmp_path, seed):
    random = Random(seed)
    lengths = [random.choice([2.5, 7, 11, 13, 20]) for _ in range(7)]
    wanted = random.randrange(20, 60)
    sums = (sum(some) for count in range(8) for some in combinations(lengths, count))
    numbers, _ = drawn(topics="own", bank=bank_of(tmp_path, lengths), minutes=wanted, seed=seed)
    assert len(set(numbers)) == len(numbers)
    assert sum(lengths[number] for number in numbers) == max(total for total in sums if total <= wanted)


def test_questions_come_again_only_after_all_have_come(tmp_path):
    numbers, notes = drawn(topics="own", bank=bank_of(tmp_path, [10, 5], varies=True), minutes=35)
    assert (sorted(numbers), notes) == ([0, 0, 1, 1, 1], "")


def test_a_length_that_cannot_be_filled_is_reported(tmp_path):
    bank = bank_of(tmp_path, [10, None])
    numbers, notes = drawn(topics="own", bank=bank, minutes=60)
    assert numbers == [0]
    assert "only 10 of 60 minutes" in notes
    assert "left out: own/q1" in notes
    with pytest.raises(examgen.ExamgenError, match="shortest question takes 10"):
        drawn(topics="own", bank=bank, minutes=9)
    with pytest.raises(examgen.ExamgenError, match="both set the length"):
        drawn(topics="own", bank=bank, minutes=10, questions=1)


def test_the_command_prints_the_minutes_as_the_duration(tmp_path):
    result = run("make", "--topic", "gda", "--minutes", 20, "--format", "json", "-o", tmp_path / "exam")
    assert result.returncode == 0, result.stderr
    assert examgen.load_exam(tmp_path / "exam").settings.duration == "20 minutes"


@pytest.mark.parametrize(
    ("duration", "advice"),
    [("45 minutes", "Remove"), ("1 Stunde", None), ("2 h", None), ("3 hours", "Add"), ("One week", None)],
)
def test_an_exam_that_does_not_fit_its_duration_is_reported(tmp_path, duration, advice):
    (tmp_path / "exam.yaml").write_text(f"duration: {duration}\nquestions: [own/q0, own/q1]")
    _, notes = drawn(tmp_path / "exam.yaml", bank=bank_of(tmp_path / "bank", [20, 40]))
    if advice:
        assert f"take 60 minutes, but the duration is {duration}" in notes
        assert f"{advice} questions" in notes
    else:
        assert notes == ""


def test_a_question_whose_options_are_all_shown_never_comes_twice(write, tmp_path):
    (tmp_path / "bank").mkdir()
    options = "options: [{text: Red, correct: true}, {text: Blue, correct: false}]"
    question = write(f"minutes: 2\ntext: Which?\n{options}", "bank/colour.yaml")
    assert len(examgen.generate(question, minutes=10).variants[0].questions) == 1
    with pytest.raises(examgen.ExamgenError, match="only 1 question"):
        examgen.generate(question, questions=2)
    with pytest.raises(examgen.ExamgenError, match="fewer than 2 questions"):
        examgen.generate(write("questions: [{topic: bank, count: 2}]", "exam.yaml"), bank=tmp_path / "bank")
