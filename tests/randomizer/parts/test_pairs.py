"""The type `matching`."""

import csv
from collections import Counter
from fractions import Fraction as F

import pytest
from PIL import ImageDraw
from pypdfium2 import PdfDocument
from support.browser import open_page
from support.one_question import OneQuestion
from support.platforms import read_canvas, read_moodle, shown

import examgen
from examgen.errors import ExamgenError
from examgen.render.formats.html import practice_page

KINDS = {
    "Lasso": "Regression",
    "Ridge": "Regression",
    "K-means": "Clustering",
    "PCA": "Projection & more",
    "SVM": "Classification",
    "Q-learning": "Control",
}
HEAD = "type: matching\ntext: Match them.\n"
WHOLE = (
    HEAD
    + "pairs:\n  - {right: Ranking}\n"
    + "".join(
        f"  - {{id: {left}, left: {left}, right: {right}, why: About {left}.}}\n"
        for left, right in KINDS.items()
    )
)
POOL = WHOLE + "show: 3\n"


def letters(part, **changed):
    """Returns the answer of a student who knows `KINDS`, but for the changed ones."""
    of_text = {option.text: option.label for option in part.printed_options}
    return " ".join(of_text[(KINDS | changed)[blank.label]] for blank in part.blanks)


def test_papers_draw_pairs_in_order_and_offer_equally_many_right_sides(tmp_path):
    parts = OneQuestion(tmp_path, POOL, papers=120).parts
    for part in parts:
        lefts, texts = [blank.label for blank in part.blanks], [each.text for each in part.printed_options]
        assert lefts == [left for left in KINDS if left in lefts]
        assert (len(lefts), len(texts), len(set(texts))) == (3, 4, 4)
        assert " ".join(part.key) == letters(part)
    assert {blank.label for part in parts for blank in part.blanks} == set(KINDS)
    assert any("Ranking" in [each.text for each in part.printed_options] for part in parts)
    assert min(Counter(part.key[0] for part in parts)[letter] for letter in "ABCD") > 15


@pytest.mark.parametrize(("partial_credit", "points"), [(False, 0), (True, F(5, 6))])
def test_a_wrong_match_costs_its_share_or_all_and_never_a_penalty(tmp_path, partial_credit, points):
    made = OneQuestion(tmp_path, WHOLE, scoring={"partial_credit": partial_credit, "penalty": 1})
    assert len(made.part.printed_options) == 6
    answers = letters(made.part).lower(), letters(made.part, SVM="Ranking")
    assert made.marks(*answers) == [(1,), (points,)]


def test_feedback_and_the_report_name_the_wrong_match(tmp_path):
    made = OneQuestion(tmp_path, WHOLE)
    assert "(5) About SVM." in made.feedback(letters(made.part, SVM="Regression"))
    report = (made.folder / "staff/grades/report.html").read_text(encoding="utf-8")
    assert "matched SVM=Lasso" in report and "SVM → Regression" in report


def test_a_correction_accepts_another_match(tmp_path):
    made = OneQuestion(tmp_path, WHOLE)
    answers = letters(made.part, SVM="Regression"), letters(made.part), letters(made.part, PCA="Regression")
    assert made.marks(*answers, corrections=[{"accept_statement": "SVM=Lasso"}]) == [(1,), (1,), (0,)]


def test_a_repair_changes_which_sides_go_together(tmp_path):
    made = OneQuestion(tmp_path, WHOLE)
    answers = letters(made.part, SVM="Ranking"), letters(made.part)
    repair = made.repair(WHOLE.replace("right: Classification", "right: Ranking"))
    assert made.marks(*answers, corrections=repair) == [(1,), (0,)]
    repair = made.repair(WHOLE.replace("right: Classification", "right: Not on the paper"))
    assert made.marks(*answers, corrections=repair) == [(1,), (1,)]
    with pytest.raises(ExamgenError, match="a left side 'SVM' that is gone"):
        made.grade(*answers, corrections=made.repair(WHOLE.replace("left: SVM", "left: Trees")))


