"""Finding drawn values that the answer needs and the question does not show.

The evidence is a pair of draws that print alike and have different keys. So it does not matter how a value is
shown: in the text, a table, a figure or through a step.
"""

import ast
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from examgen.errors import ExamgenError, Problem
from examgen.questions.chain import Chain
from examgen.questions.expressions.random_functions import RANDOM_FUNCTIONS
from examgen.questions.expressions.scope import draw_scope
from examgen.questions.expressions.syntax import parse
from examgen.questions.template import PartTemplate, Template
from examgen.questions.values import is_number, leaves, to_json_value
from examgen.randomizer.draws import Tally, accept, answer_of
from examgen.randomizer.guarantees.altered import skipping_failure
from examgen.randomizer.guarantees.printed_values import as_printed, as_read
from examgen.randomizer.options.statements import is_key
from examgen.randomizer.remembered import remembered
from examgen.randomizer.trial_draws import trial_draw
from examgen.randomizer.writer import Writer
from examgen.randomizer.wrong_answers import same_value

_TRIALS, _TRIALS_THAT_SHOW, _MOST_ENTRIES = 48, 8, 12
_CANDIDATES = 6
_LEAST_DIFFERENCE = 0.001
_DRAWS_FOR_A_RANGE, _SHARE_IN_RANGE = 16, 0.75
_NOISE = {"integer", "uniform", "normal", "exponential", "poisson", "binomial", "bernoulli"}


@lru_cache(maxsize=1024)
def require_draws_shown(template: Template) -> None:
    """Raises an error for each drawn value that a key depends on and the paper does not give."""
    if template.draw and not remembered(template, "shows-all", lambda: not hidden_draws(template)):
        raise ExamgenError.of(hidden_draws(template))


@lru_cache(maxsize=1024)
def hidden_draws(template: Template) -> tuple[Problem, ...]:
    """Returns a problem for each drawn value that is needed and not shown, alike for every seed."""
    probe, needed = Probe(template), _names_behind_keys(template)
    return tuple(
        Problem(
            f"the answer depends on '{name}', which the question never shows",
            f"Two draws print alike and have different keys. State it whole and unrounded, as << {name} >>,"
            " or compute the answer from what is shown.",
            template.place_of(name),
        )
        for name in template.draw
        if name in needed
        and probe.is_random(name)
        and not probe.is_plainly_shown(name)
        and probe.is_hidden(name)
    )


def _names_behind_keys(template: Template) -> set[str]:
    """Returns the names that a key can depend on. The others, such as a story's words, need no search."""
    used = {name: each.names | each.calls for name, each in (template.draw | template.steps).items()}
    roots = [each for part in template.parts for each in part.marked_expressions]
    roots += template.unknown.between if template.unknown else ()
    waiting = [name for each in roots for name in each.names | each.calls]
    waiting += template.solver.inputs() if template.solver else ()
    found = set()
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += used.get(name, ())
    return found


