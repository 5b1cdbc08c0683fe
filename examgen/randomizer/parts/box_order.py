"""Refusing to put into boxes, which are marked in order, a list that a student may write in any order."""

import ast
from functools import lru_cache

from examgen.errors import ExamgenError
from examgen.questions.expressions.syntax import parse
from examgen.questions.template import PartTemplate, Template
from examgen.randomizer.options.sets import sets_in
from examgen.solvers.members import is_ranked

_GIVE_SETS = {"unique", "eigenvalues", "eigvalsh", "filter", "flatnonzero", "argwhere"}
_GIVE_RANKINGS = {"argsort", "sorted", "sort"}
_KEEP_ENTRIES = {
    "list", "tolist", "array", "asarray", "astype", "copy", "flatten", "ravel", "squeeze", "reversed", "flip",
    "concat", "concatenate", "hstack", "append", "delete", "map", "int", "float", "round", "abs", "sqrt",
}  # fmt: skip
_GIVE_TRUTHS = {"isin", "isclose", "logical_and", "logical_or", "logical_not"}


@lru_cache(maxsize=4096)
def require_an_order(part: PartTemplate, template: Template) -> None:
    """Raises if the answer is a set or a selection, unless the file says that its order counts."""
    ordered = getattr(part.keys, "ordered", None)
    if ordered or not part.answer:
        return
    fix = "Ask for ascending order in the text and answer with sorted(...), or use a `multi`."
    if ordered is False:
        message = "the answer is a set, but boxes are marked in order"
        raise ExamgenError(message, f"Delete `ordered`. {fix}", part.place)
    if source := _Search(template).set_in(parse(part.answer.source)):
        message = f"`{ast.unparse(source)[:80]}` is a set or a selection, but boxes are marked in order"
        raise ExamgenError(
            message, f"{fix} If the text already gives the order, add `ordered: true`.", part.place
        )


class _Search:
    """Follows an answer back through the steps, as long as its entries stay those of one list."""

    def __init__(self, template: Template, followed: frozenset[str] = frozenset()) -> None:
        self.template, self.followed = template, followed

    def set_in(self, node: ast.expr) -> ast.expr | None:
        """Returns the expression that makes this one a list with no order of its own, if there is one."""
        if (name := self._step_named(node)) is not None:
            return _Search(self.template, self.followed | {name}).set_in(self._defined(node))
        if sets_in(node, self.template) or self._selects(node):
            return node
        return next(filter(None, map(self.set_in, self._sources(node))), None)

    def _step_named(self, node: ast.expr) -> str | None:
        is_step = isinstance(node, ast.Name) and node.id in self.template.steps.keys() - self.followed
        return ast.unparse(node) if is_step else None

    def _defined(self, node: ast.expr) -> ast.expr:
        """Returns the expression of a step in place of its name."""
        name = self._step_named(node)
        return node if name is None else parse(self.template.steps[name].source)

    def _selects(self, node: ast.expr) -> bool:
        """Returns whether the expression lists distinct values, or those that pass a test or rank first."""
        solver, solver_steps = self.template.solver, self.template.solver_steps
        match node:
            case ast.Name() | ast.Attribute() if solver and ast.unparse(node) in solver_steps:
                return is_ranked(solver.steps()[solver_steps[ast.unparse(node)]])
            case ast.ListComp(generators=loops) | ast.GeneratorExp(generators=loops):
                return any(loop.ifs for loop in loops)
            case ast.Subscript(value=whole, slice=ast.Slice() as ends):
                return bool(ends.lower or ends.upper) and self._is_ranking(whole)
            case ast.Subscript(slice=index):
                return any(map(self._is_mask, _items(index)))
        return _function_of(node) in _GIVE_SETS

    def _is_ranking(self, node: ast.expr) -> bool:
        match node := self._defined(node):
            case ast.Subscript(value=whole, slice=ast.Slice()) | ast.BinOp(left=whole, right=ast.Constant()):
                return self._is_ranking(whole)
            case ast.Call(args=[first, *_]) if _function_of(node) in ("sorted", "sort"):
                # The first of a set in ascending order are in an order that the author chose.
                return not self.set_in(first)
        return _function_of(node) in _GIVE_RANKINGS

    def _is_mask(self, node: ast.expr) -> bool:
        match node := self._defined(node):
            case ast.BinOp(op=ast.BitAnd() | ast.BitOr()) | ast.UnaryOp(op=ast.Invert()) | ast.Compare():
                return True
            case ast.ListComp(elt=ast.Compare()):
                return True
        return _function_of(node) in _GIVE_TRUTHS

    def _sources(self, node: ast.expr) -> list[ast.expr]:
        """Returns the expressions whose entries this one passes on."""
        match node:
            case ast.BinOp(left=left, op=operator, right=right) if not isinstance(operator, ast.MatMult):
                return [left, right]
            case ast.List(elts=entries) | ast.Tuple(elts=entries):
                return _list_written_out(entries)
            case ast.IfExp(body=first, orelse=second):
                return [first, second]
            case ast.UnaryOp(operand=inner) | ast.Lambda(body=inner):
                return [inner]
            case ast.Subscript(value=whole, slice=ast.Slice()):
                return [whole]
            case ast.Subscript(slice=index):
                return _items(index)
            case ast.ListComp(elt=entry, generators=loops) | ast.GeneratorExp(elt=entry, generators=loops):
                # A figure for each class, such as its mean, is in the order of the classes.
                is_figure = any(isinstance(each, ast.Compare) for each in ast.walk(entry))
                return [] if is_figure or _function_of(entry) == "count" else [loop.iter for loop in loops]
            case ast.Call(func=function) if self._step_named(function):
                return [function]
            case ast.Call(func=function, args=arguments) if _function_of(node) in _KEEP_ENTRIES:
                owner = [function.value] if isinstance(function, ast.Attribute) else []
                return [item for each in (*owner, *arguments) for item in _items(each)]
        return []


def _list_written_out(entries: list[ast.expr]) -> list[ast.expr]:
    """Returns `x` if the entries are several of `x[0]`, `x[1]` and so on, and nothing else."""
    wholes = [each.value for each in entries if isinstance(each, ast.Subscript)]
    is_one_list = len(wholes) == len(entries) > 1 and len({*map(ast.dump, wholes)}) == 1
    return wholes[:1] if is_one_list else []


def _function_of(node: ast.expr) -> str | None:
    """Returns the name of the function or method that the expression calls, without its `np.`."""
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else None


def _items(node: ast.expr) -> list[ast.expr]:
    return node.elts if isinstance(node, (ast.Tuple, ast.List)) else [node]
