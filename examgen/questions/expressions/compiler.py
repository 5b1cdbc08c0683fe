"""The expression language: Python's syntax, over a list of allowed forms and functions."""

import ast
import math
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np

from examgen.errors import ExamgenError, Place, located, suggest
from examgen.questions.expressions import operators
from examgen.questions.expressions.functions import FUNCTIONS
from examgen.questions.expressions.random_functions import RANDOM_FUNCTIONS
from examgen.questions.expressions.syntax import parse
from examgen.questions.values import Budget, NoAnswer, to_runtime

CONSTANTS = {"pi": math.pi, "e": math.e, "inf": math.inf, "true": True, "false": False, "null": None}
_SIGNS = {
    "Add": "+",
    "Sub": "-",
    "Mult": "*",
    "Div": "/",
    "FloorDiv": "//",
    "Mod": "%",
    "Pow": "**",
    "MatMult": "@",
}
_COMPARISON_NAMES = {"NotEq": "ne", "LtE": "le", "GtE": "ge"}


class UnknownName(ExamgenError):
    pass


def constant(name: str) -> Any:
    """Returns the built-in constant, such as pi, for a name that the question does not define."""
    if name not in CONSTANTS:
        raise UnknownName(f"'{name}' is not defined")
    return CONSTANTS[name]


class Scope:
    """The names that an expression can use, its budget of work and, in a draw, its random generator."""

    def __init__(
        self, lookup: Callable[[str], Any], budget: Budget, random: np.random.Generator | None = None
    ) -> None:
        self.lookup, self.budget, self.random = lookup, budget, random

    def with_names(self, names: Mapping[str, Any]) -> "Scope":
        return Scope(
            lambda name: names[name] if name in names else self.lookup(name), self.budget, self.random
        )


Evaluate = Callable[[Scope], Any]


class Expression:
    def __init__(self, source: str, place: Place, *, may_draw: bool = False) -> None:
        self.source, self.place = " ".join(source.split()), place
        compiler = _Compiler(may_draw)
        with located(place):
            self._evaluate = compiler.compile(parse(source))
        self.names = frozenset(compiler.names)

    def evaluate(self, scope: Scope) -> Any:
        try:
            return to_runtime(self._evaluate(scope))
        except Exception as error:
            with located(self.place):
                raise as_author_error(error, f"`{self.source[:80]}`") from None


def as_author_error(error: Exception, what: str) -> ExamgenError:
    """Returns a failure in an author's calculation as an error in the author's terms."""
    if isinstance(error, ExamgenError):
        return error
    if isinstance(error, ZeroDivisionError):
        return NoAnswer(f"{what} divides by zero")
    if isinstance(error, OverflowError):
        return NoAnswer(f"{what} gives a number that is too large")
    if isinstance(error, RecursionError | MemoryError):
        return ExamgenError(f"{what} is nested too deeply or needs too much memory")
    kind = NoAnswer if isinstance(error, ArithmeticError | ValueError | IndexError) else ExamgenError
    reason = re.sub(
        r"^_?\S*<(?:locals|lambda)>\S*\(\)|^_", lambda m: "the function" if m[0] != "_" else "", str(error)
    )
    fix = "`given` holds literal data, such as 0.5 or [1, 2]. Put calculations under `steps`."
    return kind(f"cannot compute {what}: {reason}", fix if reason.endswith("is text, not a number") else "")


