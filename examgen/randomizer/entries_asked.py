"""Finding which entries of a step a question asks for, so that a worked solution can leave out the others."""

import ast
from collections.abc import Collection, Iterator
from numbers import Integral

from examgen.errors import ExamgenError
from examgen.questions.chain import Chain
from examgen.questions.expressions.compiler import Expression
from examgen.questions.expressions.syntax import parse

Indices = list[int | str]


def entries_asked(chain: Chain, needed: Collection[str], *steps: str) -> list[Indices]:
    """Returns the indices of each use that the answers make of these solver steps.

    `gradients[0][1]` gives `[0, 1]`, and a use of the whole step gives `[]`.
    """
    template = chain.template
    names = {template.solver_step_name(step) for step in steps}.intersection(needed)
    if template.unknown or any(part.answer is None or part.key_texts for part in template.parts):
        return [[]] if names else []
    expressions = [each for part in template.parts for each in part.marked_expressions]
    expressions += [each for name, each in template.steps.items() if name in needed]
    found = [
        _evaluated(subscripts, expression, chain)
        for expression in expressions
        if expression.names & names
        for subscripts in _uses(parse(expression.source), names)
    ]
    return [indices for place, indices in enumerate(found) if indices not in found[:place]]


def _uses(node: ast.AST, names: Collection[str]) -> Iterator[list[ast.expr]]:
    """Yields the subscripts that follow each use of one of the names."""
    subscripts: list[ast.expr] = []
    while isinstance(node, ast.Subscript):
        subscripts[:0] = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        node = node.value
    if isinstance(node, ast.Name) and node.id in names:
        yield subscripts
    # The indices within a loop or a lambda have no single value.
    repeats = isinstance(node, (ast.ListComp, ast.DictComp, ast.GeneratorExp, ast.Lambda))
    for child in (*subscripts, *ast.iter_child_nodes(node)):
        yield from ([] if repeats else use for use in _uses(child, names))


def _evaluated(subscripts: list[ast.expr], expression: Expression, chain: Chain) -> Indices:
    """Returns the subscripts' values, up to the first that is not one position or key, such as a slice."""
    indices: Indices = []
    for subscript in subscripts:
        try:
            index = chain.evaluate(Expression(ast.unparse(subscript), expression.place))
        except ExamgenError:
            break
        if not isinstance(index, (Integral, str)):
            break
        indices.append(index if isinstance(index, str) else int(index))
    return indices
