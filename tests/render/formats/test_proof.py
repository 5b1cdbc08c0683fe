import pytest
from support.papers import text_of

import examgen

CLAIMS = [(f"Claim number {n} holds.", n % 3 == 0, f"Reason {n}.") for n in range(11, 20)]
STATEMENTS = "options:\n" + "".join(f"  - {{text: {t}, correct: {c}, why: {w}}}\n" for t, c, w in CLAIMS)
QUESTIONS = {
    "choice": "text: Which is false?\nfind: false\nshow: 3\n" + STATEMENTS,
    "true-false": "type: true-false\n" + STATEMENTS,
    "multi": "type: multi\ntext: Which hold?\nshow: 4\n" + STATEMENTS,
}
MATCHING = """\
type: matching
text: Match them.
show: 2
pairs: [{left: Cat, right: Kitten}, {left: Dog, right: Puppy}, {left: Cow, right: Calf}, {right: Foal}]
"""


def proof_of(folder, entries, **files):
    for name, text in {**files, "exam": f"questions: {entries}"}.items():
        (folder / f"{name}.yaml").write_text(text)
    made = examgen.make(folder / "exam.yaml", formats="proof", seed=1, out=folder / "out")
    return made, text_of(made.folder / "staff/proof.pdf")


@pytest.mark.parametrize("kind", QUESTIONS)
def test_every_statement_is_shown_once_with_its_truth(tmp_path, kind):
    _, text = proof_of(tmp_path, "[{question: claims.yaml, count: 2}]", claims=QUESTIONS[kind])
    for claim, holds, why in CLAIMS:
        assert text.count(claim) == 1
        assert f"{claim} {why} {holds}" in text


def test_every_pair_is_shown(tmp_path):
    _, text = proof_of(tmp_path, "[animals.yaml]", animals=MATCHING)
    assert "1 Cat Kitten 2 Dog Puppy 3 Cow Calf 4 – Foal" in text


def test_pool_members_that_no_paper_drew_are_shown_and_kept_for_render(tmp_path):
    files = {f"q{n}": f"type: numeric\ntext: What is {n} squared?\nanswer: {n}^2" for n in (11, 12, 13)}
    made, text = proof_of(
        tmp_path, "[gda/identity-covariance, {pool: [q11.yaml, q12.yaml, q13.yaml]}]", **files
    )
    for place, (n, square) in enumerate([(11, 121), (12, 144), (13, 169)], start=1):
        assert f"Q2 ({place}/3)" in text
        assert text.count(f"What is {n} squared?") == 1
        assert f"Right answer: {square}" in text
    assert not (made.folder / "handout").exists()
    assert made.exam.variants == examgen.generate(tmp_path / "exam.yaml", seed=1).variants
    rendered = examgen.render_exam(made.folder, ["proof"])
    assert (text_of(rendered.files[0]), rendered.notes) == (text, ())


def test_a_later_proof_has_what_the_papers_show_and_says_so(tmp_path):
    (tmp_path / "claims.yaml").write_text(QUESTIONS["multi"])
    made = examgen.make(tmp_path / "claims.yaml", n=4, formats="json", out=tmp_path / "out")
    rendered = examgen.render_exam(made.folder, ["proof"])
    text = text_of(rendered.files[0])
    assert all(option.text in text for paper in made.exam.variants for option in paper.parts[0].options)
    assert "only the questions and statements that are on its papers" in rendered.notes[0]
