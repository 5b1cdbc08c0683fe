"""The expression language: Python's syntax, over a list of allowed forms and functions."""

import ast
import inspect
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from examgen.errors import ExamgenError, Place, located
from examgen.questions.expressions import access, comparisons, operators
from examgen.questions.expressions.functions import FUNCTIONS
from examgen.questions.expressions.loops import as_groups, each_item, starts_a_clustering, unpacked
from examgen.questions.expressions.numpy_spellings import MODULE_CONSTANTS, MODULES, method, module_function
from examgen.questions.expressions.random_functions import RANDOM_FUNCTIONS
from examgen.questions.expressions.scope import Lambda, Scope, with_usage
from examgen.questions.expressions.syntax import not_allowed, parse
from examgen.questions.values import NoAnswer, to_runtime

_SIGNS = {
    "Add": "+",
    "Sub": "-",
    "Mult": "*",
    "Div": "/",
    "FloorDiv": "//",
    "Mod": "%",
    "Pow": "**",
    "MatMult": "@",
    "BitAnd": "&",
    "BitOr": "|",
}
_SINGLETONS = ("none", "null", "true", "false")
_TAKE_A_FUNCTION = ("iterate", "map", "filter", "astype")
_COMPARISON_NAMES = {"NotEq": "ne", "LtE": "le", "GtE": "ge"}


Evaluate = Callable[[Scope], Any]