def test_drawn_values_are_solved_as_printed_and_equal_right_sides_merge(tmp_path):
    text = (
        HEAD
        + """
draw: {a: 'uniform(1.6, 3.4, decimals=3)', b: 'integer(1, 2)'}
pairs:
  - {left: 'Twice << fixed(a, 0) >>', right: << 2 * a >>}
  - {left: Four times << b >>, right: << 4 * b >>}
"""
    )
    parts = OneQuestion(tmp_path, text, papers=12).parts
    for part in parts:
        texts = {option.label: option.text for option in part.printed_options}
        a, b = (int(blank.label.split()[-1]) for blank in part.blanks)
        assert [texts[letter] for letter in part.key] == [str(2 * a), str(4 * b)]
        assert len(set(texts.values())) == 2


def test_practice_shows_the_pairs_that_were_not_met_first(write):
    first, second = (each.question.parts[0] for each in examgen.Practice([write(POOL)], seed=3, questions=2))
    assert {blank.label for blank in first.blanks + second.blanks} == set(KINDS)


def test_a_resit_shows_the_pairs_that_the_first_sitting_did_not(write, tmp_path):
    options = {"roster": write("id,name\n1,Ada\n2,Bo\n", "roster.csv"), "spares": 0, "formats": ["md"]}
    first = examgen.make([write(POOL)], out=tmp_path / "first", **options).exam
    resit = examgen.make([write(POOL)], out=tmp_path / "resit", resit_of=tmp_path / "first", **options).exam
    for one, other in zip(first.variants, resit.variants, strict=True):
        assert {blank.label for blank in one.parts[0].blanks + other.parts[0].blanks} == set(KINDS)


def test_a_figure_can_be_a_left_side(tmp_path):
    text = HEAD + (
        "pairs:\n"
        "  - {left: '<< plot([1, 2], [1, 2]) >>', right: Rising}\n"
        "  - {left: '<< plot([1, 2], [2, 1]) >>', right: Falling}\n"
    )
    made = OneQuestion(tmp_path, text, formats=["pdf", "html", "md", "tex", "moodle", "canvas"])
    paper = made.folder / "handout/papers" / made.exam.variants[0].code
    for suffix, picture in ((".html", "<img"), (".md", "!["), (".tex", "includegraphics")):
        written = paper.with_suffix(suffix).read_text(encoding="utf-8")
        assert written.count(picture) == 2 and "(figure:" not in written
    ((in_moodle,),), ((_, (in_canvas,)),) = read_moodle(made.folder).values(), read_canvas(made.folder)
    assert in_moodle.text.count("<img") == in_canvas.text.count("<img") == 2


def test_check_counts_the_draws_of_a_pool(write):
    (report,) = examgen.check([write(POOL)], draws=40).reports
    assert not report.findings
    assert report.distinct_draws > 20


TWO = "pairs: [{left: a, right: b}, {left: c, right: d}]\n"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("", "at least two pairs"),
        ("pairs: [{left: a, right: b}, {right: c}]", "at least two pairs"),
        ("pairs: [{left: a, right: b}, {left: a, right: c}]", "two pairs have the left side 'a'"),
        ("pairs: [{left: a, right: b}, {left: c, right: b}]", "the same right side"),
        ("pairs: [{left: a, right: b}, {left: c, right: ''}]", "right side is empty"),
        ("pairs: [{left: a, right: b}, {left: c}]", "'right' is missing"),
        ("pairs: [{left: a, right: b, id: 2}, {left: c, right: d}]", "the same id"),
        ("pairs: [{left: a, right: b}, {left: c, right: << x >>}]", "'x'"),
        (TWO + "show: 3", "'show' is 3"),
        (TWO + "spares: 1", "'spares' is 1"),
        (TWO + "answer: 1", "'answer' has no meaning"),
        ("pairs:\n" + "".join(f"  - {{left: l{n}, right: r{n}}}\n" for n in range(27)), "at most 26"),
    ],
)
def test_a_faulty_file_is_refused(tmp_path, keys, message):
    with pytest.raises(ExamgenError, match=message):
        OneQuestion(tmp_path, HEAD + keys)


