"""Checking that a student who keeps four significant digits at every step still reaches the key."""

from collections.abc import Iterator, Sequence

from examgen.errors import Problem
from examgen.questions.template import Template
from examgen.randomizer.audit.report import Finding
from examgen.randomizer.audit.sampling import Sample
from examgen.randomizer.guarantees.working_digits import RoundingChain, has_steps_to_round, key_change


def fragile_keys(template: Template, samples: Sequence[Sample]) -> Iterator[Finding]:
    changed: dict[int, list[tuple[str, str]]] = {}
    for sample in (each for each in samples if has_steps_to_round(each.chain.computed())):
        chain = RoundingChain(sample.chain)
        for index, part in enumerate(template.parts):
            if change := key_change(part, sample.question.parts[index], chain):
                changed.setdefault(index, []).append((sample.seed, change))
    for index, draws in sorted(changed.items()):
        seed, change = draws[0]
        message = (
            f"with the steps rounded to four significant digits, the key changes in {len(draws)}"
            f" of {len(samples)} draws: {change}"
        )
        fix = "Those papers ask for more digits. `require` can rule out near ties and small differences."
        yield Finding("rounding", Problem(message, fix, template.parts[index].place), seed)
