"""A mark is judged against the same student's other marks."""

import numpy as np
import pytest
from support.scanning.handwriting import letter, slash
from support.scanning.scans import Hand, Scanner, cross, disc

COPIER = Scanner(dpi=200, skew=1)
SCANNERS = {
    "150 dpi": Scanner(dpi=150, skew=-2, quality=50),
    "300 dpi": Scanner(dpi=300, skew=1),
    "photo": Scanner(dpi=300, skew=3, shrink=0.8, perspective=0.05, shade=0.4),
}


@pytest.fixture
def rng():
    return np.random.default_rng(7)


def answers(printed, page, rng, scanner=COPIER):
    cells = printed.read(scanner.scan(page.grey, rng)).cells
    return [cells[f"Q{number}"] for number in range(1, 25)]


@pytest.mark.parametrize("scanner", SCANNERS)
@pytest.mark.parametrize("shape", ["fill", "cross", "tick"])
def test_light_pencil_is_read_and_its_erasures_are_not(printed, rng, shape, scanner):
    page, fields = printed.page(0)
    hand = Hand(rng, "tuning", shape, darkness=0.38)
    for field in fields[1:]:
        hand.mark(page, field.bubbles[1], darkness=rng.uniform(0.33, 0.45))
    for field in (fields[0], fields[23]):
        hand.mark(page, field.bubbles[3], darkness=0.19, blur=0.15)
    erased, *ordinary, erased_beside_a_mark = answers(printed, page, rng, SCANNERS[scanner])
    assert ordinary == ["B"] * 22
    assert erased[:1] == erased_beside_a_mark[:1] == "?"


def test_the_same_light_fill_is_in_doubt_among_dark_ones(printed, rng):
    page, fields = printed.page(0)
    for index, field in enumerate(fields):
        page.draw(field.bubbles[1], disc(), 0, darkness=0.8 if index else 0.38)
    assert answers(printed, page, rng) == ["?B"] + ["B"] * 23


def test_a_page_with_only_smudges_sets_no_standard(printed, rng):
    page, fields = printed.page(0)
    for field in fields:
        page.draw(field.bubbles[1], disc(), 0, darkness=0.15, blur=0.3)
    assert {cell[:1] for cell in answers(printed, page, rng)} == {"?"}


def test_an_id_in_light_pencil_is_read_and_a_struck_digit_is_not(printed, rng):
    page, fields = printed.page(2)
    hand = Hand(rng, "unseen", "fill", darkness=0.38)
    for field, digit in zip(fields, "1234", strict=False):
        hand.mark(page, field.bubbles[int(digit)])
    assert printed.read(COPIER.scan(page.grey, rng)).cells["student"] == "s1234"
    hand.write(page, fields[1].bubbles[2], slash(rng))
    assert printed.read(COPIER.scan(page.grey, rng)).cells["student"] == "?1_34"


@pytest.mark.parametrize(
    ("darkness", "scanner"), [(0.9, COPIER), (0.4, COPIER), (0.9, Scanner(dpi=200, skew=1, threshold=150))]
)
def test_a_fill_that_is_struck_out_is_in_doubt(printed, rng, darkness, scanner):
    page, fields = printed.page(0)
    hand = Hand(rng, "tuning", darkness=darkness)
    strikes = [slash(rng, 3.2), slash(rng, 4.5), cross(2.2), cross(2.8), [[(-3.4, 0), (3.4, 0.3)]]]
    for field in fields:
        page.draw(field.bubbles[2], disc(), 0, darkness=darkness)
    for field, strokes in zip(fields, strikes, strict=False):
        hand.write(page, field.bubbles[2], strokes)
    assert answers(printed, page, rng, scanner) == ["?C"] * 5 + ["C"] * 19


def test_a_cross_that_stays_within_a_pencil_fill_is_seen(printed, rng):
    page, fields = printed.page(0)
    for field in fields:
        page.draw(field.bubbles[2], disc(), 0, darkness=0.45, grain=0.15, rng=rng)
    page.draw(fields[0].bubbles[2], cross(1.6), darkness=0.5)
    assert answers(printed, page, rng) == ["?C"] + ["C"] * 23


def test_fills_that_always_run_over_the_outline_are_not_struck_out(printed, rng):
    page, fields = printed.page(0)
    for field in fields:
        page.draw(field.bubbles[2], disc(), 0)
        page.draw(field.bubbles[2], slash(rng, 3.1))
    page.draw(fields[0].bubbles[2], cross(4))
    assert answers(printed, page, rng) == ["?C"] + ["C"] * 23


def test_a_fill_among_crosses_may_cancel_one(printed, rng):
    page, fields = printed.page(0)
    for field in fields:
        page.draw(field.bubbles[0], cross(1.6))
    page.draw(fields[23].bubbles[3], disc(), 0)
    assert answers(printed, page, rng) == ["A"] * 23 + ["?AD"]


