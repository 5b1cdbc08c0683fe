import re
from dataclasses import asdict
from functools import cache

import pytest
from support.commands import ROOT

import examgen
from examgen.questions.translation.files import read_translation

TOPICS = ("gda", "conjugate-gamma", "poisson-posterior", "lwlr", "forward-prop", "roc-auc")
IDS = [entry.id for entry in examgen.list_questions() if entry.topic in TOPICS]
LANGUAGES = sorted(path.stem for path in (ROOT / "templates/translations").glob("*.yaml"))
PAPERS = 16
MATH = re.compile(r"\$\$.*?\$\$|\$.*?\$|\(figure:\w+\)", re.DOTALL)
# Words of the English papers that these languages spell alike, or that mean something else in them.
ALIKE = {
    "de": """angler app art bank bias bronze emitter exponent fall filter interpolation inverse last
        likelihood matrix maximum minus minute museum negative patient plus positive proportional rate
        regression relevant sigmoid spam student tank tempo term vibration wild wind""",
    "fr": """activation art borlotti bronze classes coefficient coefficients covariance covariances distance
        distances documents euros films football forum fracture gamma gradient hectare hectares hockey
        horizontal injection intact interpolation inverse litres machine match maximum messages millilitre
        millilitres minimise minute minutes mode note observation observations page pages part patient
        patients photo pinto plus point points positive positives probable production question rails raisins
        score scores service six sources tempo tonnes total type variance vertical vibration vibrations""",
    "es": """borlotti cable diagonal divide euros factor gamma gas hockey horizontal hospital inspector
        probable series tempo total use vertical""",
}
EVERYWHERE = "auc fpr tpr roc map relu softmax tanh bayes poisson geiger kwh mwh posteriori"


@pytest.fixture(scope="module")
def exam_in(tmp_path_factory):
    @cache
    def made(language):
        path = tmp_path_factory.mktemp("exam") / "exam.yaml"
        path.write_text(f"language: {language}\nquestions: {IDS}\n")
        notes = []
        exam = examgen.generate(path, n=PAPERS, seed="stories", on_note=notes.append)
        assert not [note for note in notes if "translat" in note]
        return exam

    return made


def questions_of(exam):
    return [question for paper in exam.variants for question in paper.questions]


def prose_of(exam):
    for question in questions_of(exam):
        yield from (question.title, question.text, question.solution, *question.mistakes.values())
        for part in question.parts:
            yield from (part.text, part.solution, *(option.text for option in part.options))


def words_of(exam):
    texts = set(prose_of(exam))
    prose = [MATH.sub(" ", text) for text in texts]
    in_math = [word for text in texts for word in re.findall(r"\\text\{(.*?)\}", text)]
    axes = [asdict(figure).get(axis) or {} for figure in exam.figures.values() for axis in ("x", "y")]
    labels = [axis.get("label", "") for axis in axes]
    return set(re.findall(r"[^\W\d_]{3,}", " ".join(prose + in_math + labels).lower()))


def test_the_papers_tell_every_story(exam_in):
    for id in IDS:
        drawn = [each.given for each in questions_of(exam_in("en")) if each.id == id]
        assert {str(each["story"]) for each in drawn} == set(map(str, drawn[0]["stories"])), id


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_english_word_is_left(exam_in, language):
    left = words_of(exam_in(language)) & words_of(exam_in("en"))
    assert sorted(left - {*ALIKE[language].split(), *EVERYWHERE.split()}) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_draws_options_and_keys_are_those_of_the_english_exam(exam_in, language):
    def outline(exam):
        return [paper.code for paper in exam.variants], [
            (each.given, each.values, part.key, part.answer, [option.value for option in part.options])
            for each in questions_of(exam)
            for part in each.parts
        ]

    assert outline(exam_in(language)) == outline(exam_in("en"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_file_is_complete_and_says_that_a_model_wrote_it(tmp_path, language):
    done = examgen.translate(TOPICS, language=language, out=tmp_path / "all.yaml")
    assert (done.untranslated, done.outdated) == (0, 0)
    assert "Model-translated" in read_translation(ROOT / f"templates/translations/{language}.yaml").note
