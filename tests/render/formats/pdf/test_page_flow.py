"""Pages are filled, and what belongs together stays together."""

from dataclasses import replace

import pytest
from support.papers import boxes, choice, exam_of, pages, picture, text_of, write_pdfs
from support.scanning.sheets import item

import examgen
from examgen.render.formats.pdf import solution_pdf
from examgen.render.formats.pdf.typesetter import Job, Typesetter
from examgen.render.shared.render_options import RenderOptions


def typeset(template, *questions, **settings):
    exam = exam_of(questions, **settings)
    with Typesetter(exam, RenderOptions()) as typesetter:
        return typesetter.pdf(Job(template, {"variant": exam.variants[0]}))


def filler(lines):
    return "\n\n".join(["Filler."] * lines)


def table(*rows):
    lines = ["|" + "|".join(map(str, row)) + "|" for row in rows]
    return "\n".join([lines[0], "|-" * len(rows[0]) + "|", *lines[1:]])


def heights(pdf, sign):
    return [round(bottom) for _, signs in boxes(pdf) for each, _, bottom, *_ in signs if each == sign]


def page_of(texts, words):
    return next(number for number, text in enumerate(texts) if words in text)


def test_a_page_may_end_between_parts():
    question = choice(2, "Stem")
    parts = tuple(replace(question.parts[0], label=f"Q2{letter}", text=filler(7)) for letter in "abc")
    texts = pages(typeset("paper.typ", choice(1, filler(10)), replace(question, parts=parts)))
    assert [page_of(texts, words) for words in ("Stem", "Q2a", "Q2c")] == [0, 0, 1]


def test_a_lead_in_stays_with_its_formula_and_the_answer_with_the_last_step():
    seen = set()
    for lines in range(30, 46):
        steps = f"{filler(lines)}\n\nIt follows that\n\n$$12345$$\n\nThe last step."
        texts = pages(typeset("solution.typ", choice(1, solution=steps)))
        assert page_of(texts, "It follows") == page_of(texts, "12345")
        assert page_of(texts, "The last step") == page_of(texts, "Right answer")
        seen.add(page_of(texts, "It follows"))
    assert seen == {0, 1}


def test_a_short_formula_is_never_broken():
    text = "\n\n".join(f"{'word ' * count}$\\infty + a = b - c + \\spadesuit$" for count in range(12, 20))
    pdf = typeset("paper.typ", choice(1, text, options=["a", "b"]))
    assert len(heights(pdf, "∞")) == 8
    assert heights(pdf, "∞") == pytest.approx(heights(pdf, "♠"), abs=4)


def test_a_long_narrow_table_is_folded_under_repeated_headers():
    pdf = typeset("paper.typ", choice(1, table(["Key", "Value"], *[["@", row] for row in range(12)])))
    assert text_of(pdf).count("Key Value") == 3
    assert (len(heights(pdf, "@")), len(set(heights(pdf, "@")))) == (12, 4)


def test_a_narrow_table_stands_beside_its_figure():
    def end(between):
        text = f"{table(['a'], [1], [2], [3])}\n\n{between}![](figure:plot)\n\n@"
        figures = {"plot": replace(picture(), width=100, height=100)}
        return heights(typeset("paper.typ", choice(1, text), figures=figures), "@")[0]

    assert end("") > end("---\n\n") + 60


def test_a_long_formula_is_broken_within_its_row():
    terms = " + ".join(["0.8 (0 + 0.9 \\cdot 0.7422)"] * 5)
    rows = [["State", "Action", "Sum"], ["S", "up", f"${terms} = 111$"], ["", "down", f"${terms} = 222$"]]
    text = text_of(typeset("paper.typ", choice(1, table(*rows))))
    assert text.count("State") == 1
    assert text.index("up") < text.index("111") < text.index("down") < text.index("222")


def test_each_cut_of_a_wide_table_names_its_rows():
    rows = [["State", "Action", *range(20)], *(["S", action, *["0.125"] * 20] for action in ("up", "down"))]
    text = text_of(typeset("paper.typ", choice(1, table(*rows))))
    assert text.count("State Action") == text.count("S down") > 1


def test_the_key_has_all_of_a_papers_items_in_one_place(tmp_path):
    questions = [item(number) for number in range(1, 41)]
    exam = exam_of(questions, questions)
    text = text_of(write_pdfs(exam, tmp_path) / "staff/key.pdf")
    assert [text.count(variant.code) for variant in exam.variants] == [1, 1]
    assert all(text.count(f"Q{number} B") == 2 for number in range(1, 41))


def test_a_solution_leaves_out_the_axes_to_draw_on(tmp_path):
    question = tmp_path / "draw.yaml"
    question.write_text(
        "title: Draw\ntype: open\nmodel_answer: A line.\n"
        "text: |\n  Draw it.\n\n  << empty_axes(x_label='Sideways') >>\n",
        encoding="utf-8",
    )
    folder = write_pdfs(examgen.generate(question, seed=1), tmp_path / "exam")
    assert "Sideways" in text_of(folder / "handout/exam.pdf")
    for printed in (*folder.glob("staff/solutions/*"), *folder.glob("staff/marking/*")):
        assert "Draw it." in text_of(printed)
        assert "Sideways" not in text_of(printed)


def test_a_long_ranking_is_solved_by_its_order_and_its_labelled_curve(tmp_path):
    labels = [1, 1, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0]
    file = tmp_path / "auc.yaml"
    file.write_text(
        f"solver: roc\ngiven: {{scores: {list(range(12, 0, -1))}, labels: {labels}}}\ntext: AUC?\nanswer: auc"
    )
    text = text_of(solution_pdf(examgen.generate(file)))
    assert "order: + + − + − − + − − − + −." in text
    assert "Threshold" not in text
    assert text.count("False positive rate") == 1
