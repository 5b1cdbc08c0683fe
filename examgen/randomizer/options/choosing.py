"""Making one part's options: from its statements, from its listed values, or around its answer."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any

from examgen.errors import ExamgenError, located
from examgen.questions.expressions.comparisons import are_equal
from examgen.questions.template import ALL_OF_THEM, USUAL_OPTIONS, PartTemplate, Picking
from examgen.questions.text.prose import Prose
from examgen.questions.values import NoAnswer, has_formula, is_number, leaves, plain, to_json_value
from examgen.randomizer.options.listed import (
    CUT,
    EXACT,
    Listed,
    allows_no_match,
    as_floats,
    closeness,
    equal_pair,
    matches,
    may_mean,
    number_in,
    read_option,
)
from examgen.randomizer.options.sets import (
    ALL_DEPTHS,
    Depths,
    in_standard_order,
    may_be_a_set,
    sets_in_answer,
    sets_in_option,
)
from examgen.randomizer.options.statements import Pick
from examgen.randomizer.trial_draws import TrialAnswers, trial_answers
from examgen.randomizer.writer import Writer
from examgen.randomizer.wrong_answers import Mistakes, WrongAnswers
from examgen.record.blanks import Option
from examgen.text.values import escape

if TYPE_CHECKING:
    from examgen.randomizer.options.composite import CompositeOption
    from examgen.randomizer.options.numeric import NumericOption


def lettered(options: list[Option], random: Random | None) -> tuple[Option, ...]:
    """Returns the options with their letters. `random` shuffles them, except those that stay last."""
    if random:
        loose = [option for option in options if not option.last]
        options = random.sample(loose, len(loose)) + [option for option in options if option.last]
    return tuple(
        replace(option, label=letter) for option, letter in zip(options, ascii_uppercase, strict=False)
    )


def _option(text: str, value: Any, correct: bool, mistakes: Mistakes = ()) -> Option:
    value = to_json_value(as_floats(value))
    number, literal = (value, None) if is_number(value) else (None, value)
    return Option(label="", text=text, value=number, literal=literal, correct=correct, mistakes=mistakes)


def _pinned(word: str, correct: bool, writer: Writer) -> Option:
    """Returns the option for a fixed word such as "None of the above"."""
    return Option(label="", text=escape(writer.style.words[word]), correct=correct, statement=word, last=True)


def statement_options(picks: list[Pick], wrong: WrongAnswers, writer: Writer) -> list[Option]:
    options = [
        Option(
            label="",
            text=writer.text(pick.statement.text, wrong.chain),
            correct=pick.is_key,
            statement=pick.statement.id,
            why=writer.solution(pick.statement.why, wrong.chain),
            last=pick.statement.last,
        )
        for pick in picks
    ]
    texts = [option.text for option in options]
    meanings = [text if (number := number_in(text, writer.style)) is None else number for text in texts]
    if twice := next((t for t, each in zip(texts, meanings, strict=True) if meanings.count(each) > 1), None):
        fix = "Delete one, or rule such draws out with `require`."
        raise NoAnswer(f"two options read the same: {twice}", fix, wrong.part.offer.place)
    return options


def generated_options(wrong: WrongAnswers, writer: Writer, random: Random) -> list[Option]:
    """Returns options made from the answer and its mistakes, and then the pinned ones."""
    part, answer = wrong.part, wrong.answer
    trials = _trials(wrong)
    offers_missing = part.offer.does_not_exist or answer is None or bool(trials and trials.sometimes_missing)
    count = (part.offer.count or USUAL_OPTIONS) - offers_missing - part.offer.none_of_the_above
    if part.offer.none_of_the_above and (labels := _labels(wrong)):
        # One label is always left out, or the list would be shorter just when the key is.
        count = min(count, max(1, len(set(map(str, labels))) - 1))
    hides_key = answer is None or (
        part.offer.none_of_the_above and random.randrange(count + offers_missing + 1) == 0
    )
    if count < 1:
        raise ExamgenError(
            "there is no room for any value among the options", "Raise `options`.", part.offer.place
        )
    if answer is None:
        wrong = WrongAnswers(part, wrong.chain, _stand_in(wrong, random))

    options = _value_options(wrong, writer, count + hides_key, random)
    if hides_key:
        options = [option for option in options if not option.correct]
    if offers_missing:
        options.append(_pinned("does_not_exist", answer is None, writer))
    if part.offer.none_of_the_above:
        options.append(_pinned("none_of_the_above", hides_key and answer is not None, writer))
    return options


def _trials(wrong: WrongAnswers) -> TrialAnswers | None:
    """Returns the part's answers in other draws. Formulas do without, as they are slow to derive."""
    return None if has_formula(wrong.answer) else trial_answers(wrong.part, wrong.chain.template)


