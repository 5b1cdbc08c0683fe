"""A solution is a chain of named steps, and a mistake replaces a step."""

from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from inspect import cleandoc
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar, get_origin, get_type_hints, overload

import numpy as np
from pydantic import ConfigDict, TypeAdapter, ValidationError

from examgen.files.invalid_values import fault_in

T = TypeVar("T")
Method = TypeVar("Method", bound=Callable[..., Any])

REQUIRED: Any = object()
_CONFIG = ConfigDict(arbitrary_types_allowed=True, allow_inf_nan=False)
_AT_WORK: ContextVar[object] = ContextVar("the solver that is computing a step", default=None)


class Refusal(ValueError):
    """The problem has no answer for these inputs. A random draw that meets one is drawn again."""

    def __init__(self, message: str, fix: str = "", *, input: str | None = None) -> None:
        super().__init__(message)
        self.fix = fix
        self.input = input
        """The input to blame, so that the error can name its line."""
        self.others: list[Refusal] = []
        """Further faults that were found at the same time."""


def out_of_range() -> Refusal:
    """Returns the refusal for an overflow, or for an underflow that would change the result."""
    return Refusal(
        "the calculation needs numbers that are too large or too small to compute with",
        "Numbers reach from 1e-308 to 1e308. Give the inputs in other units.",
    )


@np.errstate(over="raise")
def _refusing_overflow(compute: Callable[[Any], T], solver: object) -> T:
    """Returns the value, or refuses at an overflow. It could lead to a plausible result, as in 1 / ∞."""
    token = _AT_WORK.set(solver)
    try:
        return compute(solver)
    except (FloatingPointError, OverflowError):
        raise out_of_range() from None
    finally:
        _AT_WORK.reset(token)


class step(Generic[T]):
    """Marks a method as a named value of the solution, computed once and on demand.

    A step returns None for what does not exist.
    """

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self.compute = compute
        self.__doc__ = compute.__doc__

    def __set_name__(self, owner: type, name: str) -> None:
        self.__name__ = name

    @overload
    def __get__(self, solver: None, owner: type) -> Self: ...
    @overload
    def __get__(self, solver: object, owner: type) -> T: ...
    def __get__(self, solver: object, owner: type) -> "Self | T":
        if solver is None:
            return self
        is_guarded = _AT_WORK.get() is solver
        value = self.compute(solver) if is_guarded else _refusing_overflow(self.compute, solver)
        solver.__dict__[self.__name__] = value
        return value


@dataclass(frozen=True)
class Mistake:
    why: str
    overrides: dict[str, Callable[..., Any]] = field(default_factory=dict)
    only_if: Callable[[Any], object] | None = None


def mistake(
    *,
    replaces: object,
    part_of: Callable[..., Any] | None = None,
    only_if: Callable[[Any], object] | None = None,
) -> Callable[[Method], Method]:
    """Marks a method as a wrong way to do a step or helper. Its Markdown docstring tells the student why.

    A mistake that changes several steps has one method for each; the later ones are `part_of` the first.
    `only_if` is given the solver, and says whether its inputs leave room for the mistake.
    """

    def mark(method: Method) -> Method:
        vars(method).update(replaces=replaces, part_of=part_of or method, only_if=only_if)
        return method

    return mark


class Input(NamedTuple):
    annotation: Any
    default: Any


