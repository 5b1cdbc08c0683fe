import pytest
from support.importing import import_gift, options, paper

import examgen

QUIZ = r"""// A comment [tag:week1]
$CATEGORY: $course$/top/Basics

::Penalty:: Which gives \(w \neq 0\) in \{all\} cases\: ü? {
  ~Lasso#It has a corner.
  =Ridge \= L2
  ####Think of the gradient.
}

Bias is variance. {F}

Pi is {#3.1..3.2} or so.

Match. {=a -> 1 =b -> 2 = -> 3}

Name it. {=lasso =L1}

Discuss. {}

Tick. {~%50%p ~%50%q ~%-50%r}
"""


@pytest.mark.parametrize(
    "content",
    [QUIZ.encode(), QUIZ.replace("\n", " \r\n").encode("utf-8-sig"), QUIZ.encode("utf-16")],
    ids=["plain", "windows", "utf-16"],
)
def test_every_type_is_read(tmp_path, content):
    (file := tmp_path / "quiz.txt").write_bytes(content)
    imported = examgen.import_questions(file, tmp_path / "out")
    assert imported.report() == ""
    assert imported.files[0] == tmp_path / "out/basics/penalty.yaml"
    shown = paper(imported)
    choice, claim, number, pairs, word, essay, ticks = shown.parts
    assert shown.questions[0].text == r"Which gives $w \neq 0$ in {all} cases: ü?"
    assert shown.questions[0].solution == "Think of the gradient."
    assert options(choice) == {"Lasso": False, "Ridge = L2": True}
    assert options(claim) == {"True": False, "False": True}
    assert (number.blanks[0].key, number.blanks[0].tolerance) == (3.15, 0.05)
    assert shown.questions[2].text == "Pi is _____ or so."
    assert [options(blank) for blank in pairs.blanks] == [
        {"1": True, "2": False, "3": False},
        {"1": False, "2": True, "3": False},
    ]
    assert word.blanks[0].spellings == ("lasso", "L1")
    assert essay.is_marked_by_hand
    assert options(ticks) == {"p": True, "q": True, "r": False}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Solve. {=x = 2 ~x = 3}", "key unclear"),
        ("Solve. {\n=two\n~x=3\n}", "key unclear"),
        ("One {T}\nTwo {F}", "blank line"),
        (r"Is \(\frac{1}{2}\) small? {T}", "braces"),
        ("Just a text.", "asks nothing"),
    ],
)
def test_an_unclear_question_is_left_out(tmp_path, text, reason):
    (left_out,) = import_gift(tmp_path, text).questions
    assert reason in left_out.left_out
    assert not (tmp_path / "out").exists()
