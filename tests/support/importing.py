"""Writing foreign files, and marking answers to what is imported from them."""

import csv

import examgen


def question(kind, text, body="", name="Q", format="html"):
    return (
        f'<question type="{kind}"><name><text>{name}</text></name>'
        f'<questiontext format="{format}"><text><![CDATA[{text}]]></text></questiontext>{body}</question>'
    )


def answer(text, percent=0, feedback="", more=""):
    return (
        f'<answer fraction="{percent}"><text><![CDATA[{text}]]></text>{more}'
        f"<feedback><text><![CDATA[{feedback}]]></text></feedback></answer>"
    )


def category(path):
    return f'<question type="category"><category><text>{path}</text></category></question>'


def import_xml(folder, *questions, **options):
    (file := folder / "quiz.xml").write_text(f"<quiz>{''.join(questions)}</quiz>", encoding="utf-8")
    return examgen.import_questions(file, folder / "out", **options)


def import_gift(folder, text):
    (file := folder / "quiz.gift").write_text(text, encoding="utf-8")
    return examgen.import_questions(file, folder / "out")


def paper(imported):
    """A paper of the imported exam file."""
    return examgen.generate(imported.exams[0], seed="1").variants[0]


def options(part):
    return {option.text: option.correct for option in part.options}


def letter(part, text):
    return next(option.label for option in part.options if option.text == text)


def points(exam_file, folder, cells, seed="1"):
    """The points that each row of answers earns. `cells` gives the rows for a paper."""
    variant = examgen.make(exam_file, out=folder, seed=seed, formats=["md"]).exam.variants[0]
    earned = []
    for row in cells(variant):
        with (path := folder.parent / "responses.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([["code", "student", *row], [variant.code, "s1", *row.values()]])
        earned.append(float(examgen.grade(folder, path, feedback=False).results[0].points))
    return earned
