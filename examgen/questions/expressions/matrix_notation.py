"""Formulas are about numbers, so matrix notation in one is refused and never read as something else."""

import re

from examgen.errors import ExamgenError

_BASE = r"(?:\b(?!e\b)[^\W\d]\w*|[)\]])"
_POWER = r"\s*(?:\^|\*\*)\s*"
_MARK = r"-?\s*(?:T|top|transpose|intercal)"
_TRANSPOSE_AS_POWER = re.compile(
    rf"{_BASE}{_POWER}(?:{_MARK}\b|\(\s*{_MARK}\s*\))"
    # x^t alone is a power, but not in the quadratic form x^t*A*x.
    rf"|(\b[^\W\d]\w*|\([^()]*\)){_POWER}[tH]\s*\*(?:\s*[A-Z]\w*\s*\*)*\s*\1(?!\w)"
)
_OTHER_NOTATION = re.compile(
    r"[ᵀᵗᴴ⊤⊺†@‖⊗⊙⟨]|\|\||^[^']*[\w)\]]\s*['’′]|[\w)\]]\.T\b|\b([^\W\d])T\s*\*.*\b\1\b"
    r"|\b(?:transpose|dot|inv|det|trace|tr|norm|diag|outer|matmul)\s*\("
)
_FIX = "Formulas are about single numbers. Write out the entries, as in w1*x1 + w2*x2."


def refuse_matrix_notation(text: str) -> None:
    """Raises if the formula has a transpose, a matrix product or a function of a matrix."""
    if _TRANSPOSE_AS_POWER.search(text):
        message = f"'{text}' seems to have a transpose, and matrix notation is not supported"
        raise ExamgenError(message, f"{_FIX} For a power, give the exponent a sign, as in x^(+T).")
    if found := _OTHER_NOTATION.search(text):
        raise ExamgenError(f"'{text}' has the matrix notation {found[0]}, which is not supported", _FIX)


def with_t_as_power(text: str) -> str:
    """Returns the formula with each ^T marked as a power, for when T is given a value."""
    return re.sub(rf"({_POWER})(-?T\b|\(\s*-?T\s*\))", r"\1(+\2)", text)