class _Compiler:
    """Turns the parsed tree into nested functions. A node with no `visit_` method is not allowed."""

    def __init__(self, may_draw: bool) -> None:
        self.may_draw = may_draw
        self.names: set[str] = set()
        self.bound: list[str] = []

    def compile(self, node: ast.AST) -> Evaluate:
        method = getattr(self, f"visit_{type(node).__name__}", None)
        if method is None:
            raise _not_allowed(node)
        evaluate: Evaluate = method(node)
        return evaluate

    def visit_Constant(self, node: ast.Constant) -> Evaluate:
        value = node.value
        if not (value is None or isinstance(value, int | float | str)):
            raise _not_allowed(node)
        return lambda scope: value

    def visit_Name(self, node: ast.Name) -> Evaluate:
        name = node.id
        if name not in self.bound:
            self.names.add(name)
        return lambda scope: scope.lookup(name)

    def visit_List(self, node: ast.List | ast.Tuple) -> Evaluate:
        items = self._items(node.elts)
        build = list if isinstance(node, ast.List) else tuple
        return lambda scope: scope.budget.admit(build(items(scope)))

    visit_Tuple = visit_List

    def _items(self, nodes: list[ast.expr]) -> Callable[[Scope], list[Any]]:
        if not any(isinstance(node, ast.Starred) for node in nodes):
            singles = [self.compile(node) for node in nodes]
            return lambda scope: [single(scope) for single in singles]
        groups = [self.compile(n.value if isinstance(n, ast.Starred) else ast.List([n])) for n in nodes]
        return lambda scope: [item for group in groups for item in _each(group(scope), scope)]

    def visit_Dict(self, node: ast.Dict) -> Evaluate:
        if None in node.keys:
            raise _not_allowed(node)
        pairs = [(self.compile(k), self.compile(v)) for k, v in zip(node.keys, node.values, strict=True) if k]
        return lambda scope: scope.budget.admit({key(scope): value(scope) for key, value in pairs})

    def visit_BinOp(self, node: ast.BinOp) -> Evaluate:
        if type(node.op).__name__ not in _SIGNS:
            raise _not_allowed(node, "Use 'and' and 'or', or * and + on arrays of conditions.")
        apply = operators.BINARY[_SIGNS[type(node.op).__name__]]
        operand = self._factor if isinstance(node.op, ast.Mult) else self.compile
        left, right = operand(node.left), operand(node.right)
        return lambda scope: scope.budget.admit(apply(left(scope), right(scope)))

    def _factor(self, node: ast.expr) -> Evaluate:
        """Compiles a factor so that 10 * sample(xs, 3) scales. Only a list written in place is repeated."""
        evaluate = self.compile(node)
        return (lambda scope: to_runtime(evaluate(scope))) if isinstance(node, ast.Call) else evaluate

    def visit_UnaryOp(self, node: ast.UnaryOp) -> Evaluate:
        operand = self.compile(node.operand)
        if isinstance(node.op, ast.Not):
            return lambda scope: not operators.truth(operand(scope))
        if isinstance(node.op, ast.USub):
            return lambda scope: scope.budget.admit(operators.negate(operand(scope)))
        if isinstance(node.op, ast.UAdd):
            return operand
        raise _not_allowed(node)

    def visit_BoolOp(self, node: ast.BoolOp) -> Evaluate:
        *firsts, last = map(self.compile, node.values)
        stops_at = isinstance(node.op, ast.Or)

        def evaluate(scope: Scope) -> Any:
            for operand in firsts:
                if operators.truth(value := operand(scope)) == stops_at:
                    return value
            return last(scope)

        return evaluate

    def visit_Compare(self, node: ast.Compare) -> Evaluate:
        first = self.compile(node.left)
        kinds = [type(op).__name__ for op in node.ops]
        links = [
            (operators.COMPARISONS[_COMPARISON_NAMES.get(kind, kind.lower())], self.compile(operand))
            for kind, operand in zip(kinds, node.comparators, strict=True)
        ]

        def evaluate(scope: Scope) -> Any:
            left, holds = first(scope), True
            for compare, operand in links:
                holds = holds & compare(left, left := operand(scope))
                if holds is False:
                    break
            return scope.budget.admit(holds)

        return evaluate

    def visit_IfExp(self, node: ast.IfExp) -> Evaluate:
        test, body, otherwise = self.compile(node.test), self.compile(node.body), self.compile(node.orelse)
        return lambda scope: body(scope) if operators.truth(test(scope)) else otherwise(scope)

    def visit_Subscript(self, node: ast.Subscript) -> Evaluate:
        container, key = self.compile(node.value), self.compile(node.slice)
        return lambda scope: scope.budget.admit(operators.item(container(scope), key(scope)))

    def visit_Slice(self, node: ast.Slice) -> Evaluate:
        ends = self._items([end or ast.Constant(None) for end in (node.lower, node.upper, node.step)])
        return lambda scope: slice(*ends(scope))

    def visit_Attribute(self, node: ast.Attribute) -> Evaluate:
        if node.attr not in operators.ATTRIBUTES:
            raise _not_allowed(node, "Use a function, such as sum(x) for x.sum(), or brackets: p['A'].")
        value = self.compile(node.value)
        return lambda scope: operators.attribute(value(scope), node.attr)

    def visit_Call(self, node: ast.Call) -> Evaluate:
        if isinstance(node.func, ast.Attribute):
            method = self.compile(node.func)
            if node.args or node.keywords:
                raise _not_allowed(node, "Leave the brackets empty.")
            return lambda scope: scope.budget.admit(method(scope)())
        if not isinstance(node.func, ast.Name) or not all(keyword.arg for keyword in node.keywords):
            raise _not_allowed(node, "Write every product with *.")
        name = node.func.id
        arguments = self._items(node.args)
        keywords = {keyword.arg or "": self.compile(keyword.value) for keyword in node.keywords}
        draws = name in RANDOM_FUNCTIONS
        if draws and not self.may_draw:
            raise ExamgenError(f"{name}() is random, and only `draw` may be", "Move this to `draw`.")
        if not draws and name not in FUNCTIONS:
            raise ExamgenError(
                f"there is no function '{name}'", suggest(name, [*FUNCTIONS, *RANDOM_FUNCTIONS])
            )
        function = RANDOM_FUNCTIONS[name] if draws else FUNCTIONS[name]

        def evaluate(scope: Scope) -> Any:
            given = [scope.random, *arguments(scope)] if draws else arguments(scope)
            return scope.budget.admit(
                function(*given, **{key: each(scope) for key, each in keywords.items()})
            )

        return evaluate

    def visit_Lambda(self, node: ast.Lambda) -> Evaluate:
        parameters = [argument.arg for argument in node.args.args]
        self.bound += parameters
        body = self.compile(node.body)
        del self.bound[len(self.bound) - len(parameters) :]

        def function(scope: Scope, *values: Any) -> Any:
            scope.budget.spend()
            return body(scope.with_names(dict(zip(parameters, map(to_runtime, values), strict=True))))

        return lambda scope: lambda *values: function(scope, *values)

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp | ast.DictComp) -> Evaluate:
        outside = len(self.bound)
        loops = []
        for loop in node.generators:
            items = self.compile(loop.iter)
            self.bound += [name.id for name in ast.walk(loop.target) if isinstance(name, ast.Name)]
            loops.append((loop.target, items, [self.compile(test) for test in loop.ifs]))
        entry = self.compile(
            ast.Tuple([node.key, node.value]) if isinstance(node, ast.DictComp) else node.elt
        )
        del self.bound[outside:]

        def rounds(scope: Scope, level: int) -> Iterator[Any]:
            target, items, tests = loops[level]
            for item in _each(items(scope), scope):
                inner = scope.with_names(_unpacked(target, item))
                if all(operators.truth(test(inner)) for test in tests):
                    yield from rounds(inner, level + 1) if level + 1 < len(loops) else [entry(inner)]

        build = dict if isinstance(node, ast.DictComp) else list
        return lambda scope: scope.budget.admit(build(rounds(scope, 0)))

    visit_GeneratorExp = visit_DictComp = visit_ListComp


def _each(items: Any, scope: Scope) -> Iterator[Any]:
    for item in items.tolist() if isinstance(items, np.ndarray) and items.ndim == 1 else items:
        scope.budget.spend()
        yield item


def _unpacked(target: ast.expr, value: Any) -> dict[str, Any]:
    if isinstance(target, ast.Name):
        return {target.id: to_runtime(value)}
    if not isinstance(target, ast.Tuple | ast.List):
        raise _not_allowed(target)
    pairs = zip(target.elts, value, strict=True)
    return {name: item for part, each in pairs for name, item in _unpacked(part, each).items()}


def _not_allowed(node: ast.AST, fix: str = "") -> ExamgenError:
    return ExamgenError(f"`{ast.unparse(node)[:80]}` is not allowed in an expression", fix)
