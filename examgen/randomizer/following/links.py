"""Which steps a part's answer stands for, so that a student's own answer can take their place."""

import ast
import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from examgen.errors import ExamgenError
from examgen.questions.chain import Chain
from examgen.questions.expressions.compiler import Expression
from examgen.questions.expressions.syntax import parse
from examgen.questions.template import PartTemplate, Template
from examgen.questions.text.prose import Prose
from examgen.questions.values import is_finite, is_number, leaves, to_json_value
from examgen.randomizer.following.copies import copied_entries, exact_value
from examgen.randomizer.following.own_chain import Entries

FAILURES = (ExamgenError, ArithmeticError, ValueError, LookupError, TypeError, AttributeError, AssertionError)
"""A student's number can be anything, and a solver may fail on it in any of these ways."""
_NAMED = "_answer_"
_UNDO_CALL: dict[str, Callable[[float], float]] = {
    "sqrt": lambda y: y * y if y >= 0 else math.nan,
    "exp": math.log,
    "log": math.exp,
    "ln": math.exp,
    "log2": lambda y: 2**y,
    "log10": lambda y: 10**y,
    "sigmoid": lambda y: math.log(y / (1 - y)),
}
_UNDO_OPERATOR: dict[type, tuple[Callable[[float, float], float], Callable[[float, float], float]]] = {
    # From the result and the other operand: the left operand, and the right one.
    ast.Add: (lambda y, c: y - c, lambda y, c: y - c),
    ast.Sub: (lambda y, c: y + c, lambda y, c: c - y),
    ast.Mult: (lambda y, c: y / c, lambda y, c: y / c),
    ast.Div: (lambda y, c: y * c, lambda y, c: c / y),
    ast.Pow: (lambda y, c: math.pow(y, 1 / c), math.log),
}
_tree = lru_cache(maxsize=4096)(parse)
_compiled = lru_cache(maxsize=4096)(Expression)


@lru_cache(maxsize=256)
def for_following(template: Template) -> Template:
    """Returns the template with each earlier answer made a step, which is used wherever it recurs.

    Its statements lose their texts, which could need image files.
    """
    steps, parts = dict(template.steps), list(template.parts)
    for index in range(len(parts) - 1):
        answer = parts[index].answer
        if answer and answer.names and not isinstance(_tree(answer.source), ast.Name):
            naming = _Naming(answer, f"{_NAMED}{index}")
            steps = {name: naming.within(each) for name, each in steps.items()} | {naming.name: answer}
            parts[index:] = [_rewritten(part, naming.within) for part in parts[index:]]
    return replace(template, steps=steps, parts=tuple(_rewritten(part, lambda same: same) for part in parts))


def _rewritten(part: PartTemplate, change: Callable[[Expression], Expression]) -> PartTemplate:
    silent = Prose("", part.place)
    statements = tuple(
        replace(each, correct=each.correct and change(each.correct), text=silent, why=silent)
        for each in part.offer.statements
    )
    offer = replace(part.offer, statements=statements)
    return replace(part, answer=part.answer and change(part.answer), offer=offer)


class _Naming(ast.NodeTransformer):
    """Writes a name in place of an expression."""

    def __init__(self, expression: Expression, name: str) -> None:
        self.name, self._names, self._dump = name, expression.names, ast.dump(_tree(expression.source))

    def within(self, expression: Expression) -> Expression:
        if not self._names <= expression.names:
            return expression
        return Expression(ast.unparse(self.visit(parse(expression.source))), expression.place)

    def visit(self, node: ast.AST) -> Any:
        if ast.dump(node) == self._dump:
            return ast.Name(self.name, ast.Load())
        loops = getattr(node, "generators", [])
        bound = {each.id for loop in loops for each in ast.walk(loop.target) if isinstance(each, ast.Name)}
        bound |= {each.arg for each in node.args.args} if isinstance(node, ast.Lambda) else set()
        return self.generic_visit(node) if bound.isdisjoint(self._names) else node


def entries_behind(answer: Expression, values: dict[int, Any], exact: Chain) -> Entries:
    """Returns the entries of steps that a student must have, who has these values in the answer's entries."""
    tracer = _Tracer(exact, answer)
    try:
        tracer.assign(_tree(answer.source), values)
    except FAILURES:
        return {}
    return tracer.entries


