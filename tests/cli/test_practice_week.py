"""Practice in the terminal over several sittings."""

import re

import pytest
from support.practice import EVERY_TYPE, practise
from typer.testing import CliRunner

import examgen
from examgen.cli.app import app
from examgen.workflows.practising.practice_history import history_file

DOUBLE = """
given: {n: 21}
steps: {double: 2 * n}
mistakes: {halved: {why: It was halved., instead: {double: n / 2}}}
text: Double it, says NAME.
type: numeric
answer: double
"""


def asked(shown):
    return re.findall(r"says (\S+)\.", shown)


@pytest.fixture
def bank(write, tmp_path):
    for name in ("one/a", "one/b", "one/c", "two/a", "two/b", "two/c"):
        write(DOUBLE.replace("NAME", name), f"bank/{name}.yaml")
    return "--bank", tmp_path / "bank"


def test_the_tests_keep_out_of_the_users_folder(tmp_path):
    assert history_file().is_relative_to(tmp_path.parent)


def test_repeated_mistakes_come_first_then_wrong_answers_and_weak_topics(bank):
    for name, typed in [("one/a", 7), ("one/b", 10.5), ("one/b", 10.5), ("two/a", 42), ("two/b", "s")]:
        practise(name, *bank, typed=f"{typed}\n")
    shown = practise("--topic", "two", "--topic", "one", *bank, typed="42\n\n" * 6)
    assert asked(shown) == ["one/b", "one/a", "one/c", "two/c", "two/b", "two/a"]
    assert re.search(r"one +3 of 6 right +weak\s+two +4 of 4 right", shown)
    assert practise(*bank).endswith("To go on: examgen practice --topic one\n")


def test_starting_afresh_but_not_for_a_mistyped_topic(bank):
    practise("one/a", *bank, typed="7\n")
    assert CliRunner().invoke(app, ["practice", "--afresh", "--topic", "no-such"]).exit_code
    assert "0 of 1 right" in practise(*bank)
    assert re.search("one +1 of 1 right", practise("one/a", "--afresh", *bank, typed="42\n"))
    practise("--afresh")
    assert not history_file().exists()


def test_a_seed_gives_the_same_order_whatever_was_answered(bank):
    arguments = "--topic", "one", "--seed", 1, *bank
    assert asked(practise(*arguments, typed="42\n\n7\n\n")) == asked(practise(*arguments, typed="1\n\n1\n\n"))


def test_going_back_to_a_skipped_question_and_to_an_answered_one(bank):
    shown = practise("--topic", "one", "-n", 2, *bank, typed="s\n\nback\n42\n\n7\nback\n\n\n")
    first, second = asked(shown)[:2]
    assert asked(shown) == [first, second] * 3
    assert "Right answer" not in shown.partition("Question 2")[0]
    assert shown.endswith("Score: 1 of 2 right\n")


def test_back_returns_first_to_a_skipped_part_of_this_question(write):
    shown = practise(write(EVERY_TYPE), write(EVERY_TYPE, "twin.yaml"), typed="s\n" * 5 + "\ns\nback\n")
    assert re.findall(r"Question (\d)", shown) == ["1", "2", "2"]


def test_a_skipped_question_is_closed_once_its_solution_was_seen(bank):
    shown = practise("--topic", "one", *bank, typed="s\ny\nback\n42\n")
    assert shown.endswith("Score: 0 of 1 right\n")


def test_a_multi_names_the_missed_and_the_wrong_options(write):
    shown = practise(write(EVERY_TYPE), typed="b\nab\n")
    assert re.search(r"Wrongly chosen: B +Their sum\.\s+Missed: C +The second\.", shown)
    assert "Missed: A" not in shown


def test_a_damaged_history_loses_only_the_damaged_line(bank):
    practise("one/a", *bank, typed="7\n")
    with history_file().open("ab") as file:
        file.write(b'\n\xff\n[1]\n{"question": "one/')
    practise("one/b", *bank, typed="42\n")
    assert re.search("one +1 of 2 right", practise(*bank))


def test_it_works_where_nothing_can_be_saved(bank):
    history_file().mkdir(parents=True)
    shown = practise("one/a", *bank, typed="42\n")
    assert "not remembered" in shown and shown.endswith("Score: 1 of 1 right\n")


def test_the_library_saves_nothing_unless_asked(bank):
    exercise = next(examgen.Practice("one/a", bank=bank[1]))
    assert exercise.answer(exercise.question.parts[0], "42").right and not history_file().exists()
