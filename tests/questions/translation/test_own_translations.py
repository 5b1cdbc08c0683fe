from pathlib import Path

import pypdfium2
import pytest
import yaml

import examgen
from examgen.questions.translation.checking import check_translation
from examgen.questions.translation.messages import messages_in, translated_source

QUESTION = r"""
title: Pets
draw:
  pet: choice(["cat", "dog"])
  n: integer(2, 9)
text: |
  A << pet >> eats $n = << n >>$ meals<% if n > 0 %> a day<% endif %>.

  << table({"Meals $n$": [n], "Kind of " ~ pet: ["tame"]}) >>

  << plot([0, 1], [0, n], x_label="Days") >>
parts:
  - text: Which pet is it?
    answer: pet
    options: [cat, dog, bird]
  - text: Name it.
    type: text
    answer: pet
  - text: Pick the true one.
    options:
      - {text: It eats., correct: true, why: The text says so.}
      - {text: It fasts., correct: false}
  - text: Explain.
    type: open
    rubric: [{points: 1, text: Names the food.}]
  - text: Match.
    type: matching
    pairs: [{left: Milk, right: White}, {left: Grass, right: Green}]
"""
GERMAN = {
    "Pets": "Haustiere",
    "A {pet} eats {1} meals{if} a day{end}.": "{1} Mahlzeiten frisst {pet:2}{if} am Tag{end}.",
    "Meals {1}": "Mahlzeiten {1}",
    "Kind of {word1}": "{word1}: Art",
    "tame": "zahm",
    "Days": "Tage",
    "cat": "Katze | eine Katze",
    "dog": "Hund | ein Hund",
    "bird": "Vogel",
    "Which pet is it?": "Welches Tier ist es?",
    "Name it.": "Nennen Sie es.",
    "Pick the true one.": "Was stimmt?",
    "It eats.": "Es frisst.",
    "The text says so.": "So steht es da.",
    "It fasts.": "Es fastet.",
    "Explain.": "Erklären Sie.",
    "Names the food.": "Nennt das Futter.",
    "Match.": "Ordnen Sie zu.",
    "Milk": "Milch",
    "White": "Weiß",
    "Grass": "Gras",
    "Green": "Grün",
}


@pytest.fixture(autouse=True)
def course(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("pets.yaml", QUESTION)
    write("exam.yaml", "language: de\ntranslation: de.yaml\nquestions: [pets.yaml]\n")


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")


def filled_in(translations=GERMAN, source="pets.yaml", out="de.yaml", **options):
    path = examgen.translate(source, language="de", out=out, **options).path
    data = yaml.safe_load(path.read_text("utf-8"))
    for entries in data["sections"].values():
        for entry in entries:
            entry["to"] = translations[entry["from"]]
    write(path, yaml.safe_dump(data))


def made(source="exam.yaml", **options):
    notes = []
    exam = examgen.generate(source, n=4, seed=1, on_note=notes.append, **options)
    return exam, "\n".join(note for note in notes if "translat" in note)


def test_the_file_has_all_the_prose_and_no_mathematics():
    text = examgen.translate("pets.yaml", language="de", out="de.yaml").path.read_text("utf-8")
    assert {entry["from"] for entry in yaml.safe_load(text)["sections"]["pets"]} == set(GERMAN)
    assert "$" not in text and "<<" not in text


def test_every_kind_of_prose_is_translated_and_every_key_stays():
    filled_in()
    write("english.yaml", "questions: [pets.yaml]\n")
    (exam, notes), (english, _) = made(), made("english.yaml")
    assert notes == ""
    assert {figure.x.label for figure in exam.figures.values()} == {"Tage"}
    for paper, original in zip(exam.variants, english.variants, strict=True):
        question, before = paper.questions[0], original.questions[0]
        article, pet = {"cat": ("eine", "Katze"), "dog": ("ein", "Hund")}[question.given["pet"]]
        assert question.given == before.given and question.title == "Haustiere"
        assert question.text.startswith(
            f"$n = {question.given['n']}$ Mahlzeiten frisst {article} {pet} am Tag."
        )
        assert f"| Mahlzeiten $n$ | {pet}: Art |" in question.text and "zahm" in question.text
        choice, text, statements, _, matching = question.parts
        assert [option.text for option in choice.options if option.correct] == [pet]
        assert text.spellings == (pet, question.given["pet"])
        assert [(each.text, each.why) for each in statements.options if each.correct] == [
            ("Es frisst.", "So steht es da.")
        ]
        assert [left.text for left in matching.lefts] == ["Milch", "Gras"]
        assert "Nennt das Futter." in repr(question.parts[3])
        for index in (0, 2, 4):
            assert question.parts[index].key == before.parts[index].key


def test_running_again_keeps_translations_and_marks_the_outdated():
    filled_in()
    write(
        "pets.yaml", QUESTION.replace("Which pet is it?", "Which pet is this?").replace("Explain.", "Why so?")
    )
    exam, notes = made()
    assert '"Which pet is this?" is outdated; "Why so?" is not translated' in notes
    assert exam.variants[0].questions[0].parts[0].text == "Which pet is this?"
    for _ in range(2):
        done = examgen.translate("pets.yaml", language="de", out="de.yaml")
        assert (done.translated, done.outdated, done.untranslated) == (len(GERMAN) - 2, 1, 1)
    text = done.path.read_text("utf-8")
    assert "was: 'Welches Tier ist es?'" in text and "Erklären Sie." in text


def test_a_changed_formula_keeps_its_translation():
    filled_in()
    write("pets.yaml", QUESTION.replace("$n = ", "$m = "))
    exam, notes = made()
    assert notes == "" and exam.variants[0].questions[0].text.startswith("$m = ")


def test_a_bank_brings_its_translation(tmp_path):
    (tmp_path / "bank/animals").mkdir(parents=True)
    write("bank/animals/pets.yaml", QUESTION)
    filled_in(source="animals", out="bank/translations/de.yaml", bank="bank")
    write("exam.yaml", "language: de-AT\nquestions: [animals/pets]\n")
    assert made(bank="bank")[0].variants[0].questions[0].title == "Haustiere"
    assert not [each for each in examgen.list_questions(bank="bank") if each.topic == "translations"]


def test_only_built_in_prose_is_missed_when_the_author_translates_nothing():
    write("exam.yaml", "language: it\nquestions: [pets.yaml, lwlr/local-slope]\n")
    notes = made()[1]
    assert "lwlr/local-slope: no translation" in notes and "pets" not in notes


def test_options_must_not_read_alike():
    filled_in(GERMAN | {"bird": "Hund"})
    with pytest.raises(examgen.ExamgenError, match="both translated as 'Hund'"):
        made()


def test_a_faulty_file_is_left_as_it_is(tmp_path):
    filled_in(GERMAN | {"Meals {1}": "Mahlzeiten"})
    before = (tmp_path / "de.yaml").read_bytes()
    with pytest.raises(examgen.ExamgenError, match=r"de.yaml:\d+.*lacks \{1\}"):
        examgen.translate("pets.yaml", language="de", out="de.yaml")
    with pytest.raises(examgen.ExamgenError):
        examgen.translate("pets.yaml", language="de", out="exam.yaml")
    assert (tmp_path / "de.yaml").read_bytes() == before


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("Nimm {1} {if}und {2} {end}mal 5 << 1 + 1 >>", "cannot hold"),
        ("Nimm {1} {if}und {2} {end}mal 5 <% include 'x' %>", "cannot hold"),
        ("Nimm {1} {if}und {2} {end}mal 5 $x$", "cannot add a formula"),
        ("Nimm {1} {if}und {3} {end}mal 5", "no placeholder"),
        ("Nimm {1} {if}und {end}mal 5", "lacks"),
        ("Nimm {2} {if}und {1} {end}mal 5", "another condition"),
        ("Nimm {1} und {2} mal 5", "conditions differ"),
        ("Nimm {1} {if}und {2} {end}mal 6", "lacks the number 5"),
    ],
)
def test_a_translation_is_checked(translation, fault):
    with pytest.raises(examgen.ExamgenError, match=fault):
        check_translation("Take {1} {if}and {2} {end}times 5", translation)


