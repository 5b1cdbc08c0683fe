"""Handing the expressions of a text to the compiler of `steps`, so that both have one language.

What only Jinja can read, such as a filter or `loop.index`, stays with Jinja.
"""

import ast
import re
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path

from jinja2 import TemplateSyntaxError

from examgen.errors import ExamgenError, Place
from examgen.questions.expressions.compiler import Expression
from examgen.questions.expressions.syntax import QUOTED, parse

FILTER = "_expression"
UNCLOSED_ADVICE = r"Close << with >>. Write \ll for 'much less', and put code in <% raw %>."
_TAG = re.compile(
    rf"""
      <\#.*?(?:\#>|\Z)
    | <%[-+]?\s*raw\s*[-+]?%>.*?(?:<%[-+]?\s*endraw\s*[-+]?%>|\Z)
    | (?P<print><<[-+]?)(?P<printed>(?>(?:{QUOTED}|(?!-?>>|<<)[^"'])*))(?=-?>>)
    | (?P<block><%[-+]?\s*(?:(?:el)?if\b|set\s[\w\s,]+=|for\s[\w\s,()]+?\sin\b))
      (?P<operand>(?>(?:{QUOTED}|(?![-+]?%>|<%)[^"'])*))(?=[-+]?%>)
    """,
    re.VERBOSE | re.DOTALL,
)
_OPENING = re.compile("<[<%#]")
_PIPE = re.compile(rf"{QUOTED}|\|\s*(?P<filter>\w+)", re.DOTALL)


@lru_cache(maxsize=8192)
def text_expression(code: str) -> Expression:
    """Returns the expression for the code that `with_compiled_expressions` wrote."""
    return Expression(bytes.fromhex(code).decode(), Place(Path()))


def with_compiled_expressions(source: str, filters: Collection[str]) -> str:
    """Returns the Jinja source with a filter in place of each expression that the compiler reads."""

    def rewritten(tag: re.Match[str]) -> str:
        if not (opening := tag["print"] or tag["block"]):
            return tag[0]
        code = tag[0][len(opening) :]
        pipe = next((each.start() for each in _PIPE.finditer(code) if each["filter"] in filters), len(code))
        head, tail = code[:pipe], code[pipe:]
        try:
            expression = text_expression(encoded := head.encode().hex())
        except ExamgenError as error:
            # Jinja would only say that np is undefined.
            if re.search(r"\b(?:np|numpy|math)\.[\w.]+\(", head):
                raise TemplateSyntaxError(str(error), source.count("\n", 0, tag.start()) + 1) from None
            return tag[0]
        # A filter binds more tightly than an operator.
        if tail and not isinstance(parse(head), (ast.ListComp, ast.DictComp, ast.Call, ast.Subscript)):
            return tag[0]
        names = ", ".join(f'"{name}": {name}' for name in sorted(expression.names | expression.calls))
        return f'{opening} ("{encoded}"|{FILTER}({{{names}}}))' + "\n" * head.count("\n") + f" {tail}"

    return _TAG.sub(rewritten, source)


def explain_syntax_error(source: str, line: int) -> tuple[int, ExamgenError] | None:
    """Returns the line and the cause of Jinja's error on this line, where we can tell them better."""
    position = 0
    while (opening := _OPENING.search(source, position)) and (
        first := source.count("\n", 0, opening.start()) + 1
    ) <= line:
        tag = _TAG.match(source, opening.start())
        position = tag.end() if tag else opening.end()
        code = tag and (tag["printed"] or tag["operand"])
        if opening[0] == "<<" and (not tag or (code and ">>" in code and "\n" in code)):
            if ">>" in source[opening.end() :].partition("\n")[0].partition("<<")[0]:
                return first, ExamgenError(
                    "a quote in << >> is never closed", "Close it. A transpose is X.T."
                )
            return first, ExamgenError("this << is never closed", UNCLOSED_ADVICE)
        if code and line <= first + code.count("\n") and "\\" not in code and "|" not in code:
            try:
                text_expression(code.encode().hex())
            except ExamgenError as error:
                return first, error
    return None
