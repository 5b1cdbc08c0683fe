"""Parsing an expression as people type it."""

import ast
import re
import warnings

from examgen import limits
from examgen.errors import ExamgenError

QUOTED = r""""(?>(?:\\.|[^"\\])*)"|'(?>(?:\\.|[^'\\])*)'"""
"""The pattern of a string in an expression, with its quotes."""
_QUOTES = str.maketrans("‘’“”", "''\"\"")
_SIGNS = str.maketrans(
    {"−": "-", "–": "-", "×": "*", "·": "*", "⋅": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "^": "**"}
    | {"\u00a0": " ", "\n": " ", "\t": " "}
)
_RAISED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_EXPONENT = re.compile("⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_STRING = re.compile(f"({QUOTED})")
_HINTS = {
    r"[\w)]\s*!(?!=)": "Write a factorial as factorial(n).",
    r"^\|.*\|$|[-+*/(,]\s*\|": "Write abs(x) for |x|, and norm(x) for a length.",
    r"&&|\|\|": "Write `and` and `or`.",
    r"^[^'\"]*(?:'[^']*|\"[^\"]*)$": "Close the quote. A transpose is X.T.",
    r"\bif\b(?!.*\belse\b)(?=[^\]]*$)": "A condition needs both values: a if c else b.",
    r"(?<![\w.])\d+(\.\d*)?(?![eE][-+]?\d)[a-zA-Z(]|\)\s*[\w(]": "Write every product with *, as in 2 * x.",
    r"\blambda\b(?!.*:)": "'lambda' is a reserved word; use another name, such as lam.",
    r"(?<![<>=!])=(?!=)": "Compare with ==.",
    r"[\\$]": "An expression is Python, not LaTeX.",
    r"<<": "An expression needs no << >>.",
}


def parse(text: str) -> ast.expr:
    """Parses Python's syntax, with `^` as a power and typographic signs read as the plain ones."""
    if len(text) > limits.EXPRESSION_LENGTH:
        raise ExamgenError(f"the expression is longer than {limits.EXPRESSION_LENGTH:,} characters")
    pieces = _STRING.split(text if "'" in text or '"' in text else text.translate(_QUOTES))
    pieces[::2] = [
        _EXPONENT.sub(lambda m: f"**{m[0].translate(_RAISED)}", piece).translate(_SIGNS)
        for piece in pieces[::2]
    ]
    source = "".join(pieces).strip()
    try:
        tree = python_tree(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        hint = next((hint for sign, hint in _HINTS.items() if re.search(sign, source)), "")
        reason = getattr(error, "msg", "it is nested too deeply")
        raise ExamgenError(f"cannot read the expression `{source[:80]}`: {reason}", hint) from None
    if isinstance(tree, ast.Tuple) and not source.startswith("("):
        raise ExamgenError(f"`{source[:80]}` has a stray comma", "Write decimals as 0.5, and lists in [ ].")
    if _depth(tree) > limits.EXPRESSION_DEPTH:
        raise ExamgenError(f"the expression is nested more than {limits.EXPRESSION_DEPTH} levels deep")
    return tree


def python_tree(source: str) -> ast.expr:
    """Returns the syntax tree of an expression. Python's warnings about LaTeX in strings stay unprinted."""
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source, mode="eval").body


def _depth(tree: ast.AST) -> int:
    depth, level = 0, [tree]
    while level:
        depth, level = depth + 1, [child for node in level for child in ast.iter_child_nodes(node)]
    return depth


def not_allowed(node: ast.AST, fix: str = "") -> ExamgenError:
    return ExamgenError(f"`{ast.unparse(node)[:80]}` is not allowed in an expression", fix)
