"""Sandboxed Jinja for question files, with the arithmetic of expressions and bounded loops."""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from jinja2 import Undefined, nodes, pass_context
from jinja2.filters import FILTERS
from jinja2.parser import Parser
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer
from markupsafe import Markup

from examgen.questions.expressions import access, comparisons, compiler, operators, syntax
from examgen.questions.expressions.functions import FUNCTIONS, round_half_away
from examgen.questions.expressions.scope import Lambda, Scope, UnknownName
from examgen.questions.text import text_expressions
from examgen.questions.text.text_expressions import FILTER, text_expression, with_compiled_expressions
from examgen.questions.values import leaves, plain, size_of, to_runtime
from examgen.text.displays import DISPLAYS, join
from examgen.text.interpolation import slot
from examgen.text.jinja_files import SYNTAX, CompiledTemplates, cached_by_folder, template_loader
from examgen.text.numbers import as_decimal, shown_as
from examgen.text.values import Shown, as_text


def _round(value: Any, decimals: int = 0) -> Any:
    """Rounds as expressions do, and notes that the text shows the value rounded."""
    result = round_half_away(value, decimals)
    for exact, shown in zip(leaves(value), leaves(result), strict=True):
        shown_as(exact, as_decimal(shown))
    return result


TEXT_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **FUNCTIONS,
    **DISPLAYS,
    "round": _round,
    "markup": lambda value: Markup(as_text(value)),
}
_JINJA_FILTERS = (
    "capitalize", "count", "default", "dictsort", "first", "items", "last", "length", "list", "lower", "map",
    "reject", "rejectattr", "reverse", "safe", "select", "selectattr", "sort", "title", "trim",
    "unique", "upper",
)  # fmt: skip


@dataclass
class Rendering:
    """The text being rendered: what it can see, and the values that it has printed so far."""

    scope: Scope
    printed: list[Any] = field(default_factory=list)
    translate: Callable[[str], str] = str


RENDERING: ContextVar[Rendering] = ContextVar("rendering")


class _PythonPowers(Parser):
    """Parses powers as Python does. Jinja reads -x**2 as (-x)**2, and 2**3**2 from the left."""

    def parse_pow(self) -> nodes.Expr:
        line = self.stream.current.lineno
        negated = self.stream.skip_if("sub")
        value = self.parse_unary(with_filter=not negated)
        if self.stream.skip_if("pow"):
            value = nodes.Pow(value, self.parse_pow(), lineno=line)
        return self.parse_filter_expr(nodes.Neg(value, lineno=line)) if negated else value


def _filter_node(name: str, node: nodes.Expr, *arguments: nodes.Expr) -> nodes.Expr:
    return nodes.Filter(node, name, list(arguments), [], None, None, lineno=node.lineno)


class _Guards(NodeTransformer):
    """Rewrites names, calls, comparisons, slices, joins and loops as calls of the filters below."""

    def visit_Name(self, node: nodes.Name) -> nodes.Expr:
        return _filter_node("_value", node, nodes.Const(node.name)) if node.ctx == "load" else node

    def visit_Filter(self, node: nodes.Filter) -> nodes.Node:
        return node if node.name == FILTER else self.generic_visit(node)

    def visit_Call(self, node: nodes.Call) -> nodes.Node:
        target = node.node
        self.generic_visit(node)
        if isinstance(target, nodes.Name):
            node.node = _filter_node("_function", target, nodes.Const(target.name))
        return node

    def visit_Compare(self, node: nodes.Compare) -> nodes.Node:
        self.generic_visit(node)
        if len(node.ops) > 1:
            return node
        kind = node.ops[0].op.replace("teq", "e")
        return _filter_node("_compare", node.expr, nodes.Const(kind), node.ops[0].expr)

    def visit_Slice(self, node: nodes.Slice) -> nodes.Node:
        """Builds a slice through a filter, as Jinja cannot compile the one in R[:, 0]."""
        self.generic_visit(node)
        ends = [end or nodes.Const(None, lineno=node.lineno) for end in (node.start, node.stop, node.step)]
        return _filter_node("_slice", *ends)

    def visit_Concat(self, node: nodes.Concat) -> nodes.Node:
        self.generic_visit(node)
        return _filter_node("_concat", nodes.List(node.nodes, lineno=node.lineno))

    def visit_For(self, node: nodes.For) -> nodes.Node:
        length = sum(len(text.data) for text in node.find_all(nodes.TemplateData))
        self.generic_visit(node)
        node.iter = _filter_node("_rounds", node.iter, nodes.Const(length))  # type: ignore[arg-type]
        return node


def _value(local: Any, name: str) -> Any:
    """Returns the value that the text has set for a name, or else the question's.

    A step is looked up only when the text reaches it, so that one that is not shown is not computed.
    """
    if not isinstance(local, Undefined):
        return local
    try:
        return RENDERING.get().scope.lookup(name)
    except UnknownName:
        return local


