"""The keys of type `multi`."""

from examgen.questions.parts.with_options import ListKeys
from examgen.questions.reader import Reader
from examgen.questions.template import Picking


class Keys(ListKeys):
    picking = Picking.ANY_KEYS

    def check(self, read: Reader) -> None:
        super().check(read)
        if not self.option_list:
            read.report(
                "a multi question needs a list of options", "List statements under `options`.", "type"
            )

    def has_key(self, read: Reader) -> bool:
        # Missing options are reported once, as that.
        return not self.option_list or super().has_key(read)