class Probe:
    """Changes one input of a draw, and compares the print and the keys."""

    def __init__(self, template: Template) -> None:
        self.template = template
        self._writer, self._random = Writer(), np.random.default_rng(0)
        self._trees = {name: parse(expression.source) for name, expression in template.draw.items()}
        self._options = [each for part in template.parts for each in (*part.side_texts, *part.option_texts)]
        self._printed: dict[Chain, tuple[Chain, str]] = {}

    def is_random(self, name: str) -> bool:
        return name in self._trees and any(_calls(n, RANDOM_FUNCTIONS) for n in ast.walk(self._trees[name]))

    def is_plainly_shown(self, name: str) -> bool:
        sources = (text.source for text in self.template.texts)
        return any(re.search(rf"<<\s*{name}\s*>>", s) and not re.search("<[%#]", s) for s in sources)

    def is_hidden(self, name: str) -> bool:
        """Returns whether some other draw of this input changes a key and not the print."""
        entries = len(leaves(trial_draw(self.template, 0).inputs[name]))
        enough = max(_TRIALS_THAT_SHOW, min(entries, _MOST_ENTRIES) + 2)
        for trial in range(_TRIALS):
            chain = trial_draw(self.template, trial)
            with skipping_failure():
                value = self._another(name, chain.inputs, trial)
                if to_json_value(value) == to_json_value(chain.inputs[name]):
                    continue
                other = self.changed(chain, name, value)
                if self.print(other) != self.print(chain):
                    enough -= 1
                elif self.keys_differ(chain, other):
                    accept(other, Tally())
                    return True
            if not enough:
                break
        return False

    def _another(self, name: str, inputs: dict[str, Any], trial: int) -> Any:
        """Returns a value that could have been drawn too. A small change is the likeliest to go unprinted."""
        old = inputs[name]
        if is_number(old) and trial % 2:
            others = (self._drawn(name, inputs) for _ in range(_CANDIDATES))
            return min(
                (x for x in others if is_number(x) and x != old), key=lambda x: abs(x - old), default=old
            )
        new = self._drawn(name, inputs)
        if (
            not (isinstance(old, np.ndarray) and old.size > 1 and np.shape(new) == old.shape)
            or trial % 7 == 6
        ):
            return new
        # From the last entry backwards and the first forwards, in turn.
        at = (trial // 2 if trial % 2 else -1 - trial // 2) % old.size
        node, mixed = self._trees[name], old.copy()
        if _calls(node, {*_NOISE, "choice"}) and "distinct" not in self.template.draw[name].source:
            draws = (self._drawn(name, inputs) for _ in range(_CANDIDATES))
            others = (each.flat[at] for each in draws if np.shape(each) == old.shape)
            mixed.flat[at] = next((x for x in others if x != old.flat[at]), old.flat[at])
        elif old.ndim == 1 and _calls(node, {"integer", "uniform", "sample", "shuffle", "partition"}):
            mixed[[at, at - 1]] = old[[at - 1, at]]
        else:
            return new
        return mixed

    def _drawn(self, name: str, inputs: dict[str, Any]) -> Any:
        return self.template.draw[name].evaluate(draw_scope(inputs, self._random))

    def changed(self, chain: Chain, name: str, value: Any) -> Chain:
        """Returns the draw with one input changed, and with it those that are drawn from it."""
        inputs, changed = {**chain.inputs, name: value}, {name}
        for later, expression in self.template.draw.items():
            if later != name and expression.names & changed:
                new = self._drawn(later, inputs)
                if not self._could_stay(later, inputs, new):
                    inputs[later] = new
                    changed.add(later)
        return Chain(self.template, inputs)

    def _could_stay(self, name: str, inputs: dict[str, Any], new: Any) -> bool:
        """Returns whether a noisy value could also have been drawn from these changed inputs."""
        old = inputs[name]
        if not _is_noisy(self._trees[name]) or np.shape(new) != np.shape(old):
            return False
        draws = [self._drawn(name, inputs) for _ in range(_DRAWS_FOR_A_RANGE)]
        if any(np.shape(each) != np.shape(old) for each in draws):
            return False
        inside = (np.min(draws, axis=0) <= old) & (old <= np.max(draws, axis=0))
        return bool(np.mean(inside) >= _SHARE_IN_RANGE)

    def print(self, chain: Chain) -> str:
        """Returns all that a paper can show of the draw."""
        if chain not in self._printed:
            solved, texts = as_printed(chain, self._writer)
            options = (self._writer.text(text, solved) for text in self._options)
            self._printed[chain] = (
                as_read(solved, texts),
                "\n".join([*(each.text for each in texts), *options]),
            )
        return self._printed[chain][1]

    def keys_differ(self, one: Chain, other: Chain) -> bool:
        """Returns whether two draws have different keys. Both must have been through `print`."""
        first, second = self._printed[one][0], self._printed[other][0]
        keyed = (part for part in self.template.parts if not part.keys.is_marked_by_hand)
        return any(_differ(list(_key(part, first)), list(_key(part, second)), part) for part in keyed)


def _key(part: PartTemplate, chain: Chain) -> Iterator[Any]:
    yield from leaves(answer_of(part, chain))
    yield from (is_key(each, part, chain) for each in part.offer.statements if each.correct)


def _differ(ones: Sequence[Any], others: Sequence[Any], part: PartTemplate) -> bool:
    """Returns whether two keys differ by more than rounding to four digits explains."""
    if len(ones) != len(others):
        return True
    if part.keys.marks_each_entry and len(ones) > 1:
        return any(_differ([one], [other], part) for one, other in zip(ones, others, strict=True))
    size = max((abs(entry) for entry in (*ones, *others) if is_number(entry)), default=0)
    tolerance = float(part.tolerance.amount) * (size if part.tolerance.relative else 1)
    least = max(min(_LEAST_DIFFERENCE * size, tolerance), 1e-9 * size)
    return any(
        abs(one - other) > least
        if isinstance(one, float) and isinstance(other, float)
        else not same_value(one, other)
        for one, other in zip(ones, others, strict=True)
    )


def _calls(node: ast.AST, functions: Any) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in functions


def _is_noisy(node: ast.AST) -> bool:
    """Returns whether an expression adds noise to its parameters, so that its value hides them."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Sub)):
        return any(_calls(side, {"normal", "uniform"}) for side in (node.left, node.right))
    return _calls(node, _NOISE)
