"""Whether a part's listed options may be shuffled and thinned out, or depend on their letters."""

from examgen.questions.schema import PartKeys, QuestionKeys, StatementKeys
from examgen.questions.template import ALL_OF_THEM, NONE_OF_THEM
from examgen.text.option_references import cites_option, may_name_options, names_options

_MOST_IN_A_PLAIN_LIST = 6


def must_show_all(part: PartKeys) -> bool:
    """Whether a statement names others by letter or place, so that leaving one out changes its meaning."""
    statements = [option for option in _listed(part) if isinstance(option, StatementKeys)]
    texts = [each.text for each in statements if not _stays_last(each.text)]
    return part.type in ("choice", "multi") and any(map(names_options, texts))


def may_shuffle(part: PartKeys, question: QuestionKeys) -> bool:
    """Where a text only seems to name options, an author's own `shuffle: true` settles it."""
    options = _listed(part)
    texts = [each.text if isinstance(each, StatementKeys) else str(each) for each in options]
    texts = [text for text in texts if not _stays_last(text) or text.lower().startswith("neither")]
    if any(names_options(text) for text in texts):
        return False
    if "shuffle" in part.model_fields_set:
        return part.shuffle
    is_thinned_out = (part.show or _MOST_IN_A_PLAIN_LIST) < len(options) and isinstance(
        options[0], StatementKeys
    )
    if is_thinned_out:
        # In a pool, file order would hint at the key. It is kept only for an ending like "Both of these".
        ending = options[-1]
        return (
            not isinstance(ending, StatementKeys)
            or ending.last
            or _stays_last(ending.text)
            or not may_name_options([ending.text])
        )
    reasons = [each.why for each in options if isinstance(each, StatementKeys)]
    around = [question.text, question.solution, part.text, part.solution, *reasons]
    return not (options and (may_name_options(texts) or any(map(cites_option, around))))


def _listed(part: PartKeys) -> list[object]:
    return list(part.options) if isinstance(part.options, list) else []


def _stays_last(text: str) -> bool:
    return bool(NONE_OF_THEM.fullmatch(text) or ALL_OF_THEM.fullmatch(text))
