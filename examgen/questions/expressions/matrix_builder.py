"""Reading a formula in matrix notation, as in matrix(x^T*A*x). Its products keep their order."""

import ast
import re
from collections.abc import Callable
from functools import partial

import sympy as sp

from examgen.errors import ExamgenError
from examgen.questions.expressions.formula_builder import apply_function, build, power
from examgen.questions.expressions.syntax import parse
from examgen.text.formulas.matrices import nodes
from examgen.text.formulas.matrices.algebra import factors_of
from examgen.text.formulas.values import Expr

LARGEST_POWER = 12

_MARK = r"(?:T|t|top|intercal|⊤)"
_POWER = r"\s*(?:\^|\*\*)\s*"
_NORM = re.compile(r"\|\|((?:(?!\|\|).)+)\|\|(?:_?([12F])\b|([₁₂]))?")
# Python has no signs for these, so each becomes one of its operators that binds as tightly.
_SPELLINGS = {
    r""",\s*['"]fro['"]""": "",
    rf"{_POWER}(?:-\s*{_MARK}(?!\w)|\(\s*-\s*{_MARK}\s*\))": " .T**-1",
    rf"{_POWER}(?:{_MARK}(?!\w)|\(\s*{_MARK}\s*\))|[ᵀᵗ⊤'’′]": " .T",
    r"(?<![\w.])1 ?\.T": "ones.T",
    r"(?<![\w.])(\d+)\.\*": r"\1*",  # In 2.*x the point belongs to the number, unlike in w2.*x.
    r"\.\*|[⊙∘]": "%",
    r"[·⋅]": "//",
}
_FUNCTIONS: dict[tuple[str, int], Callable[..., Expr]] = {
    **{(name, 1): getattr(nodes, name) for name in ("inv", "det", "trace", "norm", "diag", "transpose")},
    **{(name, 1): getattr(nodes, name) for name in ("softmax", "logsumexp", "total")},
    **{("hadamard", count): nodes.hadamard for count in range(2, 9)},
    **{(name, 1): partial(nodes.applied, sp.Symbol(name)) for name in "fgh"},
    ("jacobian", 2): nodes.jacobian,
    ("tr", 1): nodes.trace,
    ("sum", 1): nodes.total,
    ("logdet", 1): lambda square: sp.log(nodes.det(square)),
    ("dot", 2): nodes.dot,
    ("outer", 2): lambda left, right: nodes.product(left, nodes.transpose(right)),
    ("Heaviside", 1): sp.Heaviside,
}


def matrix_formula(text: str) -> Expr:
    """Returns the written formula for the text inside matrix(...)."""
    text = _NORM.sub(_as_norm, text.replace("‖", "||"))
    if "|" in text:
        raise ExamgenError(f"the bars in '{text}' are unclear", "Write det(A), abs(x) or norm(x).")
    for pattern, spelling in _SPELLINGS.items():
        text = re.sub(pattern, spelling, text)
    return nodes.matrix(_build(parse(text)))


def _as_norm(bars: re.Match[str]) -> str:
    inside, order = bars[1], bars[2] or bars[3]
    return f"norm({inside})" if order in (None, "F") else f"norm({inside}, {1 if order in '1₁' else 2})"


def _build(node: ast.expr) -> Expr:
    match node:
        case ast.Attribute(value=value, attr="T"):
            return _transposed(_build(value))
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_build(operand)
        case ast.UnaryOp(op=ast.UAdd(), operand=operand):
            return _build(operand)
        case ast.BinOp(left=left, op=operator, right=right):
            return _combined(operator, _build(left), _build(right))
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
            return _call(name, arguments)
        case ast.Constant() | ast.Name() | ast.Subscript():
            return build(node)
    fix = "Write every product with *. Conditions are not allowed, but max, abs and relu are."
    raise ExamgenError(f"'{ast.unparse(node)}' cannot stand in a matrix formula", fix)


def _transposed(formula: Expr) -> Expr:
    if formula.is_number:
        fix = "Here ^T and ^t transpose. For a power, write exp(-t), or give the exponent a sign: 2^(+t)."
        raise ExamgenError(f"the number {formula} has no transpose", fix)
    return nodes.transpose(formula)


def _combined(operator: ast.operator, left: Expr, right: Expr) -> Expr:
    match operator:
        case ast.Add():
            return left + right
        case ast.Sub():
            return left - right
        case ast.Div():
            is_fraction = right.is_Number and right != 0 and left.args
            return nodes.in_order(1 / right, *factors_of(left)) if is_fraction else left / right
        case ast.Mult() | ast.MatMult():
            sign = -1 if left.as_coeff_Mul()[0] == -1 else 1
            return sign * nodes.in_order(*factors_of(sign * left), right)
        case ast.Mod():
            return nodes.hadamard(left, right)
        case ast.FloorDiv():
            return nodes.dot(left, right)
        case ast.Pow() if right.is_Integer and abs(right) > LARGEST_POWER:
            raise ExamgenError(f"an exponent in a matrix formula may be at most {LARGEST_POWER}")
        case ast.Pow():
            inverse = right.is_Integer and right < 0 and not left.is_number
            return power(nodes.inv(left), -right) if inverse else power(left, right)
    raise ExamgenError("a matrix formula has only the signs + - * / ^ and .* for a product entry by entry")


def _call(name: str, arguments: list[ast.expr]) -> Expr:
    match name, arguments:
        case "Sum", [term, *limits] if limits and all(isinstance(each, ast.Tuple) for each in limits):
            stand_in = build(ast.Call(ast.Name("Sum"), [ast.Name("term"), *limits], []))
            return sp.Sum(_build(term), *stand_in.limits)
        case "norm", [inside, ast.Constant(value=1 | 2 as order)]:
            return nodes.norm(_build(inside), order)
    built = list(map(_build, arguments))
    function = _FUNCTIONS.get((name, len(built)))
    return function(*built) if function else apply_function(name, *built)
