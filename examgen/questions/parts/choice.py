"""The keys of type `choice`."""

from dataclasses import replace

from pydantic import Field

from examgen.questions.key_types import Code
from examgen.questions.parts.named_answers import is_plain_words
from examgen.questions.parts.with_options import ListKeys
from examgen.questions.reader import Reader
from examgen.questions.template import Offer, Picking


class Keys(ListKeys):
    range: list[Code | None] | None = Field(
        None, min_length=2, max_length=2, description="[low, high] of the generated options."
    )
    choices: Code | None = Field(None, description="All the labels that the answer could be.")
    none_of_the_above: bool = Field(False, description="Adds that option, and sometimes makes it the key.")
    does_not_exist: bool = Field(False, description="Offer 'Does not exist' even if it is never the key.")

    picking = Picking.ONE_KEY
    asks_for_a_value = True

    def check(self, read: Reader) -> None:
        super().check(read)
        if self.choices and not self.option_list and is_plain_words(self.choices, read):
            read.report("'choices' is for computed labels", "List your own under `options`.", "choices")
        for key in sorted(self.model_fields_set - ListKeys.model_fields.keys()) if self.option_list else ():
            read.report(f"'{key}' is for generated options", "Delete it, or add the option to the list.", key)

    def offer(self, read: Reader) -> Offer:
        low, high = (read.optional(end, "range") for end in self.range or (None, None))
        return replace(
            super().offer(read),
            range=(low, high) if self.range else None,
            choices=read.optional(self.choices, "choices"),
            none_of_the_above=self.none_of_the_above,
            does_not_exist=self.does_not_exist,
        )
