"""What an expression can see: names, functions and a budget of work."""

import inspect
import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from examgen.errors import ExamgenError
from examgen.questions.expressions.functions import FUNCTIONS
from examgen.questions.expressions.numpy_spellings import no_such_function
from examgen.questions.values import Budget, to_runtime
from examgen.text.values import is_formula

CONSTANTS = {"pi": math.pi, "e": math.e, "inf": math.inf, "true": True, "false": False, "null": None}


class UnknownName(ExamgenError):
    pass


def constant(name: str) -> Any:
    """Returns the built-in constant, such as pi, for a name that the question does not define."""
    if name not in CONSTANTS:
        raise UnknownName(f"'{name}' is not defined")
    return CONSTANTS[name]


@dataclass(slots=True)
class Scope:
    """The names that an expression can use, its budget of work and, in a draw, its random generator."""

    lookup: Callable[[str], Any]
    budget: Budget
    random: "np.random.Generator | None" = None
    lambdas: Collection[str] = ()
    """The names that hold a function, which hides a built-in one of that name."""
    functions: Mapping[str, Callable[..., Any]] = field(default_factory=lambda: FUNCTIONS)

    def with_names(self, names: Mapping[str, Any]) -> "Scope":
        """Returns this scope with further names, which hide those that it has."""
        new = [name for name, value in names.items() if callable(value) and not is_formula(value)]
        return Scope(
            lambda name: names[name] if name in names else self.lookup(name),
            self.budget,
            self.random,
            {*self.lambdas, *new} if new else self.lambdas,
            self.functions,
        )

    def function(self, name: str) -> Callable[..., Any]:
        """Returns the function that a call of this name means."""
        if name in self.functions and name not in self.lambdas:
            return self.functions[name]
        self.budget.spend()
        try:
            found: Callable[..., Any] = self.lookup(name)
        except UnknownName:
            raise no_such_function(name, [*self.functions, *self.lambdas]) from None
        if not callable(found) or is_formula(found):
            fix = f"For a product, write {name} * (...). For an entry, write {name}[...]."
            raise ExamgenError(f"'{name}' is a value, not a function", fix)
        return found


def draw_scope(inputs: Mapping[str, Any], random: "np.random.Generator | None") -> Scope:
    """Returns the scope of an expression under `draw`, which sees these inputs and the constants."""
    return Scope(lambda name: inputs[name] if name in inputs else constant(name), Budget(), random)


@dataclass(frozen=True, eq=False)
class Lambda:
    """The value of a `lambda`. As text it is its source, so that a record is the same in every run."""

    source: str
    signature: inspect.Signature
    body: Callable[[Scope], Any]
    scope: Scope

    def __call__(self, /, *arguments: Any, **options: Any) -> Any:
        self.scope.budget.spend()
        parameters = self.signature.parameters
        if options or len(arguments) != len(parameters):
            try:
                bound = self.signature.bind(*arguments, **options)
            except TypeError as error:
                raise TypeError(f"`{self.source[:60]}` is called wrongly: {error}") from None
            bound.apply_defaults()
            arguments = bound.args
        return self.body(
            self.scope.with_names(dict(zip(parameters, map(to_runtime, arguments), strict=True)))
        )

    def __str__(self) -> str:
        return self.source


def with_usage(error: TypeError, name: str, function: Any, arguments: Any, options: Any) -> Exception:
    """Returns the error of a call. If the arguments do not fit the function, it says which ones do."""
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return error
    try:
        signature.bind(*arguments, **options)
    except TypeError as misfit:
        shown = (each.replace(annotation=each.empty) for each in signature.parameters.values())
        usage = ", ".join(str(each) for each in shown if each.name != "random")
        if not isinstance(function, Lambda):
            return ExamgenError(f"{name}() is called wrongly: {misfit}", f"It is {name}({usage}).")
    return error
