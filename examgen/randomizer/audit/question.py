"""The whole audit of one question."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from examgen.questions.loading import require_text
from examgen.questions.template import Template
from examgen.randomizer.audit import variety
from examgen.randomizer.audit.hidden import hidden_inputs
from examgen.randomizer.audit.option_checks import PartAudit, giveaways
from examgen.randomizer.audit.report import Finding, Report
from examgen.randomizer.audit.rounding import fragile_keys
from examgen.randomizer.audit.sampling import Sample, Sampling
from examgen.randomizer.building import unanswered
from examgen.record.exam import Exam, Variant

_DRAWS_OF_A_FIXED_QUESTION = 10


def audit(template: Template, source: str, seeds: Sequence[str]) -> tuple[Report, list[Exam]]:
    """Returns the question's report, and a record of each draw that should be typeset as a test."""
    if not template.varies:
        seeds = seeds[:_DRAWS_OF_A_FIXED_QUESTION]
    has_text = any(text.source.strip() for text in template.texts)
    for_paper = has_text or bool(template.draw) or any(part.keys.is_a_claim for part in template.parts)
    with np.errstate(all="ignore"):
        sampling = Sampling(template, seeds if for_paper else seeds[:1], for_paper=for_paper)
        samples, tally = sampling.samples, sampling.tally
        if for_paper:
            sampling.attempt(partial(require_text, template), None)
        report = Report(
            source=source,
            file=template.path,
            draws=len(samples),
            distinct_draws=variety.distinct_draws(samples),
            acceptance=len(samples) / tally.attempts,
            constraints=variety.constraints(template, tally),
            redraws=variety.redraws(template, tally),
        )
        parts = [
            PartAudit(template, index, samples) for index in range(len(template.parts) if samples else 0)
        ]
        advice = _advice(sampling, parts, has_text=has_text) if samples else []
    findings = sorted([*sampling.errors, *advice], key=_in_order)
    report = replace(report, findings=tuple(findings), parts=tuple(part.figures() for part in parts))
    return report, [_record(sample, sampling) for sample in _worth_typesetting(samples)]


def _advice(sampling: Sampling, parts: list[PartAudit], *, has_text: bool) -> list[Finding]:
    template, samples = sampling.template, sampling.samples
    return [
        *(
            Finding("error", problem, samples[0].seed)
            for problem in unanswered(template, samples[0].question)
        ),
        *(finding for part in parts for finding in part.findings()),
        *variety.low_acceptance(sampling),
        *variety.too_alike(template, samples),
        *variety.idle_mistakes(sampling),
        *fragile_keys(template, samples if template.draw else samples[:1]),
        *(hidden_inputs(template, samples) if has_text else ()),
        *giveaways(template, samples),
    ]


def _in_order(finding: Finding) -> tuple[bool, int]:
    place = finding.problem.place
    return not finding.is_error, (place.line or 0) if place else 0


def _worth_typesetting(samples: Sequence[Sample]) -> list[Sample]:
    """Returns the first draw, and each that has a character that a font might lack."""
    seen: set[str] = set()
    chosen: list[Sample] = []
    for sample in samples:
        question = sample.question
        texts = [question.text, question.solution, *question.mistakes.values()]
        for part in question.parts:
            texts += [part.text, part.solution, part.answer_text, *(each.label for each in part.blanks)]
            texts += [each.text + each.why for blank in part.option_blanks for each in blank.options]
        # All that comes before Greek is in the fonts that Typst brings.
        new = {c for text in texts if not text.isascii() for c in text if c >= "Ͱ" and c != "−"} - seen
        if new or not chosen:
            chosen.append(sample)
            seen |= new
    return chosen


def _record(sample: Sample, sampling: Sampling) -> Exam:
    variant = Variant(code="", questions=(sample.question,))
    written = repr(sample.question)
    figures = {name: figure for name, figure in sampling.writer.figures.items() if name in written}
    return Exam(seed=sample.seed, variants=(variant,), figures=figures)
