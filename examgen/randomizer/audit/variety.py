"""Checking that a template's draws come easily and differ, and that its mistakes change the answer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from examgen.errors import Place, Problem
from examgen.questions.template import Template
from examgen.questions.values import is_number, leaves
from examgen.randomizer.audit.report import Finding, Hurdle
from examgen.randomizer.audit.sampling import Sample, Sampling
from examgen.randomizer.draws import Tally, answer_of
from examgen.randomizer.wrong_answers import NOWHERE, WrongAnswers, same_value
from examgen.record.blanks import Options
from examgen.record.parts import Part

_LEAST_ACCEPTANCE = 0.01
_LEAST_DRAWS, _LEAST_ANSWERS = 20, 5
_COMMONEST_ANSWER = 0.6
_ENOUGH_TO_JUDGE = 20
_MOST_SHOWN = 6


def constraints(template: Template, tally: Tally) -> tuple[Hurdle, ...]:
    """Returns the share of attempts that passed each constraint."""
    return tuple(
        Hurdle(constraint.place.line, constraint.source, tally.passed[index] / tally.tested[index])
        for index, constraint in enumerate(template.require)
        if tally.tested[index]
    )


def redraws(template: Template, tally: Tally) -> tuple[Hurdle, ...]:
    """Returns the lines, other than constraints, at which attempts failed."""
    unmet = tuple(f"`{constraint.source}` does not hold" for constraint in template.require)
    ended: Counter[Place | None] = Counter()
    reasons: dict[Place | None, str] = {}
    for problem, times in tally.failures.most_common():
        if problem.message not in unmet:
            ended[problem.place] += times
            reasons.setdefault(problem.place, problem.message)
    return tuple(
        Hurdle(place.line if place else None, reasons[place], 1 - times / tally.attempts)
        for place, times in ended.most_common()
    )


def low_acceptance(sampling: Sampling) -> Iterator[Finding]:
    template, tally, samples = sampling.template, sampling.tally, sampling.samples
    kept = len(samples) / tally.attempts
    if kept < _LEAST_ACCEPTANCE and len(samples) >= _ENOUGH_TO_JUDGE:
        worst = min(constraints(template, tally) + redraws(template, tally), key=lambda each: each.acceptance)
        message = f"only {kept:.2%} of all attempts are kept, and {worst.acceptance:.2%} get past this line"
        fix = "Drawing is slow, and may fail in a large exam. Draw values that meet it by construction."
        yield Finding(
            "low-acceptance", Problem(message, fix, Place(template.path, worst.line)), samples[0].seed
        )


def distinct_draws(samples: Sequence[Sample]) -> int:
    return len({_as_printed(sample) for sample in samples})


def _as_printed(sample: Sample) -> tuple[object, ...]:
    question = sample.question
    parts = zip(sample.chain.template.parts, question.parts, strict=True)
    return question.text, *(
        (
            part.text,
            tuple(blank.label for blank in part.blanks),
            frozenset(each.text for each in part.printed_options if template.has_pool or template.side_texts),
        )
        for template, part in parts
    )


def answers(parts: Sequence[Part]) -> Counter[str]:
    """Returns how often each key comes, by its printed text and whatever its letter."""
    return Counter(
        "; ".join(text for blank in part.option_blanks for text in _right_texts(blank)) or part.answer_text
        for part in parts
    )


def _right_texts(blank: Options) -> list[str]:
    return sorted(option.text for option in blank.options if option.correct and not option.last)


def too_alike(template: Template, samples: Sequence[Sample]) -> Iterator[Finding]:
    """Yields advice if the draws give few different questions, or few different answers."""
    if not template.draw or len(samples) < _ENOUGH_TO_JUDGE:
        return
    # With every draw seen twice on average, few can still be unseen.
    if (distinct := distinct_draws(samples)) < _LEAST_DRAWS and distinct <= len(samples) / 2:
        message = f"{len(samples)} draws give only {_counted(distinct, 'question')}"
        fix = "Neighbours will get the same one. Widen the ranges, or draw more of the inputs."
        yield Finding("few-draws", Problem(message, fix, template.file.place("draw")), samples[0].seed)
    for index, part in enumerate(template.parts):
        if part.keys.is_marked_by_hand:
            yield from _same_results(template, index, samples)
        parts = [sample.question.parts[index] for sample in samples]
        entries = [entry for each in parts for entry in leaves(each.answer)]
        if not part.keys.asks_for_a_value or part.offer.listed or not any(map(is_number, entries)):
            continue
        counts = answers(parts)
        ((commonest, times),) = counts.most_common(1)
        if len(counts) < _LEAST_ANSWERS or times > _COMMONEST_ANSWER * len(parts):
            message = (
                f"{len(parts)} draws give {_counted(len(counts), 'answer')},"
                f" and {times / len(parts):.0%} of them give {commonest.strip('$')}"
            )
            fix = "A student can pass the answer on. Draw more of what it depends on."
            seed = next(
                s.seed for s, each in zip(samples, parts, strict=True) if commonest in answers([each])
            )
            yield Finding("few-answers", Problem(message, fix, part.place), seed)


def _same_results(template: Template, index: int, samples: Sequence[Sample]) -> Iterator[Finding]:
    """Yields advice if an open part mostly comes to the same numbers, in whatever order."""
    results = [_numbers_in_key(template, index, sample) for sample in samples]
    ((commonest, times),) = Counter(results).most_common(1)
    if commonest and times > _COMMONEST_ANSWER * len(results):
        distinct = list(dict.fromkeys(f"{each:.3g}" for each in commonest))
        shown, more = ", ".join(distinct[:_MOST_SHOWN]), ", …" * (len(distinct) > _MOST_SHOWN)
        message = (
            f"{times / len(results):.0%} of {len(results)} draws come to the same numbers: {shown}{more}"
        )
        fix = "A student can pass the results on. Draw more of what they depend on."
        seed = samples[results.index(commonest)].seed
        yield Finding("few-answers", Problem(message, fix, template.parts[index].place), seed)


def _numbers_in_key(template: Template, index: int, sample: Sample) -> tuple[float, ...]:
    """Returns the sorted numbers in an open part's answer, and in the steps that its key prints."""
    part = template.parts[index]
    texts = [*part.key_texts, part.solution, *[template.solution] * (len(template.parts) == 1)]
    printed = {name for text in texts for name in text.names}
    values = [value for name, value in sample.chain.computed().items() if name in printed]
    numbers = [each for each in leaves([values, sample.question.parts[index].answer]) if is_number(each)]
    return tuple(sorted(float(f"{each:.9g}") for each in numbers if abs(each) < 1e300))


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} different {noun}s"