def test_the_bubbles_scan_and_grade(tmp_path):
    made = OneQuestion(tmp_path, POOL, formats=["pdf"], answer_sheet=True)
    per_mm, (sheet,), (path,) = 8, made.exam.sheets.values(), (made.folder / "handout/papers").glob("*.pdf")
    paper = PdfDocument(path.read_bytes())
    page = paper[len(paper) - 1].render(scale=per_mm * 25.4 / 72).to_pil().convert("L")
    rows = [field for field in sheet.pages[0].fields if field.kind == "one"]
    for row, letter in zip(rows, letters(made.part).split(), strict=True):
        bubble = next(each for each in row.bubbles if each.value == letter)
        edges = (bubble.x - 2, bubble.y - 2, bubble.x + 2, bubble.y + 2)
        ImageDraw.Draw(page).ellipse([per_mm * edge for edge in edges], fill=30)
    page.save(tmp_path / "scan.png")
    examgen.scan(made.folder, [tmp_path / "scan.png"], out=tmp_path / "scanned.csv")
    with (tmp_path / "scanned.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert made.marks(" ".join(row[column] for column in made.part.columns)) == [(1,)]


def exported(tmp_path, text, partial_credit):
    scoring = {"partial_credit": partial_credit}
    made = OneQuestion(tmp_path, text, formats=["moodle", "canvas"], scoring=scoring)
    ((in_moodle,),), ((_, (in_canvas,)),) = read_moodle(made.folder).values(), read_canvas(made.folder)
    return made, in_moodle, in_canvas


def canvas_pairs(item):
    """Returns each left side with the right side that adds to the score, and the sum of the shares."""
    pairs, total = {}, 0
    for rule in item.element.iterfind(".//{*}respcondition[{*}setvar]"):
        chosen = rule.find(".//{*}varequal")
        choices = item.element.find(f".//{{*}}response_lid[@ident='{chosen.get('respident')}']")
        right = choices.findtext(f".//{{*}}response_label[@ident='{chosen.text}']//{{*}}mattext")
        pairs[choices.findtext("{*}material/{*}mattext")] = right
        total += float(rule.findtext("{*}setvar[@action='Add']"))
    return pairs, total


def test_plain_sides_become_the_platforms_own_matching(tmp_path):
    made, in_moodle, in_canvas = exported(tmp_path, WHOLE, partial_credit=True)
    assert in_moodle.type == "matching"
    rows = in_moodle.element.iter("subquestion")
    pairs = [(shown(row.findtext("text")), row.findtext("answer/text")) for row in rows]
    assert pairs == [*KINDS.items(), ("", "Ranking")]
    assert "SVM → Classification" in shown(in_moodle.solution)
    assert in_canvas.facts["question_type"] == "matching_question"
    assert canvas_pairs(in_canvas) == (KINDS, pytest.approx(100))
    assert "Ranking" in in_canvas.options
    assert "all or nothing" not in made.notes


@pytest.mark.parametrize("spare", ["$x^2$", "a < b", "'**Ranking**'"])
def test_sides_that_a_list_cannot_show_go_by_their_letters(tmp_path, spare):
    made, in_moodle, in_canvas = exported(tmp_path, WHOLE.replace("Ranking", spare), partial_credit=True)
    key = letters(made.part).split()
    assert in_moodle.type == "cloze"
    assert in_moodle.score(*key) == in_moodle.points
    assert canvas_pairs(in_canvas)[0] == dict(zip(KINDS, key, strict=True))
    assert "Clustering" in in_canvas.text and "Clustering" in in_moodle.text


def test_the_platforms_say_that_they_give_shares(tmp_path):
    made, in_moodle, in_canvas = exported(tmp_path, WHOLE, partial_credit=False)
    assert made.notes.count("all or nothing") == 2
    assert all("each right one earns an equal share" in each.text for each in (in_moodle, in_canvas))


ANSWER = """
const form = document.forms[0];
form.querySelectorAll(".blank").forEach((row, n) => row.querySelector(`[value=${arguments[0][n]}]`).click());
form.requestSubmit();
const verdict = form.querySelector(".verdict").textContent;
form.requestSubmit();
return verdict;
"""


def test_the_practice_page_marks_it(browser, tmp_path):
    made = OneQuestion(tmp_path, WHOLE, scoring={"partial_credit": True})
    open_page(browser, practice_page(made.exam), tmp_path / "practice.html")
    changes = ({}, {"SVM": "Ranking"}, dict.fromkeys(KINDS, "Ranking"))
    verdicts = [browser.execute_script(ANSWER, letters(made.part, **each).split()) for each in changes]
    assert verdicts == ["Right.", "Partly right.", "Not right."]
