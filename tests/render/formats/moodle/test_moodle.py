import re
from base64 import b64decode

import pytest
from support.exported import (
    AWKWARD,
    choice,
    exam_of,
    export,
    full_exam,
    multi,
    numeric,
    open_part,
    question,
    scored,
    true_false,
)
from support.platforms import read_moodle, shown

from examgen.errors import ExamgenError


@pytest.fixture(scope="module")
def categories(tmp_path_factory):
    folder = tmp_path_factory.mktemp("moodle")
    export("moodle", full_exam(), folder)
    return read_moodle(folder)


@pytest.fixture
def first(categories):
    """The first variant of each question, by its number."""
    return [questions[0] for questions in categories.values()]


def exported(exam, folder):
    notes = export("moodle", exam, folder)
    return next(iter(read_moodle(folder).values()))[0], " ".join(notes)


def test_each_question_is_a_category_of_its_variants(categories):
    types = [[each.type for each in questions] for questions in categories.values()]
    kinds = ["multichoice", "multichoice", "truefalse", "numerical", "essay", "cloze"]
    assert types == [["description"], *([kind] * 2 for kind in kinds)]
    path = "$course$/top/R&D: 100% < ML> // λ_1 (BCDF23)/Q2 SECRET title of t//multi (1.5 points)"
    assert list(categories)[2] == path


def test_each_variant_has_its_own_key(categories):
    one, two = zip(*list(categories.values())[1:], strict=True)
    assert [one[0].score("B"), one[1].score("AC"), one[2].score("B"), one[3].score(45.8)] == [1, 1.5, 1, 1]
    assert [two[0].score("B"), two[1].score("AC"), two[2].score("B"), two[3].score(45.8)] == [0, 0, 0, 0]
    assert [two[0].score("C"), two[1].score("BD"), two[2].score("A"), two[3].score(46.8)] == [1, 1.5, 1, 1]
    assert [one[5].score(46, "B", "AC"), one[5].score(46.01, "B", "ABC"), two[5].score(47, "A", "BD")] == [
        4,
        1,
        3,
    ]


def test_options_keep_their_order(first):
    assert first[1].element.findtext("shuffleanswers") == "false"
    texts = [shown(answer[0]) for answer in first[1].fields[0].answers]
    assert texts == [r"\(\frac{1}{2}\)", r"\(0.750\)", "- 3", "None of the above"]
    assert [answer[0] for answer in first[3].fields[0].answers] == ["true", "false"]


def test_feedback_names_the_mistake_and_the_text_gives_nothing_away(first):
    for field in (first[1].fields[0], first[4].fields[0], *first[6].fields[:2]):
        assert [shown(answer[2]) for answer in field.answers if answer[2]] == [
            "SECRET mistake: it was halved."
        ]
    assert "SECRET working" in first[1].solution
    assert "SECRET criterion" in first[5].element.findtext("graderinfo/text")
    assert not any("SECRET" in each.text for each in first[:6])


def test_text_stays_text(first):
    assert AWKWARD in shown(first[1].text)
    assert shown(first[2].fields[0].answers[1][0]) == AWKWARD
    options = [shown(answer[0]) for answer in first[6].fields[2].answers]
    assert options == ["Bias", AWKWARD, r"\(\lbrace x_{1}\rbrace\)", "=Noise#"]
    assert shown(first[6].fields[2].answers[1][2]) == r"SECRET reason, with ~ and \(\frac{a}{b}\)."
    assert not re.search(r"\{\d*:MC:", first[6].text)


def test_moodles_filters_find_nothing_to_change(first):
    text = first[1].text
    assert text.startswith('<span class="nolink">')
    assert not re.search(r"\{[^}]*<", text)
    assert text.count(r"\(") == text.count(r"\)") == 4
    assert r"1 &amp; -2 \\ (3)" in text


def test_a_figure_lies_beside_the_field_that_shows_it(first):
    for field, name, colour in (
        ("questiontext", "asked.svg", b"teal"),
        ("generalfeedback", "secret.svg", b"orange"),
    ):
        (file,) = first[1].element.findall(f"{field}/file")
        assert f'src="@@PLUGINFILE@@/{name}"' in first[1].element.findtext(f"{field}/text")
        assert file.get("name") == name and colour in b64decode(file.text)


def test_a_gap_holds_no_image(tmp_path):
    cloze, _ = exported(
        scored(choice(texts=("![a](figure:asked)", "![b](figure:secret)")), numeric()), tmp_path
    )
    assert [shown(answer[0]) for answer in cloze.fields[0].answers] == ["A", "B"]
    assert len(cloze.element.findall("questiontext/file")) == 2


