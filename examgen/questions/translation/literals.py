"""Finding the words inside expressions and data: stories, labels, headings and figures' captions."""

import ast
import re
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

from examgen.questions.expressions.syntax import QUOTED, python_tree
from examgen.questions.translation.messages import TAG, as_message, has_words

_CODE_OF_TAG = re.compile(
    r"(?:<<[-+]?|<%[-+]?\s*(?:set\s[\w\s,]+=|for\s.+?\sin\b))(.*?)[-+]?[>%]>", re.DOTALL
)
_JOIN = re.compile(f"({QUOTED})|~")
_NOT_PROSE = re.compile(r"[\\^_*]|\w\(|^\S*[=/]\S*$")
_MATH = re.compile(r"\$.*?\$", re.DOTALL)
_TAKE_NAMES = {"needs", "formula", "matrix", "symbol", "symbols", "selectattr", "rejectattr", "map", "image"}
SETTINGS = {"style", "attribute", "mode", "method", "kind", "layout", "shape", "side"}
"""Keyword arguments whose text picks a behaviour, and is not printed."""


def words_in_data(value: Any, is_field: Callable[[Any], bool], *, is_nested: bool = False) -> Iterator[str]:
    """Yields the messages in a `given` value. `is_field` tells the inner keys that only name a value."""
    if isinstance(value, str):
        yield from _message(value)
    elif isinstance(value, dict):
        for key, item in value.items():
            if not (is_nested and is_field(key)):
                yield from words_in_data(key, is_field)
            yield from words_in_data(item, is_field, is_nested=True)
    elif isinstance(value, (list, tuple)):
        for item in value:
            yield from words_in_data(item, is_field, is_nested=True)


def words_in_tags(source: str) -> Iterator[str]:
    """Yields the messages in the expressions of a text."""
    for tag in TAG.findall(source):
        if code := _CODE_OF_TAG.fullmatch(tag):
            yield from words_in_code(code[1])


def words_in_code(code: str, *, with_keys: bool = False) -> Iterator[str]:
    """Yields the messages in an expression's strings. `with_keys` adds the keys, if it is a mapping."""
    if '"' not in code and "'" not in code:
        return
    try:
        # Jinja's ~ joins texts, and Python has no such operator.
        tree = python_tree(f"({_JOIN.sub(lambda found: found[1] or '+', code)}\n)")
    except SyntaxError:
        return
    keys = tree.keys if with_keys and isinstance(tree, ast.Dict) else []
    for node in filter(None, (*keys, tree)):
        yield from _words(node)


def _words(node: ast.AST) -> Iterator[str]:
    joined = _joined(node)
    if any(map(_is_string, joined)):
        numbers = count(1)
        texts = (
            ast.literal_eval(each) if _is_string(each) else f"<< word{next(numbers)} >>" for each in joined
        )
        yield from _message("".join(texts))
        children = [each for each in joined if not _is_string(each)]
    else:
        children = _printable_children(node)
    for child in children:
        yield from _words(child)


def _printable_children(node: ast.AST) -> list[Any]:
    """Returns the parts of an expression whose strings may reach the page."""
    match node:
        case ast.Compare():
            return []
        case ast.Call(func=ast.Name(id=name), keywords=keywords) if name in _TAKE_NAMES:
            return [each for each in keywords if each.arg == "alt"]
        case ast.keyword(arg=name) if name in SETTINGS:
            return []
        case ast.Subscript(value=value):
            return [value]
        case ast.Dict(values=values):
            return list(values)
        case ast.Call(func=ast.Name(id=name), args=arguments) if name != "markup":
            headings = [key for each in arguments if isinstance(each, ast.Dict) for key in each.keys if key]
            return [*headings, *ast.iter_child_nodes(node)]
    return list(ast.iter_child_nodes(node))


def _joined(node: ast.AST) -> list[Any]:
    """Returns the operands of a sum or the pieces of an f-string, or else the node alone."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return _joined(node.left) + _joined(node.right)
    if isinstance(node, ast.JoinedStr):
        return [each.value if isinstance(each, ast.FormattedValue) else each for each in node.values]
    return [node]


def _is_string(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _message(value: str) -> Iterator[str]:
    # A table numbers its headings at {}.
    text = as_message(value if "$" in value else value.replace("{}", "<< word0 >>")).text
    is_sentence = len(re.findall(r"[^\W\d_]{3,} ", text)) > 2
    has_article = re.search(r"\w \{word\d", text)
    if (has_words(text) or has_article) and (is_sentence or not _NOT_PROSE.search(_MATH.sub("", value))):
        yield text