class Expression:
    """One compiled expression. `values` and `calls` are the names that it reads and that it calls."""

    def __init__(self, source: str, place: Place, *, may_draw: bool = False) -> None:
        self.source, self.place = " ".join(source.split()), place
        self._compile_again = partial(Expression, source, place, may_draw=may_draw)
        compiler = _Compiler(may_draw)
        with located(place):
            self.compute = compiler.compile(tree := parse(source))
        self.is_lambda = isinstance(tree, ast.Lambda)
        self.calls = frozenset(compiler.calls)
        self.values = frozenset(compiler.names)
        self.names = self.values | (self.calls - FUNCTIONS.keys())
        """The names that the question must define: its values, and the functions that are not built in."""

    def __reduce__(self) -> tuple[Callable[[], "Expression"], tuple[()]]:
        return self._compile_again, ()

    def evaluate(self, scope: Scope) -> Any:
        """Returns the expression's value. Any failure becomes an error with its line."""
        try:
            return to_runtime(self.compute(scope))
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
    if isinstance(error, (RecursionError, MemoryError)):
        return ExamgenError(f"{what} is nested too deeply or needs too much memory")
    kind = NoAnswer if isinstance(error, (ArithmeticError, ValueError, IndexError)) else ExamgenError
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
        self.calls: set[str] = set()
        self.bound: list[str] = []

    def compile(self, node: ast.AST) -> Evaluate:
        visit = getattr(self, f"visit_{type(node).__name__}", None)
        if visit is None:
            is_set = isinstance(node, (ast.Set, ast.SetComp))
            raise not_allowed(node, "Write a list in [ ]; unique(xs) drops repeats." if is_set else "")
        evaluate: Evaluate = visit(node)
        return evaluate

    def visit_Constant(self, node: ast.Constant) -> Evaluate:
        value = node.value
        if not (value is None or isinstance(value, (int, float, str))):
            raise not_allowed(node)
        return lambda scope: value

    def visit_JoinedStr(self, node: ast.JoinedStr) -> Evaluate:
        pieces = self._items(node.values)
        return lambda scope: scope.budget.admit("".join(map(FUNCTIONS["str"], pieces(scope))))

    def visit_FormattedValue(self, node: ast.FormattedValue) -> Evaluate:
        if node.format_spec or node.conversion != -1:
            raise not_allowed(node, "Round with round(x, 2), or in text with fixed(x, 2).")
        return self.compile(node.value)

    def visit_Name(self, node: ast.Name) -> Evaluate:
        name = node.id
        if name not in self.bound:
            self.names.add(name)
        return lambda scope: scope.lookup(name)

    def visit_List(self, node: ast.List | ast.Tuple) -> Evaluate:
        items = self._items(node.elts)
        build: Any = (
            tuple if isinstance(node, ast.Tuple) else as_groups if starts_a_clustering(node) else list
        )
        return lambda scope: scope.budget.admit(build(items(scope)))

    visit_Tuple = visit_List

    def _items(self, nodes: list[ast.expr]) -> Callable[[Scope], list[Any]]:
        if not any(isinstance(node, ast.Starred) for node in nodes):
            singles = [self.compile(node) for node in nodes]
            return lambda scope: [single(scope) for single in singles]
        groups = [self.compile(n.value if isinstance(n, ast.Starred) else ast.List([n])) for n in nodes]
        return lambda scope: [item for group in groups for item in each_item(group(scope), scope)]

    def visit_Dict(self, node: ast.Dict) -> Evaluate:
        if None in node.keys:
            raise not_allowed(node)
        pairs = [(self.compile(k), self.compile(v)) for k, v in zip(node.keys, node.values, strict=True) if k]
        return lambda scope: scope.budget.admit({key(scope): value(scope) for key, value in pairs})

    def visit_BinOp(self, node: ast.BinOp) -> Evaluate:
        if type(node.op).__name__ not in _SIGNS:
            raise not_allowed(node, "Compare with < and >.")
        apply = operators.BINARY[_SIGNS[type(node.op).__name__]]
        operand = self._factor if isinstance(node.op, ast.Mult) else self.compile
        left, right = operand(node.left), operand(node.right)
        return lambda scope: scope.budget.admit(apply(left(scope), right(scope)))

    def _factor(self, node: ast.expr) -> Evaluate:
        """Compiles a factor so that 10 * sample(xs, 3) scales. Only [...] and .tolist() are repeated."""
        evaluate = self.compile(node)
        is_scaled = isinstance(node, ast.Call) and getattr(node.func, "attr", "") != "tolist"
        return (lambda scope: to_runtime(evaluate(scope))) if is_scaled else evaluate

    def visit_UnaryOp(self, node: ast.UnaryOp) -> Evaluate:
        operand = self.compile(node.operand)
        if isinstance(node.op, ast.Not):
            return lambda scope: not comparisons.truth(operand(scope))
        if isinstance(node.op, ast.USub):
            return lambda scope: scope.budget.admit(operators.negate(operand(scope)))
        if isinstance(node.op, ast.UAdd):
            return operand
        return lambda scope: scope.budget.admit(operators.invert(operand(scope)))

    def visit_BoolOp(self, node: ast.BoolOp) -> Evaluate:
        *firsts, last = map(self.compile, node.values)
        stops_at = isinstance(node.op, ast.Or)

        def evaluate(scope: Scope) -> Any:
            for operand in firsts:
                if comparisons.truth(value := operand(scope)) == stops_at:
                    return value
            return last(scope)

        return evaluate

    def visit_Compare(self, node: ast.Compare) -> Evaluate:
        for op, other in zip(node.ops, node.comparators, strict=True):
            if isinstance(op, (ast.Is, ast.IsNot)) and ast.unparse(other).lower() not in _SINGLETONS:
                raise not_allowed(node, "Compare with == or !=.")
        first = self.compile(node.left)
        kinds = [type(op).__name__ for op in node.ops]
        links = [
            (comparisons.COMPARISONS[_COMPARISON_NAMES.get(kind, kind.lower())], self.compile(operand))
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
        return lambda scope: body(scope) if comparisons.truth(test(scope)) else otherwise(scope)

    def visit_Subscript(self, node: ast.Subscript) -> Evaluate:
        container, key = self.compile(node.value), self.compile(node.slice)
        return lambda scope: scope.budget.admit(access.item(container(scope), key(scope)))

    def visit_Slice(self, node: ast.Slice) -> Evaluate:
        ends = self._items([end or ast.Constant(None) for end in (node.lower, node.upper, node.step)])
        return lambda scope: slice(*ends(scope))

    def visit_Attribute(self, node: ast.Attribute) -> Evaluate:
        if node.attr in MODULE_CONSTANTS and ast.unparse(node.value) in MODULES:
            return lambda scope: MODULE_CONSTANTS[node.attr]
        if node.attr not in access.ATTRIBUTES:
            raise not_allowed(node, "Call a method, as in x.sum(). Take an entry with brackets: p['A'].")
        value = self.compile(node.value)
        return lambda scope: access.attribute(value(scope), node.attr)

    def visit_Call(self, node: ast.Call) -> Evaluate:
        if not all(keyword.arg for keyword in node.keywords):
            raise not_allowed(node, "Name each argument.")
        name = node.func.attr if isinstance(node.func, ast.Attribute) else ast.unparse(node.func)
        callee = self._callee(node.func)
        leading = self._function(node.args[0]) if node.args and name in _TAKE_A_FUNCTION else None
        arguments = self._items(node.args[1:] if leading else node.args)
        keywords = {
            each.arg or "": (self._function if each.arg in ("key", "dtype") else self.compile)(each.value)
            for each in node.keywords
        }

        def evaluate(scope: Scope) -> Any:
            function = callee(scope)
            given = [leading(scope), *arguments(scope)] if leading else arguments(scope)
            options = {key: each(scope) for key, each in keywords.items()} if keywords else {}
            try:
                return scope.budget.admit(function(*given, **options))
            except TypeError as error:
                raise with_usage(error, name, function, given, options) from None

        return evaluate

    def _callee(self, node: ast.expr) -> Evaluate:
        """Compiles what stands before the brackets of a call."""
        if isinstance(node, ast.Attribute):
            dotted = ast.unparse(node)
            is_module = re.fullmatch(r"(np|numpy|math|scipy|random)(\.\w+)+", dotted)
            if is_module and node.attr not in access.ATTRIBUTES:
                function = module_function(dotted)
                return lambda scope: partial(function, scope.functions)
            function, value = method(node.attr), self.compile(node.value)
            return lambda scope: partial(function, scope.functions, value(scope))
        if isinstance(node, (ast.Lambda, ast.Call, ast.Subscript)):
            return self.compile(node)
        if not isinstance(node, ast.Name):
            raise ExamgenError(
                f"`({ast.unparse(node)[:80]})(...)` is not allowed", "Write every product with *."
            )
        name = node.id
        if name in RANDOM_FUNCTIONS and name not in self.bound:
            if not self.may_draw:
                fix = "Move this to `draw`. If it is a lambda of yours, give it another name."
                raise ExamgenError(f"{name}() is random, and only `draw` may be", fix)
            return lambda scope: partial(RANDOM_FUNCTIONS[name], scope.random)
        if name not in self.bound:
            self.calls.add(name)
        return lambda scope: scope.function(name)

    def _function(self, node: ast.expr) -> Evaluate:
        """Compiles an argument that is a function, so that key=abs means the built-in one."""
        is_built_in = isinstance(node, ast.Name) and node.id in FUNCTIONS
        return self._callee(node) if is_built_in else self.compile(node)

    def visit_Lambda(self, node: ast.Lambda) -> Evaluate:
        if node.args.vararg or node.args.kwarg or node.args.kwonlyargs or node.args.posonlyargs:
            raise not_allowed(node, "Give the lambda plain names, as in lambda a, b: ...")
        names, defaults = [argument.arg for argument in node.args.args], self._items(node.args.defaults)
        self.bound += names
        body, source = self.compile(node.body), ast.unparse(node)
        del self.bound[len(self.bound) - len(names) :]
        required = [inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD) for name in names]

        def evaluate(scope: Scope) -> Lambda:
            values = [inspect.Parameter.empty] * (len(names) - len(node.args.defaults)) + defaults(scope)
            parameters = [each.replace(default=value) for each, value in zip(required, values, strict=True)]
            return Lambda(source, inspect.Signature(parameters), body, scope)

        return evaluate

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
            for item in each_item(items(scope), scope):
                inner = scope.with_names(unpacked(target, item))
                if all(comparisons.truth(test(inner)) for test in tests):
                    yield from rounds(inner, level + 1) if level + 1 < len(loops) else [entry(inner)]

        build: Any = (
            dict if isinstance(node, ast.DictComp) else as_groups if starts_a_clustering(node) else list
        )
        return lambda scope: scope.budget.admit(build(rounds(scope, 0)))

    visit_GeneratorExp = visit_DictComp = visit_ListComp