class Solver:
    """Annotated attributes are the inputs. A subclass that gives a `name` can be used in question files."""

    name: ClassVar[str]
    result: ClassVar[str]
    """The step that answers a question which names no other."""
    among: ClassVar[Mapping[str, str]] = {}
    """For each step whose value is a label, the input or step that lists all the labels it could be."""
    commonest: ClassVar[tuple[str, ...]] = ()
    """The mistakes to offer first. The others follow as they are defined, the inherited ones first."""
    eliminates: ClassVar[str] = ""
    """The input or step with the symbols that it solves for or integrates out, which papers do not offer."""
    dependent_inputs: ClassVar[tuple[Any, ...]] = ()
    """The `only_with` and `never_with` rules of inputs that would else be ignored. Inherited ones stay."""
    solution_template: ClassVar[str] = ""
    """The worked solution of a solver from another package. Ours are in `templates/solutions/`."""
    example: ClassVar[Mapping[str, Any]] = {}
    """Inputs for `examgen new --solver` to start from, if no question of a bank uses this solver."""

    registered: ClassVar[dict[str, type["Solver"]]] = {}
    _revisions: ClassVar[Mapping[str, Callable[[int, Any], Any]]] = {}
    _without_mistakes: ClassVar[type["Solver"] | None] = None

    def __init_subclass__(cls, name: str | None = None, result: str | None = None) -> None:
        if result:
            cls.result = result
        if name:
            cls.name = name
            Solver.registered.setdefault(name, cls)

    def __init__(self, parse_formula: Callable[[str], Any] | None = None, /, **given: Any) -> None:
        inputs = self.inputs()
        if unknown := given.keys() - inputs.keys():
            raise Refusal(f"'{min(unknown)}' is no input of {self.name}", input=min(unknown))
        refusals = []
        for name, declared in inputs.items():
            try:
                if name in given:
                    setattr(self, name, validated(name, declared.annotation, given[name], parse_formula))
                elif declared.default is REQUIRED:
                    raise Refusal(f"the solver {self.name} needs '{name}'", input=name)
            except Refusal as refusal:
                refusals.append(refusal)
        if refusals:
            refusals[0].others = refusals[1:]
            raise refusals[0]
        _refusing_overflow(type(self).check, self)

    @classmethod
    def result_for(cls, given: Mapping[str, Any]) -> str:
        """Returns the step that answers a question which has these inputs and names no `answer`.

        An input that is drawn or computed has the value `...` here.
        """
        return cls.result

    def check(self) -> None:
        """Raises `Refusal` if the inputs do not fit together."""

    def right(self, name: str, *arguments: Any) -> Any:
        """Computes a step, or calls a helper, the right way. A mistake uses it to alter the right value."""
        member = getattr(self._without_mistakes or type(self), name)
        return member.compute(self) if isinstance(member, step) else member(self, *arguments)

    def is_revised(self, *names: str) -> bool:
        """Returns whether follow-through has put a student's own numbers into one of these steps.

        A step that usually goes round them, as by logarithms, must then go through them.
        """
        return any(name in self._revisions for name in names)

    def revised(self, name: str, row: int, value: T) -> T:
        """Returns one row of a step with a student's own numbers in it, for a loop to go on from."""
        return self._revisions[name](row, value) if name in self._revisions else value

    def with_revisions(self, revisions: Mapping[str, Callable[[int, Any], Any]]) -> Self:
        """Returns a solver like this one that has computed nothing yet, and has these revised steps."""
        fresh = object.__new__(type(self))
        kept = {name: value for name, value in vars(self).items() if name not in self._cached_names()}
        vars(fresh).update(kept, _revisions=revisions)
        return fresh

    @classmethod
    @cache
    def inputs(cls) -> dict[str, Input]:
        return {
            name: Input(annotation, cls._members().get(name, REQUIRED))
            for name, annotation in get_type_hints(cls, include_extras=True).items()
            if get_origin(annotation) is not ClassVar
        }

    @classmethod
    @cache
    def dependences(cls) -> list[tuple[str, Any]]:
        """Returns each input with each of its rules in `dependent_inputs`, here or in a base class."""
        rules = (rule for base in cls.__mro__ for rule in vars(base).get("dependent_inputs", ()))
        return [(name, rule) for rule in rules for name in rule.names]

    @classmethod
    @cache
    def steps(cls) -> dict[str, step[Any]]:
        """Returns the public steps. One whose name starts with an underscore is only a cached value."""
        return {
            name: member
            for name, member in cls._members().items()
            if isinstance(member, step) and not name.startswith("_")
        }

    @classmethod
    @cache
    def mistakes(cls) -> dict[str, Mistake]:
        found: dict[str, Mistake] = {}
        for method in cls._members().values():
            if first := getattr(method, "part_of", None):
                why = " ".join(cleandoc(first.__doc__ or "").split())
                whole = found.setdefault(
                    first.__name__.replace("_", "-"), Mistake(why, only_if=first.only_if)
                )
                whole.overrides[method.replaces.__name__] = method
        return {name: found[name] for name in cls.commonest if name in found} | found

    @classmethod
    def _members(cls) -> dict[str, Any]:
        """Returns what the subclasses define, so that an input may share its name with a method here."""
        bases = [base for base in reversed(cls.__mro__) if base is not Solver]
        return {name: member for base in bases for name, member in vars(base).items()}

    def is_untouched_by(self, mistake: str) -> bool:
        """Returns whether the mistake cannot be made here, or replaces only steps that were not needed."""
        replaced = self.mistakes()[mistake].overrides
        is_skipped = vars(self).keys().isdisjoint(replaced) and self._cached_names().issuperset(replaced)
        return is_skipped or not self._allows(mistake)

    def _allows(self, mistake: str) -> bool:
        condition = self.mistakes()[mistake].only_if
        return condition is None or bool(condition(self))

    @classmethod
    @cache
    def _cached_names(cls) -> frozenset[str]:
        return frozenset(name for name, member in cls._members().items() if isinstance(member, step))

    def with_mistakes(
        self, mistakes: Iterable[str] = (), values: Mapping[str, Callable[[], Any]] = {}
    ) -> Self:
        """Returns a solver on the same inputs that makes these mistakes and takes steps from `values`."""
        own: type = type(self)
        cls, replaced, traced = _mistaken_class(own, tuple(filter(self._allows, mistakes)), tuple(values))
        fresh: Self = object.__new__(cls)
        # An input called `inputs` hides the method on the instance.
        kept, inputs = vars(fresh), type(self).inputs()
        # The instance lists its inputs, then its steps in the order they finished. One that finished before
        # every replaced step cannot depend on any of them. A helper leaves no such trace.
        for name, value in vars(self).items():
            if name in replaced or not (traced or name in inputs):
                break
            kept[name] = value
        kept["_values"] = values
        return fresh


