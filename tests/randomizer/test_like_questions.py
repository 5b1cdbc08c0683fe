from random import Random

import pytest

from examgen import generate, list_questions, make
from examgen.files.yaml_files import load_yaml
from examgen.questions.bank import Bank
from examgen.questions.loaded_questions import LoadedQuestions
from examgen.questions.plans import load_plan
from examgen.randomizer.like_questions import with_like_questions
from examgen.randomizer.recipients import numbered_recipients
from examgen.randomizer.slots import fill_slots
from examgen.render.formats.lms.groups import Notes, groups

QUESTION = "draw: {a: 'integer(10, 9999)'}\ntext: Double << a >>.\ntype: numeric\nanswer: 2 * a\n"


@pytest.fixture
def bank(write, tmp_path):
    for name, minutes in {"a": 2, "b": 2, "c": 7, "d": 7.5, "e": 8, "f": 25}.items():
        write(f"{QUESTION}minutes: {minutes}\npoints: {minutes}", f"bank/own/{name}.yaml")
    return tmp_path / "bank"


def drawn(exam, slot=0):
    return {paper.questions[slot].id for paper in exam.variants}


def test_papers_from_any_topics_are_alike_slot_by_slot_and_within_15_percent(write):
    facts = {entry.id: entry for entry in list_questions()}
    topics = sorted({entry.topic for entry in facts.values()})
    random, loaded, recipients = Random(1), LoadedQuestions(Bank()), numbered_recipients(12)
    exams = [[(topic, count)] for topic in topics for count in (1, 3)]
    exams += [[(random.choice(topics), random.randint(1, 4)) for _ in range(5)] for _ in range(20)]
    for entries in exams:
        text = "questions:\n" + "".join(f"  - {{topic: {topic}, count: {n}}}\n" for topic, n in entries)
        plan = with_like_questions(load_plan(load_yaml(write(text)), loaded), recipients)
        papers = [
            [facts[slot.template.id] for slot in fill_slots(plan, "1", recipient)] for recipient in recipients
        ]
        lengths = [sum(entry.minutes for entry in paper) for paper in papers]
        assert max(lengths) <= 1.15 * min(lengths), text
        assert len({tuple((entry.type, entry.difficulty) for entry in paper) for paper in papers}) == 1, text


def test_a_topic_draws_from_its_largest_like_group_and_says_so(write, bank):
    notes = []
    exam = generate(write("questions: [{topic: own}]"), bank=bank, n=30, seed=1, on_note=notes.append)
    assert drawn(exam) == {"own/c", "own/d", "own/e"}
    assert {paper.points for paper in exam.variants} == {8}
    assert "3 of its 6 questions" in notes[0]


def test_no_question_comes_twice_before_all_have_come(write, bank):
    file = write("questions: [own/c, {topic: own, count: 3}, {topic: own, count: 2}]")
    for paper in generate(file, bank=bank, n=10, seed=1).variants:
        assert len({question.id for question in paper.questions}) == 6


def test_a_platform_keeps_the_lengths_of_a_topic_apart(write, bank):
    exam = generate(write("questions: [{topic: own, count: 3}]"), bank=bank, n=30, seed=1)
    for group in groups(exam, lambda question: [(0,)], Notes("")):
        ids = {item.question.id[-1] for item in group.items}
        assert ids <= set("ab") or ids <= set("cde")


@pytest.mark.parametrize(
    ("entry", "is_unlike"),
    [("[own/a, own/f]", True), ("[own/c, own/e]", False), ("[own/a, own/f], count: 2", False)],
)
def test_make_reports_a_pool_that_makes_papers_unequal(write, bank, tmp_path, entry, is_unlike):
    file = write(f"title: T\nquestions:\n  - {{pool: {entry}}}")
    notes = make(file, bank=bank, n=2, formats="json", out=tmp_path / "exam").notes
    assert [":3: the questions of this pool are unlike" in note for note in notes] == [True] * is_unlike


def test_a_resit_turns_to_another_group_when_one_is_used_up(write, bank, tmp_path):
    file = write("questions: [{topic: own}]")
    options = {"bank": bank, "roster": write("id,name\n1,Al\n2,Bo\n3,Cy", "class.csv"), "spares": 0}
    sittings, met = [], []
    for number in range(4):
        made = make(file, seed=1, formats="json", out=tmp_path / str(number), resit_of=sittings, **options)
        sittings.append(made.folder)
        met.append([paper.questions[0].id for paper in made.exam.variants])
    assert [len(set(ids)) for ids in zip(*met, strict=True)] == [4, 4, 4]


def test_a_drawn_question_comes_twice_rather_than_a_fixed_one(write, tmp_path):
    write(QUESTION, "bank/own/drawn.yaml")
    write("text: Double 2.\ntype: numeric\nanswer: 4", "bank/own/fixed.yaml")
    exam = generate(write("questions: [{topic: own, count: 4}]"), bank=tmp_path / "bank", n=10, seed=1)
    for paper in exam.variants:
        assert sorted(question.id for question in paper.questions) == ["own/drawn"] * 3 + ["own/fixed"]
