"""Computing a question's steps for one set of inputs, correctly or with mistakes."""

from collections.abc import Callable, Hashable
from copy import copy
from functools import partial
from typing import Any, Self

from examgen.errors import ExamgenError, Problem, located
from examgen.questions.expressions.comparisons import truth
from examgen.questions.expressions.compiler import Expression, as_author_error
from examgen.questions.expressions.scope import Scope, constant
from examgen.questions.find.unknown import Unknown
from examgen.questions.template import NamedMistake, Template
from examgen.questions.values import Budget, NoAnswer, has_formula, leaves, map_leaves, plain, to_runtime
from examgen.solvers.base import Refusal, Solver
from examgen.solvers.dependent_inputs import require_inputs_used
from examgen.solvers.own_code import own_failure
from examgen.text.values import is_formula

_FAILURES = (ExamgenError, ArithmeticError, ValueError, LookupError, TypeError, RecursionError, MemoryError)


class Chain:
    """The values of one draw. Each step is computed once, when it is first asked for.

    A chain with `mistakes` solves the draw wrongly. It reuses what it can of `right`, the correct chain.
    """

    def __init__(
        self,
        template: Template,
        inputs: dict[str, Any],
        mistakes: tuple[str, ...] = (),
        right: "Chain | None" = None,
    ) -> None:
        self.template, self.inputs, self.mistakes = template, inputs, mistakes
        self._right = right
        self._replaced: dict[str, NamedMistake] = {}
        for name in mistakes:
            if (mistake := template.mistakes[name]).instead:
                self._replaced.update(dict.fromkeys(mistake.instead, mistake))
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.has_sound_keys = False
        """Whether its keys are known to have been computed without a tie or an underflow."""
        self._budget = Budget()
        self._values: dict[str, Any] = {}
        self._open: set[str] = set()
        self._solver: Solver | None = None
        self._mistaken: dict[tuple[str, ...], Chain] = {}

    @property
    def scope(self) -> Scope:
        return Scope(self.__getitem__, self._budget, lambdas=self.template.lambdas)

    def with_mistakes(self, mistakes: tuple[str, ...] = ()) -> "Chain":
        """Returns a new chain on the same inputs that makes these mistakes."""
        return Chain(self.template, self.inputs, mistakes, self)

    def evaluate_with(self, mistakes: tuple[str, ...], answer: Expression) -> Any:
        """Returns a part's answer under these mistakes. Several parts share the steps that they need."""
        chain = self._mistaken.get(mistakes) or self.with_mistakes(mistakes)
        if len(self.template.parts) > 1:
            self._mistaken[mistakes] = chain
        return chain.evaluate(answer)

    def assuming(self, name: str, value: Any) -> Self:
        """Returns a new chain like this one, in which a step of the question has this value."""
        trial = copy(self)
        trial._start_afresh()
        trial._right, trial._values[name] = None, value
        return trial

    def __getitem__(self, name: str) -> Any:
        if name in self._values:
            return self._values[name]
        if name in self._open:
            raise NoAnswer(f"'{name}' depends on itself", place=self.template.place_of(name))
        self._open.add(name)
        try:
            value = (
                self._mistaken_value(name, self._replaced[name])
                if name in self._replaced
                else self._usual_value(name)
            )
        finally:
            self._open.remove(name)
        self._values[name] = value
        return value

    def evaluate(self, expression: Expression) -> Any:
        return expression.evaluate(self.scope)

    def holds(self, condition: Expression) -> bool:
        """Returns whether the condition is true. It raises if the value is not one truth."""
        if isinstance(value := self.evaluate(condition), bool):
            return value
        with located(condition.place):
            return truth(value)

    def is_untouched_by(self, mistake: str) -> bool:
        """Returns whether the mistake is the solver's, and cannot change what has been computed so far."""
        if self.template.unknown or self.template.mistakes[mistake].instead:
            return False
        return self._solver is not None and self._solver.is_untouched_by(mistake)

    def computed(self) -> dict[str, Any]:
        """Returns the steps that have been computed so far, directly or for other steps."""
        by_solver = vars(self._solver) if self._solver else {}
        done = {name: by_solver[own] for name, own in self.template.solver_steps.items() if own in by_solver}
        done |= self._values
        return {name: done[name] for name in self.template.step_names if name in done}

    def _usual_value(self, name: str) -> Any:
        """Returns the name's value as if no mistake replaced this name."""
        template = self.template
        if name in self.inputs:
            return self.inputs[name]
        if template.unknown and name == template.unknown.name:
            return self._found(template.unknown)
        if name in template.steps:
            value = self.evaluate(template.steps[name])
            if any(leaf != leaf for leaf in leaves(value)):
                raise NoAnswer(f"'{name}' is not a number (NaN)", place=template.place_of(name))
            return value
        if template.solver and (step := template.solver_steps.get(name)):
            if name in self._replaced:
                return to_runtime(self._call_solver(template.solver.steps()[step].compute, self.solver))
            return to_runtime(self._call_solver(getattr, self.solver, step))
        if template.solver and name in template.solver.inputs():
            return to_runtime(template.solver.inputs()[name].default)
        return constant(name)

    def _found(self, unknown: Unknown) -> float:
        """Returns the value of the unknown at which its condition holds in this chain."""
        from examgen.questions.find.solving import Finder

        usual: float | None = self._right[unknown.name] if self._right else None
        if usual is not None and self._is_right:
            return usual
        solver, names = self.template.solver, self.template.solver_steps
        labels = {name for name, own in names.items() if solver and own in solver.among}
        return Finder(unknown, lambda x: self.assuming(unknown.name, x).scope, labels).solve(
            self.scope, usual
        )

    @property
    def _is_right(self) -> bool:
        return not (self.mistakes or self._replaced)

    def _mistaken_value(self, name: str, mistake: NamedMistake) -> Any:
        """Returns the value that a mistake gives the name.

        Within the replacement, the name itself and any name that it is swapped with keep their usual values.
        """
        expression = mistake.instead[name]
        swapped = [n for n in expression.names & mistake.replaces if name in mistake.instead[n].names]
        return expression.evaluate(self.scope.with_names({each: self._usual_value(each) for each in swapped}))

    @property
    def solver(self) -> Solver:
        if self._solver is None:
            self._solver = self._call_solver(self._new_solver)
        return self._solver

    def _new_solver(self) -> Solver:
        """Returns the solver with this chain's inputs and mistakes, sharing the right chain's work."""
        template = self.template
        assert template.solver
        # A mistake moves the unknown, and with it the solver's inputs.
        right = self._right if self._is_right or not template.unknown else None
        if right and not self._replaced:
            return right.solver.with_mistakes(self.mistakes)
        own = {*template.steps, *self._replaced}
        supplied = [name for name in template.solver.inputs() if name in self.inputs or name in own]
        if right and own.isdisjoint(supplied):
            solver = right.solver
        else:
            solver = template.solver(_solvable, **{name: _as_input(self[name]) for name in supplied})
        if self._is_right:
            require_inputs_used(solver, template.varying_names, template.names_in_expressions)
            return solver
        inherited = [name for name in self.mistakes if not template.mistakes[name].instead]
        replaced_steps = sorted(self._replaced.keys() & template.solver_steps.keys())
        return solver.with_mistakes(
            inherited, {name: partial(self.__getitem__, name) for name in replaced_steps}
        )

    def _call_solver(self, compute: Callable[..., Any], *arguments: Any) -> Any:
        """Calls the solver's code, and turns its failures into errors with the question's line."""
        try:
            return compute(*arguments)
        except Refusal as refusal:
            found = (refusal, *refusal.others)
            raise NoAnswer.of(
                Problem(str(r), r.fix, self.template.place_of(r.input)) for r in found
            ) from None
        except Exception as error:
            # Arithmetic that fails on these inputs is no fault of the code: a random question draws again.
            if not isinstance(error, (ExamgenError, ArithmeticError, ValueError)) and (
                fault := own_failure(error)
            ):
                raise fault from error
            if not isinstance(error, _FAILURES):
                raise
            with located(self.template.place_of(None)):
                raise as_author_error(error, "the solution for these inputs") from error


def _as_input(value: Any) -> Any:
    """Returns a value as solvers take it."""
    if not has_formula(value):
        return plain(value)
    return map_leaves(plain(value), lambda leaf: _solvable(leaf) if is_formula(leaf) else leaf)


def _solvable(formula: Any) -> Any:
    """Returns a formula, or the text of one, with its finite sums written out."""
    from examgen.questions.expressions.finite_sums import written_out

    parsed = parse_input_formula(formula) if isinstance(formula, str) else formula
    return written_out(parsed) if isinstance(parsed, Hashable) else parsed  # sympy's matrices are not.


def parse_input_formula(text: str) -> Any:
    """Returns the formula for a solver's input. It raises the ValueError that solvers expect."""
    from examgen.questions.expressions.formula_builder import parse_formula

    try:
        return parse_formula(text)
    except ExamgenError as error:
        problem = error.problems[0]
        raise ValueError(f"is no formula: {problem.message}. {problem.fix}".strip()) from None
