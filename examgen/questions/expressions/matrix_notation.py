"""Matrix notation in a formula about numbers is refused, and never read as something else."""

import re

from examgen.errors import ExamgenError

_BASE = r"(?:\b(?!e\b)[^\W\d]\w*|[)\]])"
_POWER = r"\s*(?:\^|\*\*)\s*"
_MARK = r"-?\s*(?:T|top|transpose|intercal)"
_VECTOR = r"(?:[uvwxyzWX]|theta|θ|phi|φ)(?:_?[\dijkn])?"
_TRANSPOSE_AS_POWER = re.compile(
    rf"{_BASE}{_POWER}(?:{_MARK}\b|\(\s*{_MARK}\s*\))"
    # x^t alone is a power, but not in the quadratic form x^t*A*x.
    rf"|(\b[^\W\d]\w*|\([^()]*\)){_POWER}[tH]\s*\*(?:\s*[A-Z]\w*\s*\*)*\s*\1(?!\w)"
    # Nor between the usual letters for weights and data, as in w^t*x.
    rf"|\b{_VECTOR}{_POWER}t\s*[*·⋅]\s*{_VECTOR}\b"
)
_OTHER_NOTATION = re.compile(
    r"[ᵀᵗᴴ⊤⊺†@‖⊗⊙⟨]|\|\||^[^']*[\w)\]]\s*['’′]|[\w)\]]\.T\b|\b([^\W\d])T\s*\*.*\b\1\b"
    r"|\b(?:transpose|dot|inv|det|trace|tr|norm|diag|outer|matmul|softmax|logsumexp)\s*\("
    # A raised dot is a plain product in 2·x or a·b·c, but an inner product in w·x.
    r"|\b(?:[uvw]|theta|θ|beta|β)\s*[·⋅]\s*(?:[vxz]|phi|φ)(?:_?[ijkn])?\b|\bx\s*[·⋅]\s*[wxz]\b"
)
_FIX = (
    "Here each symbol is a single number, and * their product. For vectors and matrices, use the solver "
    "matrix-gradient or matrix-minimiser, or write matrix(...) round a formula that is only shown."
)


def refuse_matrix_notation(text: str) -> None:
    """Raises if the formula has a transpose, a matrix product or a function of a matrix."""
    if _TRANSPOSE_AS_POWER.search(text):
        message = f"'{text}' seems to have a transpose, which is matrix notation"
        raise ExamgenError(message, f"{_FIX} For a power, give the exponent a sign, as in x^(+T).")
    if found := _OTHER_NOTATION.search(text):
        raise ExamgenError(f"'{text}' has the matrix notation {found[0]}", _FIX)


def with_t_as_power(text: str) -> str:
    """Returns the formula with each ^T marked as a power, for when T is given a value."""
    return re.sub(rf"({_POWER})(-?T\b|\(\s*-?T\s*\))", r"\1(+\2)", text)