class _Tracer:
    """Works back from an expression's value to the steps in it, as far as there is only one way."""

    def __init__(self, exact: Chain, answer: Expression) -> None:
        self._exact, self._template, self._place = exact, exact.template, answer.place
        self.entries: Entries = {}

    def assign(self, node: ast.expr, values: dict[int, Any]) -> None:
        if not values:
            return
        if isinstance(node, ast.Name):
            self._assign_name(node.id, values)
        elif isinstance(node, (ast.List, ast.Tuple)) and not any(
            isinstance(n, ast.Starred) for n in node.elts
        ):
            start = 0
            for item in node.elts:
                end = start + len(leaves(self._value(item)))
                if self._has_steps(item):
                    self.assign(item, {at - start: new for at, new in values.items() if start <= at < end})
                start = end
        elif all(map(is_number, values.values())) and (undone := self._undone(node)):
            self._assign_undone(node, *undone, values)
        else:
            self._assign_copied(node, values)

    def _assign_copied(self, node: ast.expr, values: dict[int, Any]) -> None:
        copies = copied_entries(self._expression(node), self._exact)
        by_name: Entries = {}
        for at in values.keys() & copies.keys():
            name, place = copies[at]
            by_name.setdefault(name, {})[place] = values[at]
        for name, entries in by_name.items():
            self._assign_name(name, entries)

    def _assign_name(self, name: str, values: dict[int, Any]) -> None:
        self.entries.setdefault(name, {}).update(values)
        unknown = self._template.unknown
        if name in self._template.steps and not (unknown and unknown.name == name):
            definition = _tree(self._template.steps[name].source)
            if name.startswith(_NAMED):
                self.assign(definition, values)
            elif self._has_steps(definition):
                # A step's own calculation is not undone, as the slip may lie in it.
                self._assign_copied(definition, values)

    def _undone(self, node: ast.expr) -> tuple[ast.expr, Callable[[float], float]] | None:
        """Returns the only operand that holds steps, and the function that gives it from the result."""
        match node:
            case ast.UnaryOp(op=ast.USub(), operand=inner):
                return inner, lambda y: -y
            case ast.Call(func=ast.Name(id="round"), args=[inner, *_]):
                return inner, lambda y: y
            case ast.Call(func=ast.Name(id=function), args=[inner], keywords=[]) if function in _UNDO_CALL:
                return inner, _UNDO_CALL[function]
            case ast.BinOp(left=left, op=op, right=right) if self._has_steps(left) != self._has_steps(right):
                is_right = self._has_steps(right)
                other = self._value(left if is_right else right)
                if type(op) in _UNDO_OPERATOR and is_number(other):
                    return right if is_right else left, lambda y: _UNDO_OPERATOR[type(op)][is_right](y, other)
        return None

    def _assign_undone(
        self, node: ast.expr, inner: ast.expr, undo: Callable[[float], float], values: dict[int, Any]
    ) -> None:
        if not self._has_steps(inner):
            return
        outside, inside = leaves(self._value(node)), leaves(self._value(inner))
        try:
            # The root of a square is not the step again if that was negative.
            is_sound = len(outside) == len(inside) and all(
                undo(outside[at]) * inside[at] >= 0 for at in values
            )
            undone = {at: undo(new) for at, new in values.items()}
        except (ArithmeticError, ValueError, TypeError):
            return
        if is_sound and all(map(math.isfinite, undone.values())):
            self.assign(inner, undone)

    def _has_steps(self, node: ast.expr) -> bool:
        return not self._expression(node).names.isdisjoint(self._template.step_names)

    def _value(self, node: ast.expr) -> Any:
        return exact_value(self._expression(node), self._exact)

    def _expression(self, node: ast.expr) -> Expression:
        return _compiled(ast.unparse(node), self._place)


def outcome_of(part: PartTemplate, chain: Chain) -> list[Any] | None:
    """Returns the entries of the part's answer or the truth of its statements, or None if there are none."""
    try:
        outcome = leaves([chain.evaluate(each) for each in part.marked_expressions])
    except FAILURES:
        return None
    return list(to_json_value(outcome)) if is_finite(outcome) and None not in outcome else None


def printed_steps(template: Template, index: int) -> set[str]:
    """Returns the steps that the paper shows up to and in this part."""
    texts = [*template.texts[: index + 2], *template.parts[index].option_texts]
    return {name for text in texts for name in text.names}.intersection(template.step_names)
