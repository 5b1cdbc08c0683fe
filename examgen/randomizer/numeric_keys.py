"""The key of a `numeric` part: a tolerance that takes in the right answer and leaves out every mistake."""

from dataclasses import replace
from decimal import Decimal
from statistics import median

from examgen.questions.values import is_number
from examgen.randomizer.draws import UnfitDraw
from examgen.randomizer.options.listed import number_in
from examgen.randomizer.options.scales import LEAST_SEPARATION, Precision, precision_of
from examgen.randomizer.trial_draws import is_whole, trial_answers
from examgen.randomizer.writer import Writer
from examgen.randomizer.wrong_answers import WrongAnswers
from examgen.record.exam import Part, WrongAnswer
from examgen.text.numbers import as_decimal, decimals_for, decimals_of, digits_needed, rounded, to_significant
from examgen.text.values import Style

_NARROWEST = 1e-5
"""The least share of the answer to which a default tolerance is narrowed."""
_MOST_EXACT_DIGITS = 12


def numeric_key(part: Part, wrong: WrongAnswers, writer: Writer) -> Part:
    """Returns the part with its tolerance, which is narrowed if it is a default that takes in a mistake."""
    tolerance = _narrowed(_usual_tolerance(wrong), wrong, list(_slips(wrong).values()))
    return _keyed(part, tolerance, wrong, writer)


def repaired_key(part: Part, printed: Part, wrong: WrongAnswers, writer: Writer) -> Part:
    """Returns the part with a new key, which still accepts the precision that the paper asked for."""
    excluded = {each.mistake for each in printed.wrong_answers}
    slips = [value for name, value in _slips(wrong).items() if name in excluded]
    tolerance = _narrowed(_usual_tolerance(wrong), wrong, slips)
    if printed.tolerance and printed.answer is not None:
        written = _as_asked(wrong.answer, printed.decimals, digits_needed(printed.answer, printed.tolerance))
        tolerance = max(tolerance, abs(written - wrong.answer))
    return _keyed(part, tolerance, wrong, writer)


def require_fair_tolerance(part: Part, wrong: WrongAnswers, *, unnarrowed: bool) -> None:
    """Raises UnfitDraw if a named mistake earns the points, or if no decimal number does.

    With `unnarrowed`, the mistakes must lie outside the usual tolerance too.
    """
    tolerance, answer = _usual_tolerance(wrong) if unnarrowed else part.tolerance or 0, wrong.answer
    if (
        not tolerance
        and answer % 1
        and len(as_decimal(answer).normalize().as_tuple().digits) > _MOST_EXACT_DIGITS
    ):
        raise UnfitDraw(
            f"the tolerance is 0, and no decimal number equals the answer {answer:.6g}…",
            "Give a `tolerance` such as 0.1%, or round the answer and say so in the text.",
            wrong.part.place,
        )
    for name, value in _slips(wrong).items():
        written = _as_asked(value, part.decimals, digits_needed(answer, tolerance)) if tolerance else value
        if min(abs(value - answer), abs(written - answer)) <= tolerance * (1 + 1e-9):
            raise _mistake_earns_points(name, value, wrong, "Narrow the `tolerance`")


def require_mistakes_off_key(part: Part, wrong: WrongAnswers, *, is_choosy: bool) -> None:
    """Raises UnfitDraw if a mistake's number, written like the options, is the right option.

    The solver's mistakes count only if `is_choosy`, and so do the file's own that miss by less than 1%.
    """
    if not (is_number(wrong.answer) and (precision := _key_precision(part, wrong))):
        return
    for name, value in _slips(wrong).items():
        is_own = name in wrong.chain.template.keys.mistakes
        prints_alike = precision.write(value) == precision.write(wrong.answer)
        is_near = abs(value - wrong.answer) < abs(wrong.answer) * float(LEAST_SEPARATION) / 2
        if (prints_alike and (is_own or is_choosy)) or (is_near and is_own and is_choosy):
            raise _mistake_earns_points(name, value, wrong, "Raise `decimals`")