@pytest.mark.parametrize("shape", ["fill", "cross", "tick"])
def test_a_letter_inside_a_circle_is_in_doubt(printed, rng, shape):
    page, fields = printed.page(0)
    hand = Hand(rng, "tuning", shape)
    for index, name in enumerate("ABCDE"):
        hand.write(page, fields[index].bubbles[index - 1], letter(name, rng))
    for field in fields[5:]:
        hand.mark(page, field.bubbles[1])
    assert answers(printed, page, rng) == ["?E", "?A", "?B", "?C", "?D"] + ["B"] * 19


@pytest.mark.parametrize("darkness", [0.4, 0.9])
def test_a_letter_that_passes_for_a_slash_or_a_fill_is_in_doubt_among_crosses(printed, rng, darkness):
    page, fields = printed.page(0)
    turn = np.linspace(-2, 2, 30)
    bow_on_the_outline = 2.3 * np.column_stack([np.cos(turn), np.sin(turn)])
    page.draw(fields[0].bubbles[0], [bow_on_the_outline, [(-0.6, -2.2), (-1.4, 2)]], 0.55, darkness)
    page.draw(fields[1].bubbles[0], letter("B", rng, 3.3), 0.8, darkness)
    for field in fields[2:]:
        page.draw(field.bubbles[1], cross(1.8) + rng.normal(0, 0.2, (2, 2, 2)), 0.6, darkness)
    assert answers(printed, page, rng) == ["?A"] * 2 + ["B"] * 22


def test_a_dark_cross_over_a_light_fill_is_in_doubt(printed, rng):
    page, fields = printed.page(0)
    for field in fields:
        page.draw(field.bubbles[2], disc(1.7), 0, darkness=0.3, grain=0.2, rng=rng)
    page.draw(fields[0].bubbles[2], cross(2.8), 0.9, darkness=0.7)
    assert answers(printed, page, rng) == ["?C"] + ["C"] * 23


def test_letters_in_every_row_do_not_become_a_habit(printed, rng):
    page, fields = printed.page(0)
    for field in fields:
        page.draw(field.bubbles[0], letter(rng.choice(list("ABCDE")), rng))
    assert set(answers(printed, page, rng)) == {"?A"}


@pytest.mark.parametrize(("radius", "allowed"), [(1.3, {"C"}), (2.4, {"?", "?C"}), (3.1, {"?C"})])
def test_rings_in_a_circle_are_marks_and_rings_around_it_are_in_doubt(printed, rng, radius, allowed):
    page, fields = printed.page(0)
    for field in fields:
        page.draw(field.bubbles[2], [disc(radius)[0] + rng.normal(0, 0.08, 2)])
    assert set(answers(printed, page, rng)) <= allowed


@pytest.mark.parametrize("shape", ["cross", "tick"])
def test_a_small_a_is_no_cross_or_tick(printed, rng, shape):
    page, fields = printed.page(0)
    hand = Hand(rng, "unseen", shape)
    for field in fields[:8]:
        page.draw(field.bubbles[0], letter("A", rng, 2.7), 0.6, blur=0.12)
    for field in fields[8:]:
        hand.mark(page, field.bubbles[1])
    assert answers(printed, page, rng, SCANNERS["150 dpi"]) == ["?A"] * 8 + ["B"] * 16


def test_crosses_high_in_the_circle_and_ticks_with_a_level_arm_count(printed, rng):
    for strokes in (np.add(cross(2.2), (0, -0.9)), [[(-1.3, 1.1), (-0.1, 1.2), (0.8, -3.3)]]):
        page, fields = printed.page(0)
        for field in fields[:3]:
            page.draw(field.bubbles[1], strokes)
        assert answers(printed, page, rng)[:3] == ["B"] * 3


def test_a_large_b_is_no_fill(printed, rng):
    page, fields = printed.page(0)
    for field in fields[:6]:
        page.draw(field.bubbles[0], letter("B", rng, 3.6), 0.78)
    for field in fields[6:]:
        page.draw(field.bubbles[1], disc(), 0)
    assert answers(printed, page, rng) == ["?A"] * 6 + ["B"] * 18


def test_a_strike_is_seen_among_fills_that_slip_out_as_far(printed, rng):
    page, fields = printed.page(0)
    for field in fields:
        page.draw(field.bubbles[2], disc(), 0)
    for field in fields[2:9]:
        page.draw(field.bubbles[2], [[(0, 0), (2.9, 2.9)]])
    page.draw(fields[0].bubbles[2], slash(rng, 3.5))
    page.draw(fields[1].bubbles[2], cross(2.5))
    assert answers(printed, page, rng) == ["?C"] * 2 + ["C"] * 22