def test_lists_tables_and_words_in_formulas_are_messages_of_their_own():
    source = "Two\nlines:\n\n- An item\n\n| Left | $x$ |\n| --- | --- |\n\n$$\\text{area} = 1$$\n"
    assert set(messages_in(source)) == {"Two lines:", "An item", "Left", "area"}


def test_a_less_than_sign_cannot_open_a_tag():
    assert translated_source("Below << n >>", lambda message: "<{n}") == "&lt;<< n >>"


def test_a_repaired_question_keeps_the_translation_of_its_record(tmp_path):
    filled_in()
    paper = examgen.make("exam.yaml", out="exam", formats="md", seed=1).exam.variants[0]
    (tmp_path / "de.yaml").unlink()
    wrong = next(option.label for option in paper.questions[0].parts[2].options if not option.correct)
    write("responses.csv", f"id,code,Q1a,Q1b,Q1c,Q1d.points,Q1e.1,Q1e.2\n1,{paper.code},,,{wrong},0,,\n")
    swapped = QUESTION.replace("correct: false", "correct: 1 > 0").replace("correct: true", "correct: false")
    write("repaired.yaml", swapped)
    write("corrections.yaml", "- {question: pets, solve_with: repaired.yaml, reason: Vertauscht.}\n")
    examgen.grade("exam", "responses.csv", corrections="corrections.yaml")
    (feedback,) = tmp_path.glob("exam/staff/grades/feedback/*.pdf")
    text = "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(feedback))
    assert "Es fastet." in text and "Milch" in text and "text says" not in text


def test_a_translation_beside_the_questions_is_not_taken_for_one():
    filled_in()
    assert examgen.translate(".", out="de.yaml").untranslated == 0
    assert sorted(each.file.name for each in examgen.check(".", draws=2).reports) == [
        "exam.yaml",
        "pets.yaml",
    ]
    with pytest.raises(examgen.ExamgenError, match="this is a translation"):
        examgen.generate("de.yaml")


def test_latex_in_a_string_gives_no_warning_from_python(write, tmp_path, recwarn):
    question = write(r"""
        type: numeric
        answer: 1
        text: |
          Find << "the large $\sigma$" if 2 > 1 else "the small $\delta$" >>.
    """)
    examgen.translate(question, language="de", out=tmp_path / "de.yaml")
    assert "the large {1}" in (tmp_path / "de.yaml").read_text("utf-8")
    assert not recwarn.list
