"""Checks that every name of a question is defined once, before it is needed, and used."""

import keyword
from graphlib import CycleError, TopologicalSorter

from examgen.errors import Place, Problems, nearest_name, suggest
from examgen.questions.expressions.compiler import Expression
from examgen.questions.expressions.functions import FUNCTIONS
from examgen.questions.expressions.numpy_spellings import no_such_function
from examgen.questions.expressions.random_functions import RANDOM_FUNCTIONS
from examgen.questions.expressions.scope import CONSTANTS
from examgen.questions.template import Template
from examgen.questions.text.prose import Prose
from examgen.solvers.base import REQUIRED


def check_names(
    template: Template,
    expressions: list[Expression],
    texts: list[Prose],
    problems: Problems,
    *,
    all_read: bool,
) -> None:
    """Adds a problem for each name that is undefined, unused or defined out of order.

    Without `all_read`, some expression could not be parsed, so no name is reported as unused.
    """
    solver = template.solver
    inputs = solver.inputs() if solver else {}
    own = _own_names(template, problems)
    known = {*own, *inputs, *template.step_names}

    uses: list[tuple[str, Place]] = [
        (name, each.place) for each in expressions for name in sorted(each.names)
    ]
    used = {name for name, _ in uses} | {name for text in texts for name in text.names} | set(inputs)
    used |= {name for each in expressions for name in each.calls & template.lambdas}
    used |= {
        name for text in texts for name in text.calls if name in template.lambdas or name not in FUNCTIONS
    }
    called = {name for each in expressions for name in each.calls - each.values}
    uses += [
        (name, place) for text in texts for name, place in text.names.items() if name not in text.assigned
    ]
    unknown = [(name, place) for name, place in uses if name not in known and name not in CONSTANTS]
    for name, place in unknown:
        if name in called:
            (problem,) = no_such_function(name, [*RANDOM_FUNCTIONS, *template.lambdas]).problems
            problems.add(problem.message, problem.fix, place)
            continue
        fix = "Define it under `given`, `draw` or `steps`. Text in an expression needs quotes."
        problems.add(f"'{name}' is not defined", suggest(name, known, fix), place)

    absent = [name for name in inputs if name not in own]
    if template.unknown and not any(template.unknown.name in each.names for each in template.steps.values()):
        # Being the answer is no use of it: the condition must depend on it.
        used -= {template.unknown.name} - inputs.keys()
    meant = []
    for name, place in own.items():
        if name not in used and all_read:
            missing = [*absent, *(name for name, _ in unknown)]
            meant.append(nearest_name(name, missing))
            fix = suggest(name, missing, "Use it, or delete it.")
            if template.solver_step_name(name) != name:
                fix = f"The solver computes its own '{name}', and does not take it as an input. {fix}"
            if solver and meant[-1] is None:
                fix = f"{fix} The inputs of {solver.name} are: {', '.join(inputs)}."
            problems.add(f"nothing uses '{name}'", fix, place)
    for name in absent:
        if solver and inputs[name].default is REQUIRED and name not in meant:
            fix = "Add it under `given` or `draw`."
            problems.add(f"the solver {solver.name} needs '{name}'", fix, template.file.place("solver"))

    _check_order(template, known, problems)
    for mistake in template.mistakes.values():
        for name, expression in mistake.instead.items():
            if name not in known:
                fix = suggest(name, known)
                if name == "answer":
                    fix = "Compute the answer under `steps`, and replace that step."
                problems.add(f"there is no step '{name}' to replace", fix, expression.place)


def _own_names(template: Template, problems: Problems) -> dict[str, Place]:
    own: dict[str, Place] = {}
    for section in ("given", "draw", "steps"):
        for name in getattr(template, section):
            is_written_here = (section, name) in template.file.lines
            place = template.file.place(section, name) if is_written_here else template.place_of(name)
            if not name.isidentifier() or keyword.iskeyword(name) or name.startswith("_"):
                fix = "Use letters, digits and _, and avoid Python's own words (lam for lambda)."
                problems.add(f"'{name}' cannot be a name", fix, place)
            elif name in own:
                problems.add(f"'{name}' is defined twice", f"It also stands on line {own[name].line}.", place)
            else:
                own[name] = place
    return own


def _check_order(template: Template, known: set[str], problems: Problems) -> None:
    ready = set(template.given)
    for name, expression in template.draw.items():
        for early in sorted((expression.names | expression.calls & template.lambdas) & known - ready):
            fix = "A draw can use `given` and the draws above it."
            problems.add(f"'{early}' has no value yet when '{name}' is drawn", fix, expression.place)
        ready.add(name)
    needs = {name: set(expression.names) for name, expression in template.steps.items()}
    for name in template.lambdas:
        needs[name].discard(name)  # It may call itself.
    if template.unknown:
        needs[template.unknown.name] = {name for end in template.unknown.between for name in end.names}
    if template.solver:
        needs = dict.fromkeys(template.solver_steps, template.solver.inputs().keys() & needs.keys()) | needs
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        first = next(name for name in circle if name in template.steps)
        fix = "Give each new value a name of its own; iterate() repeats a step."
        problems.add(f"these steps depend on each other: {' → '.join(circle)}", fix, template.place_of(first))