@cache
def _mistaken_class(
    cls: type[Solver], mistakes: tuple[str, ...], from_values: tuple[str, ...]
) -> tuple[Any, frozenset[str], bool]:
    """Returns the subclass that makes the mistakes, the names that it replaces, and if all are steps."""
    members: dict[str, Any] = {}
    for each in mistakes:
        for name, method in cls.mistakes()[each].overrides.items():
            members[name] = step(method) if isinstance(getattr(cls, name), step) else method
    for name in from_values:
        members[name] = _step_from_values(name)
    traced = bool(members) and all(isinstance(member, step) for member in members.values())
    mistaken = type(cls.__name__, (cls,), {**members, "_without_mistakes": cls._without_mistakes or cls})
    return (mistaken if members else cls), frozenset(members), traced


def _step_from_values(name: str) -> step[Any]:
    return step(lambda solver: solver._values[name]())


def validated(name: str, annotation: Any, value: Any, parse_formula: Callable[[str], Any] | None) -> Any:
    try:
        return adapter(annotation).validate_python(value, context=parse_formula)
    except ValidationError as error:
        first = error.errors()[0]
        where = ""
        for part in first["loc"]:
            if isinstance(value, dict) and (part in value or first["type"] == "missing"):
                where, value = f"{where}.{part}", value.get(part)
            elif isinstance(value, list) and isinstance(part, int):
                where, value = f"{where}[{part}]", value[part] if part < len(value) else None
        raise Refusal(f"'{name}{where}' {fault_in(first)}", input=name) from None


@cache
def adapter(annotation: Any) -> TypeAdapter[Any]:
    """Returns the validator of an input's annotation."""
    return TypeAdapter(annotation, config=_CONFIG)
