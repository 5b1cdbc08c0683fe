from dataclasses import replace
from itertools import permutations

from support.exported import choice, exam_of, question

from examgen.render.formats.lms.groups import Notes, groups


def members(*papers, pools=None, points=None):
    """Each paper is a string of one-letter ids. Gives the ids in each group, and the notes."""

    def drawn(id, pool):
        return question(id, *(choice(points=each) for each in (points or {}).get(id, [2])), pool=pool)

    exam = exam_of(
        *([drawn(id, pools[slot] if pools else 1) for slot, id in enumerate(paper)] for paper in papers)
    )
    notes = Notes("Platform")
    found = groups(exam, lambda each: [(index,) for index in range(len(each.parts))], notes)
    return ["".join(item.question.id for item in group.items) for group in found], notes.lines()


def test_no_member_of_a_pool_is_in_two_groups():
    found, notes = members(*map("".join, permutations("abc", 2)))
    assert (found, notes) == (["aaaacccc", "bbbb"], [])


def test_members_are_shared_out_evenly():
    found, _ = members("ab", "cd", "ef", "fa")
    assert [set(each) for each in found] == [set("ace"), set("bdf")]


def test_two_pools_share_no_member():
    found, _ = members("ab", "ba", "cb", pools=[1, 2])
    assert [set(each) for each in found] == [set("ac"), set("b")]


def test_a_template_that_papers_repeat_fills_as_many_groups():
    assert members("aab", "aba")[0] == ["aa", "aa", "bb"]


def test_shuffled_papers_are_grouped_by_slot():
    exam = exam_of(*[[question("a", choice()), question("b", choice())]] * 2)
    shuffled = replace(exam.variants[0], questions=exam.variants[0].questions[::-1])
    found = groups(replace(exam, variants=(shuffled, exam.variants[1])), lambda _: [(0,)], Notes(""))
    assert [[item.question.id for item in group.items] for group in found] == [["a", "a"], ["b", "b"]]


def test_a_member_with_other_parts_is_left_out_by_name():
    found, (note,) = members("a", "b", "c", points={"a": [1, 1], "c": [1, 1]})
    assert found == ["ac", "ac"]
    assert note.endswith("This concerns b.")
