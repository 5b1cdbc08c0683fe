from zipfile import ZipFile

from support.importing import options, paper

import examgen


def material(text):
    return f'<material><mattext texttype="text/plain">{text}</mattext></material>'


def response(name, *texts):
    labels = "".join(f'<response_label ident="{t}_id">{material(t)}</response_label>' for t in texts)
    content = f"{material(name)}<render_choice>{labels}</render_choice>"
    return f'<response_lid ident="r_{name}">{content}</response_lid>'


def scores(test):
    return f"<respcondition><conditionvar>{test}</conditionvar><setvar>100</setvar></respcondition>"


def item(kind, text, responses="", conditions=""):
    fact = f"<fieldlabel>question_type</fieldlabel><fieldentry>{kind}_question</fieldentry>"
    return (
        f'<item title="{kind}"><itemmetadata><qtimetadata><qtimetadatafield>{fact}</qtimetadatafield>'
        f"</qtimetadata></itemmetadata><presentation>{material(text)}{responses}</presentation>"
        f"<resprocessing>{conditions}</resprocessing></item>"
    )


def import_zip(folder, items):
    with ZipFile(file := folder / "quiz.zip", "w") as archive:
        quiz = f'<assessment ident="g1" title="Quiz"><section>{items}</section></assessment>'
        archive.writestr("g1/g1.xml", f"<questestinterop>{quiz}</questestinterop>")
    return examgen.import_questions(file, folder / "out")


def test_gaps_follow_the_order_of_the_text(tmp_path):
    keys = scores('<varequal respident="r_x">red_id</varequal>') + scores(
        '<varequal respident="r_y">low_id</varequal>'
    )
    gaps = response("x", "red", "blue") + response("y", "low", "high")
    kinds = ("multiple_dropdowns", "fill_in_multiple_blanks")
    imported = import_zip(tmp_path, "".join(item(kind, "[y] and [x] too", gaps, keys) for kind in kinds))
    first, second, third, fourth = paper(imported).parts
    assert [options(first), options(second)] == [{"low": True, "high": False}, {"red": True, "blue": False}]
    assert [third.blanks[0].spellings, fourth.blanks[0].spellings] == [("low", "high"), ("red", "blue")]


def test_a_group_is_a_pool_with_its_count_and_points(tmp_path):
    margin = (
        "<or><varequal>0.3</varequal><and><vargte>0.19999999999999998</vargte><varlte>0.4</varlte></and></or>"
    )
    selection = (
        "<selection_ordering><selection><selection_number>2</selection_number><selection_extension>"
        "<points_per_item>1.5</points_per_item></selection_extension></selection></selection_ordering>"
    )
    members = "".join(item("numerical", text, "", scores(margin)) for text in ("One?", "Two?", "Three?"))
    imported = import_zip(
        tmp_path, f'<section title="G">{selection}{members}</section>' + item("hot_spot", "?")
    )
    shown = [(part.points, part.blanks[0].key, part.blanks[0].tolerance) for part in paper(imported).parts]
    assert shown == [(1.5, 0.3, 0.1)] * 2
    assert [each.name for each in imported.left_out] == ["hot_spot"]


def test_a_formula_question_keeps_the_answers_that_canvas_stored(tmp_path):
    rows = "".join(
        f'<var_set><var name="x">{x}</var><answer>{key}</answer></var_set>'
        for x, key in [(2, 1.41), (3, 1.73)]
    )
    table = f"<calculated><answer_tolerance>0.01</answer_tolerance><var_sets>{rows}</var_sets></calculated>"
    imported = import_zip(tmp_path, item("calculated", "Root of [x]?", table))
    drawn = [each.questions[0] for each in examgen.generate(imported.exams[0], n=12, seed="1").variants]
    assert {("2" in each.text, each.parts[0].blanks[0].key) for each in drawn} == {
        (True, 1.41),
        (False, 1.73),
    }


def test_a_text_within_a_flow_is_read(tmp_path):
    conditions = scores('<varequal respident="r_x">a_id</varequal>') + scores(
        '<varequal respident="r_x">b_id</varequal>'
    ).replace("<setvar>", '<setvar action="Subtract">')
    written = item("multiple_answers", "Which?", response("x", "a", "b"), conditions)
    written = written.replace("<presentation>", "<presentation><flow>").replace("</pres", "</flow></pres")
    (shown,) = paper(import_zip(tmp_path, written)).questions
    assert (shown.text, options(shown.parts[0])) == ("Which?", {"a": True, "b": False})
