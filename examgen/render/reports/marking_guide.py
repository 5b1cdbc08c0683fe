"""What a marker needs beside an item, as plain text for a spreadsheet's cell."""

from examgen.record.blanks import Accepted, Line, Number
from examgen.record.parts import Part
from examgen.record.points import exact
from examgen.record.results import in_decimals
from examgen.record.settings import Settings
from examgen.render.reports.report import in_words
from examgen.render.shared.wording import Wording


def key_in_words(part: Part, accepted: Accepted, *, decimal_comma: bool = False) -> str:
    """Returns the right answers, with their tolerances and the wrong answers that earn a share."""
    wording = Wording(Settings(decimal_comma=decimal_comma))
    allowed, keys = part.with_own_credits(accepted), []
    # A mistake in a grid counts only as a whole, so it is not listed box by box.
    is_alone = len(part.blanks) == 1
    for tag, blank in part.tagged_blanks:
        shown = blank.key_text(wording) if isinstance(blank, Line) else blank.short_key
        right = in_words(shown or part.answer_text)
        key = tag + " or ".join([right, *(blank.also_right(allowed) if is_alone or part.is_bubbled else ())])
        if isinstance(blank, Number) and blank.tolerance:
            key += f" ± {in_words(blank.amount_text(wording))}"
        keys.append(key)
    keys += [
        f"{in_words(answer)} earns {wording.share(credit)}"
        for answer, credit, _ in part.listed_answers(wording, allowed)
        if 0 < credit < 1 or (credit and not is_alone)
    ]
    return "; ".join(keys)


def rubric_in_words(part: Part) -> str:
    return "; ".join(f"{in_words(each.text)} ({in_decimals(exact(each.points))})" for each in part.rubric)
