"""What the posers of the types with options share."""

from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, TypeVar

from examgen.errors import ExamgenError
from examgen.questions.template import PartTemplate, Statement
from examgen.randomizer.options import choosing
from examgen.randomizer.options.other_mistakes import with_other_mistakes
from examgen.randomizer.options.sets import sets_in_option
from examgen.randomizer.options.statements import keys_among, pick_statements
from examgen.randomizer.parts.base import PartPoser, Posing
from examgen.record.blanks import Option

if TYPE_CHECKING:
    from examgen.record.parts.choice import ChoicePart
    from examgen.record.parts.multi import MultiPart
    from examgen.record.parts.true_false import TrueFalsePart

P = TypeVar("P", bound="ChoicePart | MultiPart | TrueFalsePart")


class OptionsPoser(PartPoser[PartTemplate, P]):
    def with_options(self, part: P, posing: Posing, random: Random) -> P:
        """Returns the part with the options that its file lists, or else with generated ones."""
        offer = self.template.offer
        shuffling = random if posing.for_paper and offer.shuffles else None
        if offer.statements:
            part = replace(part, options=choosing.lettered(self.statement_options(posing, random), shuffling))
            return replace(part, answer=part.key)
        if offer.listed:
            made = choosing.listed_options(self.wrong, self.writer, for_paper=posing.for_paper)
        elif posing.for_paper or self.chain.template.draw or offer.count:
            made, shuffling = choosing.generated_options(self.wrong, self.writer, random), random
        else:
            return part
        return replace(part, options=with_other_mistakes(choosing.lettered(made, shuffling), self.wrong))

    def statement_options(self, posing: Posing, random: Random) -> list[Option]:
        picks = pick_statements(
            self.template, self.chain, random, posing.shown_topics, posing.seen_statements
        )
        return choosing.statement_options(picks, self.wrong, self.writer)

    def rekey(self, printed: P) -> P:
        if self.template.offer.statements:
            return self.rekey_statements(printed, self._printed_statements(printed))
        from examgen.randomizer.options.printed import PrintedOptions

        wrong, sets = self.wrong, sets_in_option(self.template, self.chain.template)
        shown = PrintedOptions(self.template, printed, self.writer, sets)
        values = choosing.right_values(wrong, (option.literal for option in printed.options))
        right = [shown.place_of(choosing.as_listed(value, wrong, self.writer)) for value in values]
        known = self.chain.template.mistakes.keys()
        before = [each.mistakes for each in printed.options if each.mistakes and set(each.mistakes) <= known]
        mistakes_behind: dict[int | None, tuple[str, ...]] = {}
        for mistakes in (*before, *wrong.singles_then_pairs()):
            if {*right, *mistakes_behind}.issuperset(range(len(printed.options))):
                break  # Every option is explained, and there are many pairs to solve.
            mistakes_behind.setdefault(shown.place_of(wrong.after(mistakes)), mistakes)
        options = tuple(
            replace(
                option,
                correct=set(right) <= {None} if option.statement == "none_of_the_above" else index in right,
                mistakes=() if index in right else mistakes_behind.get(index, ()),
            )
            for index, option in enumerate(printed.options)
        )
        return replace(self.with_new_answer(printed), options=with_other_mistakes(options, wrong))

    def rekey_statements(self, printed: P, shown: list[Statement]) -> P:
        """Returns the part with a new key. `shown` has the statement behind each option."""
        keys = keys_among(shown, self.template, self.chain)
        options = tuple(
            replace(option, correct=each in keys, why=self.writer.solution(each.why, self.chain))
            for option, each in zip(printed.options, shown, strict=True)
        )
        part = replace(printed, options=options)
        return replace(part, answer=part.key)

    def _printed_statements(self, part: P) -> list[Statement]:
        """Returns the statement behind each option. It raises if the file has lost or renumbered one."""
        offer = self.template.offer
        known = {statement.id: statement for statement in offer.statements}
        texts = {each.id: self.writer.text(each.text, self.chain) for each in offer.statements}
        for option in part.options:
            now = [id for id, text in texts.items() if part.shows(option, text)]
            if now and option.statement not in now:
                raise ExamgenError(
                    f"the statement '{option.statement}' of the papers has become '{now[0]}'",
                    "Keep the statements in their order, or keep their ids. Add new ones at the end.",
                    offer.place,
                )
        if gone := {option.statement for option in part.options} - known.keys():
            message = f"the papers show a statement '{gone.pop()}' that is gone"
            raise ExamgenError(message, "Keep the statements in their order, or keep their ids.", offer.place)
        return [known[option.statement or ""] for option in part.options]

    def without_answer(self, printed: P) -> P:
        options = tuple(replace(option, correct=False, mistakes=()) for option in printed.options)
        return replace(super().without_answer(printed), options=options)
