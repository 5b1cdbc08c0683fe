"""The keys of type `formula`."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from examgen.errors import ExamgenError, Place
from examgen.questions.parts.base import PartKeys
from examgen.questions.reader import Reader
from examgen.questions.values import NoAnswer, is_number
from examgen.text.algebra.domains import DomainName
from examgen.text.values import is_formula

_Range = Annotated[list[float | None], Field(min_length=2, max_length=2)]
_Domains = dict[str, DomainName | _Range | None]


def _by_name(value: Any) -> Any:
    is_names = isinstance(value, list) and all(isinstance(name, str) for name in value)
    return dict.fromkeys(value) if is_names else value


class Keys(PartKeys):
    symbols: Annotated[_Domains, BeforeValidator(_by_name, json_schema_input_type=_Domains | list[str])] = (
        Field({}, description="For formula: further symbols that students may use, or each with its values.")
    )

    asks_for_a_value = True

    def check(self, read: Reader) -> None:
        super().check(read)
        for name, domain in self.symbols.items():
            if not re.fullmatch(r"[^\W\d_]\w*", name) or name in ("e", "pi", "π"):
                fix = "Use a name such as x, w1 or theta. e and pi are constants."
                read.report(f"'{name}' cannot be a symbol", fix, "symbols")
            low, high = domain if isinstance(domain, list) else (None, None)
            if low is not None and high is not None and not low < high:
                read.report(f"the range of '{name}' is empty", "Write [low, high].", "symbols", name)

    def check_answer(self, answer: Any, place: Place) -> None:
        if not is_one_formula(answer):
            fix = 'Write it as in formula("x^2 + 1"). Of several, ask for one in each part: derivative[0].'
            error = NoAnswer if answer is None else ExamgenError
            raise error("the answer of a formula question must be one formula", fix, place)


def is_one_formula(value: Any) -> bool:
    return is_number(value) or (is_formula(value) and not getattr(value, "is_Matrix", True))