def _stand_in(wrong: WrongAnswers, random: Random) -> Any:
    """Returns a value to build options around when the answer does not exist."""
    others = trial_answers(wrong.part, wrong.chain.template).answers
    for values in (wrong.singles.values(), others, filter(is_number, leaves(wrong.chain.inputs))):
        if existing := [value for value in values if value is not None]:
            return random.choice(existing)
    raise ExamgenError(
        "the answer does not exist, and no mistake gives one", "List `options`.", wrong.part.place
    )


def _value_options(wrong: WrongAnswers, writer: Writer, count: int, random: Random) -> list[Option]:
    """Returns the key and `count - 1` wrong options, or fewer if there are too few labels."""
    if (labels := _labels(wrong)) is not None:
        return _label_options(labels, wrong, writer, count, random)
    trials = _trials(wrong)
    made: Sequence[NumericOption | CompositeOption]
    if trials and is_number(wrong.answer):
        from examgen.randomizer.options.numeric import numeric_options

        made = numeric_options(wrong.answer, wrong, trials, count, random)
    else:
        from examgen.randomizer.options.composite import composite_options

        made = composite_options(wrong, trials, count, writer.value, random)
    options = [_option(writer.value(each.printed), each.printed, each.is_key, each.mistakes) for each in made]
    if len({option.text for option in options}) < len(options):
        fix = "Ask for a few of its entries."
        raise ExamgenError("the answer is too long to print as an option", fix, wrong.part.place)
    return options


def _labels(wrong: WrongAnswers) -> list[Any] | None:
    """Returns all the labels that the answer could be, or None if it is no label."""
    part, chain, answer = wrong.part, wrong.chain, wrong.answer
    solver = chain.template.solver
    if part.offer.choices:
        return list(plain(chain.evaluate(part.offer.choices)))
    if solver and part.answer and chain.template.solver_steps.get(part.answer.source) in solver.among:
        return list(plain(chain[chain.template.solver_step_name(solver.among[part.answer.source])]))
    if isinstance(answer, bool):
        return [True, False]
    if not isinstance(answer, str):
        return None
    for value in chain.inputs.values():
        if (
            isinstance(value, (list, dict))
            and all(isinstance(item, str) for item in value)
            and answer in value
        ):
            return list(value)
    return sorted(trial_answers(part, chain.template).labels | {answer})


def _label_options(
    labels: list[Any], wrong: WrongAnswers, writer: Writer, count: int, random: Random
) -> list[Option]:
    answer = next((label for label in labels if are_equal(label, plain(wrong.answer))), plain(wrong.answer))
    others = [label for index, label in enumerate(labels) if label != answer and label not in labels[:index]]
    if answer not in labels or not others:
        fix = "Give `choices`: an expression for all the labels that it could be."
        raise ExamgenError(f"there is nothing to offer beside the answer '{answer}'", fix, wrong.part.place)
    options = [_option(writer.value(answer), answer, True)]
    for label in random.sample(others, min(len(others), count - 1)):
        causes = ((name,) for name, value in wrong.singles.items() if are_equal(plain(value), label))
        options.append(_option(writer.value(label), label, False, next(causes, ())))
    return options


def _listed_option(option: Any, wrong: WrongAnswers, writer: Writer) -> Listed:
    """Returns an option whose value is what its author wrote, in whatever language it is printed."""
    if not isinstance(option, Prose):
        return read_option(option, "", wrong.answer, writer.style)
    written = writer.untranslated().text(option, wrong.chain)
    listed = read_option(option, written, wrong.answer, writer.style)
    printed = writer.text(option, wrong.chain) if writer.glossary else written
    return listed if printed == written else listed._replace(text=printed)


def _index_named(value: Any, part: PartTemplate) -> int | None:
    """Returns the index of the listed option that the value repeats as it was typed, if there is one."""
    typed = getattr(part.keys, "option_list", [])
    return typed.index(value) if isinstance(value, str) and value in typed else None


def as_listed(value: Any, wrong: WrongAnswers, writer: Writer) -> Any:
    """Returns what the option stands for that the value repeats, as 0.5 for "50%", or else the value."""
    if (index := _index_named(value, wrong.part)) is None:
        return value
    return as_floats(_listed_option(wrong.part.offer.listed[index], wrong, writer).value)