def _function(local: Any, name: str) -> Any:
    return local if isinstance(local, (Macro, LoopContext, Lambda)) else RENDERING.get().scope.function(name)


def _expression(code: str, names: dict[str, Any]) -> Any:
    """Evaluates an expression as a step would be. `names` has what the text itself has set, or Undefined."""
    scope = RENDERING.get().scope
    local = {name: value for name, value in names.items() if not isinstance(value, Undefined)}
    return text_expression(code).compute(scope.with_names(local) if local else scope)


def _rounds(items: Any, length: int) -> Iterator[Any]:
    """Yields a loop's items, and charges the budget for each round and its `length` of text."""
    budget = RENDERING.get().scope.budget
    for item in items:
        budget.spend()
        budget.spend(length)
        yield to_runtime(item) if not isinstance(item, tuple) else tuple(map(to_runtime, item))


def _concat(parts: list[Any]) -> Any:
    """Returns the parts that ~ joins. Markup and formatted values keep their way of printing."""
    RENDERING.get().scope.budget.admit(parts)
    if any(isinstance(part, Markup) for part in parts):
        return Markup("".join(part if isinstance(part, str) else _printed(None, part) for part in parts))
    return join(parts) if any(isinstance(part, Shown) for part in parts) else "".join(map(as_text, parts))


@pass_context
def _printed(context: Context | None, value: Any) -> Markup:
    """Keeps a value that the text prints, and returns the placeholder for it."""
    rendering = RENDERING.get()
    if hasattr(_defined(value), "__next__"):
        value = list(value)
    rendering.scope.budget.spend(10 + size_of(value))
    if isinstance(value, Markup):
        return Markup(rendering.translate(value))
    rendering.printed.append(value)
    return _placeholder(len(rendering.printed) - 1)


@lru_cache(maxsize=1024)
def _placeholder(index: int) -> Markup:
    return Markup(slot(index))


class Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(["+", "-", "*", "/", "//", "%", "**"])
    intercepted_unops = frozenset(["-"])

    def __init__(self, own_templates: Path | None) -> None:
        loader = template_loader(own_templates)
        super().__init__(loader=loader, autoescape=True, finalize=_printed, optimized=False, **SYNTAX)
        self._own_templates = own_templates

    def __reduce__(self) -> tuple[Any, ...]:
        return sandbox, (self._own_templates,)

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        # Any of Jinja's filters stays one, so that an error can say that it is missing here.
        source = with_compiled_expressions(source, {*self.filters, *FILTERS})
        tree: nodes.Template = _Guards().visit(_PythonPowers(self, source, name, filename).parse())
        return tree.set_environment(self)  # type: ignore[return-value]

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        return RENDERING.get().scope.budget.admit(operators.BINARY[operator](*map(_defined, (left, right))))

    def call_unop(self, context: Context, operator: str, arg: Any) -> Any:
        return operators.negate(_defined(arg))

    def call(self, context: Context, function: Any, /, *arguments: Any, **options: Any) -> Any:
        budget = RENDERING.get().scope.budget
        budget.spend()
        if not isinstance(function, Macro):
            size_of([*map(_defined, arguments)])
        return budget.admit(context.call(function, *arguments, **options))

    def getitem(self, obj: Any, argument: Any) -> Any:
        return access.item(_defined(obj), _defined(argument))

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, LoopContext) or type(obj).__name__ == "TemplateModule":
            return super().getattr(obj, attribute)
        return access.attribute(_defined(obj), attribute)


def _defined(value: Any) -> Any:
    """Returns the value. For an undefined name, `str` raises Jinja's error."""
    return str(value) if isinstance(value, Undefined) else value


@cached_by_folder
@cache
def sandbox(own_templates: Path | None = None) -> Sandbox:
    """Returns the Jinja environment of authors' texts, in which `own_templates` come before ours."""
    environment = Sandbox(own_templates)
    environment.bytecode_cache = CompiledTemplates(
        __file__, text_expressions.__file__, compiler.__file__, syntax.__file__
    )
    environment.globals.clear()
    environment.filters = {
        **{name: environment.filters[name] for name in _JINJA_FILTERS},
        **{name: FUNCTIONS[name] for name in ("abs", "float", "int", "max", "min", "sum")},
        **DISPLAYS,
        "round": _round,
        "join": lambda items, between="": join(plain(list(items)), between),
        FILTER: _expression,
        "_value": _value,
        "_function": _function,
        "_compare": lambda left, kind, right: comparisons.COMPARISONS[kind](_defined(left), _defined(right)),
        "_slice": lambda *ends: slice(*map(_defined, ends)),
        "_concat": _concat,
        "_rounds": _rounds,
    }
    return environment