def idle_mistakes(sampling: Sampling) -> Iterator[Finding]:
    """Yields advice for each of the file's own mistakes that never changes an answer.

    A solver's are left out, since it has mistakes for every question that can be asked of it.
    """
    template, samples = sampling.template, sampling.samples
    for name in template.keys.mistakes:
        computable = False
        for sample in samples:
            results = list(_results(sample, name))
            computable |= any(wrong is not NOWHERE for _, wrong in results)
            is_recognised = any(name in b.mistakes for part in sample.question.parts for b in part.blanks)
            if is_recognised or any(w is not NOWHERE and not same_value(right, w) for right, w in results):
                # Its explanation may have gone unprinted so far, and would then first fail in an exam.
                sampling.attempt(
                    partial(sampling.writer.solution, template.mistakes[name].why, sample.chain), None
                )
                break
        else:
            if len(samples) >= _ENOUGH_TO_JUDGE or not template.draw:
                fault = "never differs from the key" if computable else "never leads to an answer"
                fix = "Replace a step that the answer depends on, or delete the mistake."
                place = template.file.place("mistakes", name)
                yield Finding(
                    "idle-mistake", Problem(f"the mistake '{name}' {fault}", fix, place), samples[0].seed
                )


def _results(sample: Sample, mistake: str) -> Iterator[tuple[object, object]]:
    for part in sample.chain.template.parts:
        if part.answer:
            answer = answer_of(part, sample.chain)
            yield answer, WrongAnswers(part, sample.chain, answer).after((mistake,))