def right_values(wrong: WrongAnswers, offered: Iterable[Any]) -> list[Any]:
    """Returns the values whose options are right, given the options' values.

    Those of a multi are the answer's entries, or its rows if these are sets or an option is a list.
    """
    if wrong.part.offer.picking is not Picking.ANY_KEYS:
        return [wrong.answer]
    rows = plain(wrong.answer)
    has_rows = isinstance(rows, list) and all(isinstance(row, list) for row in rows)
    are_sets = sets_in_answer(wrong.part, wrong.chain.template)
    asks_for_rows = are_sets or any(isinstance(value, list) for value in offered)
    return rows if has_rows and asks_for_rows else leaves(rows)


def _doubt(listed: list[Listed], value: Any, wrong: WrongAnswers) -> ExamgenError | None:
    """Returns the error for a value that equals no option, if one of them may be meant as it."""
    part = wrong.part
    if may_be_a_set(part, wrong.chain.template, wrong.answer):
        reordered = _with_sorted_sets(listed, ALL_DEPTHS)
        for index in matches(reordered, in_standard_order(value, ALL_DEPTHS), part):
            return ExamgenError(
                f"the option {listed[index].text} is the answer {to_json_value(value)} in another order",
                "Add `ordered: false` if the answer is a set, or `ordered: true` if its order counts.",
            )
    unclear = next((each for each in listed if may_mean(each, value, listed)), None)
    if not (unclear and allows_no_match(listed, part)):
        return None
    return ExamgenError(
        f"the option {unclear.text} would be wrong, but may mean the answer {to_json_value(value)}",
        "Write each option as the answer gives it, with any unit in the text. Or list statements.",
    )


def _with_sorted_sets(listed: list[Listed], depths: Depths | None) -> list[Listed]:
    return (
        [each._replace(value=in_standard_order(each.value, depths)) for each in listed] if depths else listed
    )


def _right_indices(listed: list[Listed], wrong: WrongAnswers, *, for_paper: bool) -> list[int]:
    """Returns which of the listed options are right. On a paper at least one must be."""
    part, answer = wrong.part, wrong.answer
    none = [index for index, each in enumerate(listed) if each.kind == "none_of_the_above"]
    is_single = part.offer.picking is Picking.ONE_KEY
    right = []
    sets = sets_in_option(part, wrong.chain.template)
    for value in right_values(wrong, (each.value for each in listed)):
        value = in_standard_order(value, sets)
        if (named := _index_named(value, part)) is not None:
            right.append(named)
            continue
        if not (found := matches(listed, value, part, for_paper=for_paper)):
            if not (doubt := _doubt(listed, value, wrong)):
                continue
            if not for_paper:
                return []
            raise doubt
        best, *others = (listed[index] for index in found)
        rivals = [each for each in others if closeness(each.value, value) != CUT]
        if for_paper and is_single and rivals and closeness(best.value, value) != EXACT:
            message = f"the options {best.text} and {rivals[0].text} both equal the answer"
            raise ExamgenError(message, "Write them with the same decimals.")
        right.append(found[0])
    if for_paper and not (right or none):
        fix = "Correct the options, or the inputs."
        if any(isinstance(each.value, str) for each in listed) and not isinstance(answer, str):
            fix = "Write a computed option as '<< a * b >>', and a formula as 2*x^2, without $."
        raise ExamgenError(f"no option equals the answer {to_json_value(answer)}", fix)
    return right or none


def listed_options(wrong: WrongAnswers, writer: Writer, *, for_paper: bool) -> list[Option]:
    """Returns the options that the file lists, with the key and the mistakes that lead to each."""
    part = wrong.part
    sets = sets_in_option(part, wrong.chain.template)
    with located(part.offer.place):
        listed = _with_sorted_sets([_listed_option(each, wrong, writer) for each in part.offer.listed], sets)
        if pair := equal_pair(listed):
            raise NoAnswer(f"the options {pair[0].text} and {pair[1].text} are equal", "Change one of them.")
        right = _right_indices(listed, wrong, for_paper=for_paper)

    mistakes_behind: dict[int, Mistakes] = {}
    for mistakes in wrong.singles_then_pairs():
        if len({*right, *mistakes_behind}) == len(listed):
            break  # Every option is explained, and there are many pairs to solve.
        value = in_standard_order(wrong.after(mistakes), sets)
        for index in matches(listed, value, part, for_paper=for_paper)[:1]:
            mistakes_behind.setdefault(index, () if index in right else mistakes)
    return [
        replace(
            _option(each.text, each.value, index in right, mistakes_behind.get(index, ())),
            last=each.kind != "value" or bool(ALL_OF_THEM.fullmatch(each.text)),
            statement=None if each.kind == "value" else each.kind,
        )
        for index, each in enumerate(listed)
    ]