def _key_precision(part: Part, wrong: WrongAnswers) -> Precision | None:
    """Returns how a key that is not a whole number prints, whatever options stand beside it on one paper."""
    if not wrong.part.listed:
        is_count = is_whole(wrong.answer) and trial_answers(wrong.part, wrong.chain.template).whole
        # Larger options beside it can cost the key a decimal.
        return None if is_count else precision_of(wrong.part, 2 * wrong.answer, whole=False)
    texts = (option.text.replace("{,}", ".") for option in part.options if option.correct)
    digits = number_in(next(texts, ""), Style())
    if not isinstance(digits, Decimal) or (is_whole(wrong.answer) and decimals_of(digits) == 0):
        return None
    return Precision(decimals_of(digits))


def _mistake_earns_points(name: str, value: float, wrong: WrongAnswers, remedy: str) -> UnfitDraw:
    is_own = name in wrong.chain.template.keys.mistakes
    drop = "delete the mistake" if is_own else "list the mistake under `ignore_mistakes`"
    return UnfitDraw(
        f"the mistake '{name}' gives {value:.6g}, which counts as the right answer {wrong.answer:.6g}",
        f"{remedy}, choose inputs that set the two further apart, or {drop}.",
        wrong.part.place,
    )


def _slips(wrong: WrongAnswers) -> dict[str, float]:
    return {name: value for name, value in wrong.singles.items() if is_number(value)}


def _as_asked(value: float, decimals: int | None, digits: int) -> float:
    return float(rounded(value, decimals) if decimals else to_significant(value, digits))


def _usual_tolerance(wrong: WrongAnswers) -> float:
    template, answer = wrong.part, wrong.answer
    allowed, is_default = template.tolerance, template.keys.tolerance is None
    if not allowed.relative:
        return float(allowed.amount)
    if is_default and is_whole(answer) and trial_answers(template, wrong.chain.template).whole:
        return 0
    # A share of 0 would leave no room for rounding on the way.
    size = abs(answer) or _usual_size(wrong)
    return max(float(allowed.amount) * size, _half_unit(wrong) if is_default else 0)


def _usual_size(wrong: WrongAnswers) -> float:
    """Returns a round number at or below the size of the part's other answers."""
    sizes = [abs(number) for number in trial_answers(wrong.part, wrong.chain.template).numbers if number]
    return 10.0 ** -decimals_for(median(sizes), 1) if sizes else 0


def _half_unit(wrong: WrongAnswers) -> float:
    """Returns how far rounding to the author's `decimals` or `significant` can move the answer."""
    keys = wrong.part.keys
    if keys.significant and wrong.answer:
        return 0.5 * 10.0 ** -decimals_for(wrong.answer, keys.significant)
    return 0 if keys.decimals is None else 0.5 * 10.0**-keys.decimals


def _narrowed(tolerance: float, wrong: WrongAnswers, slips: list[float]) -> float:
    if wrong.part.keys.tolerance is not None or not slips:
        return tolerance
    gap = min(abs(value - wrong.answer) for value in slips)
    # A mistake just outside could be rounded into the tolerance.
    if gap > 1.1 * tolerance:
        return tolerance
    halfway = float(rounded(gap / 2, decimals_for(gap / 2, 1), cut=True))
    return min(tolerance, max(halfway, _half_unit(wrong), _NARROWEST * abs(wrong.answer)))


def _keyed(part: Part, tolerance: float, wrong: WrongAnswers, writer: Writer) -> Part:
    answer, decimals = wrong.answer, wrong.part.keys.decimals
    slips = (
        WrongAnswer(value=value, mistake=name)
        for name, value in _slips(wrong).items()
        if abs(value - answer) > tolerance
    )
    printed = number_in(part.answer_text, writer.style)
    if printed is None or abs(float(printed) - answer) > tolerance * (1 + 1e-9):
        # The key as printed must itself earn the points.
        digits = rounded(answer, decimals_for(tolerance, 2)) if tolerance else as_decimal(answer)
        part = replace(part, answer_text=writer.value(digits))
    return replace(
        part,
        tolerance=float(as_decimal(tolerance)),
        decimals=decimals if decimals and tolerance >= _half_unit(wrong) else None,
        wrong_answers=tuple(slips),
    )
