from support.guesser import CORE_TOPICS, measure

from examgen import list_questions


def test_their_options_cannot_be_guessed_and_come_from_mistakes():
    ids = [entry.id for entry in list_questions(topics=CORE_TOPICS)]
    found = measure(ids, seed="test")
    assert list(found.by_template) == ids
    assert found.overall <= 0.25
    assert max(found.by_template.values()) <= 0.35
    assert found.trained <= 0.30
    assert found.named >= 2.5
    assert found.by_mistakes[1] >= 0.6 * found.by_mistakes.total()