def test_partial_credit_is_exact(tmp_path):
    moodle, notes = exported(scored(multi("ABD", points=3), partial_credit=True), tmp_path)
    scores = [moodle.score(ticks) for ticks in ("ABD", "AB", "ABCD", "AC", "C")]
    assert scores == pytest.approx([3, 2, 2, 0, 0], abs=1e-4)
    assert "ticking" not in notes


def test_all_or_nothing_is_exact_for_one_key_and_otherwise_noted(tmp_path):
    moodle, notes = exported(scored(multi("A")), tmp_path)
    assert [moodle.score("A"), moodle.score("AB"), notes] == [1, 0, ""]
    moodle, notes = exported(scored(multi("ABC")), tmp_path)
    assert moodle.score("ABCD") == 0
    assert "partial_credit" in notes and "t/q" in notes


def test_ticking_nothing_becomes_an_option_in_every_variant(tmp_path):
    export("moodle", exam_of([question("t/q", multi(""))], [question("t/q", multi("A"))]), tmp_path)
    ((keyless, other),) = read_moodle(tmp_path).values()
    assert [keyless.score("E"), keyless.score("AE"), other.score("E"), other.score("A")] == [1, 0, 0, 1]


@pytest.mark.parametrize(
    ("part", "penalty", "kind"),
    [(choice(), 0.25, "multichoice"), (true_false(), 1, "multichoice"), (choice(), 0.15, "cloze")],
)
def test_a_wrong_answer_costs_the_penalty(part, penalty, kind, tmp_path):
    moodle, notes = exported(scored(part, penalty=penalty), tmp_path)
    assert [moodle.type, moodle.score("B"), moodle.score("A")] == [kind, 1, -penalty]
    assert "a wrong answer costs" in moodle.text and "below zero" in notes


def test_a_floor_on_the_question_cancels_the_penalty(tmp_path):
    moodle, notes = exported(scored(choice(), penalty=0.25, floor="question"), tmp_path)
    assert [moodle.score("A"), notes] == [0, ""]
    _, notes = exported(scored(choice(), choice(), penalty=0.25, floor="question"), tmp_path)
    assert "less than zero" in notes


def test_shares_are_ones_that_moodle_accepts(tmp_path):
    texts = [f"Statement {number}" for number in range(12)]
    allowed = {100, 50, 33.33333, 25, 20, 16.66667, 14.28571, 12.5, 11.11111, 10}
    for count in range(1, 12):
        key = "ABCDEFGHIJK"[:count]
        moodle, _ = exported(scored(multi(key, texts), partial_credit=True), tmp_path)
        assert {abs(float(each.get("fraction"))) for each in moodle.element.iter("answer")} <= allowed
        assert moodle.score(key) == 1


def test_weights_of_gaps_are_whole_numbers(tmp_path):
    cloze, notes = exported(scored(numeric(points=1.5), choice(points=1 / 3)), tmp_path)
    assert [field.weight for field in cloze.fields] == [9, 2]
    assert "same ratio" in notes


def test_open_parts_are_an_essay_in_their_printed_place(tmp_path):
    parts = numeric(text="Let k be 3."), open_part(text="Explain."), choice(), numeric()
    notes = export("moodle", exam_of([question("t/q", *parts)]), tmp_path)
    categories = read_moodle(tmp_path)
    (number,), (essay,), (cloze,) = categories.values()
    assert [name.split("/")[3].split()[0] for name in categories] == ["Q1a", "Q1b", "Q1cd"]
    assert [number.type, essay.type, essay.points, cloze.type, cloze.points] == [
        "numerical",
        "essay",
        2,
        "cloze",
        2,
    ]
    assert re.search("What is it.*Let k be 3.*Explain", essay.text)
    assert any("essay" in note and "t/q" in note for note in notes)


def test_small_numbers_are_written_in_full(tmp_path):
    moodle, _ = exported(scored(numeric(-1.234e-9, 1e-11)), tmp_path)
    answer = moodle.element.find("answer")
    assert [answer.findtext("text"), answer.findtext("tolerance")] == ["-0.000000001234", "0.00000000001"]


@pytest.mark.parametrize("answer", [6.626e-34, None])
def test_a_key_that_moodle_cannot_mark_is_refused_by_name(answer, tmp_path):
    with pytest.raises(ExamgenError, match="t/q"):
        export("moodle", scored(numeric(answer)), tmp_path)
    assert not any(tmp_path.rglob("*.xml"))


def test_long_names_fit_the_database(tmp_path):
    export("moodle", exam_of([question("t/q", choice(), title="t" * 400)], title="e" * 400), tmp_path)
    ((path, (moodle,)),) = read_moodle(tmp_path).items()
    assert max(map(len, [*path.split("/"), moodle.name])) <= 255


def test_decimal_commas_are_noted(tmp_path):
    _, notes = exported(exam_of([question("t/q", numeric())], decimal_comma=True), tmp_path)
    assert "comma" in notes
