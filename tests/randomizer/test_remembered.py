import pytest
from support.cache import cache_variables

import examgen
from examgen.errors import ExamgenError
from examgen.questions.bank import BANK_FILE
from examgen.randomizer import trial_draws
from examgen.randomizer.guarantees import hidden_draws

QUESTION = """\
type: numeric
given:
  weights: {csv: weights.csv}
draw:
  a: integer(2, 50)
  b: integer(2, 50)
text: What is << a >> doubled?
answer: 2 * a + b * sum(weights)
"""


@pytest.fixture
def make(tmp_path, monkeypatch):
    """Makes a paper from a question and its data, as a new run does."""
    for name, value in cache_variables(tmp_path / "cache").items():
        monkeypatch.setenv(name, value)
    runs = iter(range(100))

    def run(question, weight):
        (tmp_path / "q.yaml").write_text(question)
        (tmp_path / "weights.csv").write_text(f"w\n0\n{weight}\n")
        examgen.make(tmp_path / "q.yaml", seed=1, out=tmp_path / f"out{next(runs)}", formats=["json"])

    return run


def test_a_question_that_has_passed_is_not_searched_again(make, monkeypatch):
    searched = []
    search = hidden_draws.hidden_draws
    monkeypatch.setattr(hidden_draws, "hidden_draws", lambda each: searched.append(each) or search(each))
    make(QUESTION, 0)
    make(QUESTION, 0)
    assert len(searched) == 1


@pytest.mark.parametrize(("question", "weight"), [(QUESTION, 1), (QUESTION.replace("b *", "b +"), 0)])
def test_a_change_of_data_or_text_that_hides_a_draw_is_refused_every_time(make, question, weight):
    make(QUESTION, 0)
    for _ in range(2):
        with pytest.raises(ExamgenError, match="depends on 'b'"):
            make(question, weight)


@pytest.mark.parametrize(
    "id", ["gda/identity-covariance", "roc-auc/area-under-curve", "attention/one-query", "knn/choose-k"]
)
def test_a_later_run_gives_the_same_papers_without_trial_draws(make, monkeypatch, id):
    first = examgen.generate(id, n=4, seed=1)
    monkeypatch.setattr(trial_draws, "trial_draw", None)
    assert examgen.generate(id, n=4, seed=1) == first


def test_a_damaged_cache_changes_nothing(make, tmp_path):
    first = examgen.generate("lwlr/with-intercept", seed=1)
    files = list((tmp_path / "cache").rglob("entries/*"))
    assert files
    for file in files:
        file.write_bytes(file.read_bytes()[:-1])
    assert examgen.generate("lwlr/with-intercept", seed=1) == first


def test_a_cache_that_cannot_be_written_changes_nothing(make, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    make(QUESTION, 0)
    with pytest.raises(ExamgenError, match="depends on 'b'"):
        make(QUESTION, 1)


def test_a_change_of_the_banks_macros_that_hides_a_draw_is_refused(make, tmp_path):
    question = QUESTION.replace("<< a >>", r"$\shown{<< a >>}$")
    (tmp_path / BANK_FILE).write_text(r"macros: \newcommand{\shown}[1]{#1}")
    make(question, 0)
    (tmp_path / BANK_FILE).write_text(r"macros: \newcommand{\shown}[1]{x}")
    with pytest.raises(ExamgenError, match="depends on 'a'"):
        make(question, 0)


def test_a_later_exam_of_one_program_has_the_edited_solution(tmp_path):
    (tmp_path / "solutions").mkdir()
    for text in ("First try.", "Second thoughts."):
        (tmp_path / "solutions" / "gda.md").write_text(text)
        exam = examgen.generate("gda/identity-covariance", templates=tmp_path)
        assert text in exam.variants[0].questions[0].solution
