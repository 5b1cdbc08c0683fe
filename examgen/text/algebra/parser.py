"""A bounded parser for typed algebra. Where the text can be read in several ways, it gives each reading."""

import re
from collections import deque
from collections.abc import Iterator
from functools import lru_cache

from examgen.errors import ExamgenError
from examgen.text.algebra.spelling import E, Tree, Vocabulary, tidied, vocabulary
from examgen.text.algebra.symbols import Alphabet

LONGEST = 600
DEEPEST = 40
MOST_PIECES = 150
MOST_READINGS = 32

CLOSING = {"(": ")", "[": "]", "{": "}"}
ARGUMENTS = {"log": (1, 2), "max": (1, 9), "min": (1, 9)} | dict.fromkeys(
    ["beta", "binomial", "frac", "root"], (2, 2)
)
"""The least and most arguments of the functions that can take more than one."""
OVER_OBSERVATIONS = ("sum", "prod", "mean", "median", "highest", "lowest")
_ONE: Tree = ("number", 1.0)


class Unreadable(ExamgenError):
    """The text is no formula in these symbols. The message says why."""


@lru_cache(maxsize=8192)
def readings(typed: str, alphabet: Alphabet, *, far_fetched: bool = False) -> list[Tree]:
    """Returns what the text can mean, the most usual reading first. It raises if there is none.

    1/2x has two readings. With `far_fetched`, so has x^2y, in case its writer meant x^(2y).
    """
    if len(typed) > LONGEST:
        raise Unreadable(f"it is longer than {LONGEST} characters")
    trees: dict[Tree, None] = {}
    errors = []
    waiting: deque[tuple[bool, ...]] = deque([()])
    for _ in range(MOST_READINGS):
        if not waiting:
            break
        parser = _Parser(tidied(typed), vocabulary(alphabet), picks := waiting.popleft(), far_fetched)
        try:
            trees[parser.whole()] = None
        except Unreadable as error:
            errors.append(error)
        waiting += [(*picks, *[False] * kept, True) for kept in range(parser.forks - len(picks))]
    if not trees:
        raise errors[0]
    if waiting and not far_fetched:
        raise Unreadable("it can be read in too many ways")
    return list(trees)


class _Parser:
    """Reads the text once. At each fork, `picks` says whether to leave the usual reading."""

    def __init__(self, text: str, known: Vocabulary, picks: tuple[bool, ...], far_fetched: bool) -> None:
        self._text, self._known, self._picks, self._far_fetched = text, known, picks, far_fetched
        self._at = self._depth = self._pieces = self.forks = 0
        self._closing = ""
        """The bracket or bar that ends the innermost group."""
        self._in_list = False

    def whole(self) -> Tree:
        tree = self._sum()
        if self._next():
            raise self._unexpected()
        if name := next(_loose_data(tree), None):
            raise Unreadable(f"'{name}' stands outside a sum")
        return tree

    def _fork(self, *, is_far_fetched: bool = False) -> bool:
        if is_far_fetched and not self._far_fetched:
            return False
        self.forks += 1
        return self.forks <= len(self._picks) and self._picks[self.forks - 1]

    def _next(self) -> str:
        """Skips spaces, and returns the next character."""
        while self._text[self._at : self._at + 1] in (" ", "`"):
            self._at += 1
        return self._text[self._at : self._at + 1]

    def _sees(self, pattern: str) -> str:
        """Returns the text from here that matches the pattern, if any does."""
        found = re.compile(pattern).match(self._text, self._at)
        return found[0] if found else ""

    def _take(self, pattern: str) -> str:
        self._at += len(found := self._sees(pattern))
        return found

    def _take_sign(self, signs: str) -> str:
        sign = self._next()
        if not sign or sign not in signs:
            return ""
        self._at += 1
        return sign

    def _follows_space(self) -> bool:
        return self._text[: self._at].rstrip("`").endswith(" ")

    def _unexpected(self) -> Unreadable:
        if not self._next():
            return Unreadable("it ends too soon")
        if not self._sees(self._known.pattern) and (word := self._sees(r"[^\W\d_]\w*")):
            return Unreadable(f"'{word}' is none of its symbols")
        return Unreadable(f"'{self._next()}' is out of place")

    def _sum(self) -> Tree:
        tree = self._product()
        while sign := self._take_sign("+-"):
            tree = (sign, tree, self._product())
        return tree

    def _product(self, *, may_end: bool = False) -> Tree:
        tree = self._signed()
        while self._next() in ("*", "/") or self._has_factor():
            if may_end and self._fork(is_far_fetched=True):
                break
            sign = self._take_sign("*/") or "*"
            factor = self._signed()
            while sign == "/" and self._has_factor() and self._fork(is_far_fetched=self._follows_space()):
                factor = ("*", factor, self._signed())
            tree = (sign, tree, factor)
        return tree

    def _has_factor(self) -> bool:
        """Returns whether a factor follows without a sign. The 2 of x2 is none, as it may be a power."""
        sign, before = self._next(), self._text[: self._at].rstrip(" `")[-1:]
        if sign == "|":
            return self._closing != "|" or bool(before.isdigit() and self._sees(r"\|[a-z(]") and self._fork())
        if self._sees("[0-9]"):
            return not before.isdigit() and (self._follows_space() or bool(self._sees(r"[0-9]+\^")))
        return sign in CLOSING or bool(self._sees(self._known.pattern))

    def _signed(self) -> Tree:
        self._depth += 1
        self._pieces += 1
        if self._depth > DEEPEST or self._pieces > MOST_PIECES:
            raise Unreadable("it is nested too deeply" if self._depth > DEEPEST else "it has too many terms")
        if sign := self._take_sign("+-"):
            tree = self._signed() if sign == "+" else ("negative", self._signed())
        else:
            tree = self._atom()
            tree = ("factorial", tree) if self._take_sign("!") else tree
            tree = ("^", tree, self._exponent(tree)) if self._take_sign("^") else tree
        self._depth -= 1
        return tree

    def _exponent(self, base: Tree) -> Tree:
        is_closed = self._next() in CLOSING
        is_rate = base == E and bool(self._sees("-?[0-9.,]+[a-zα-ω`]"))
        tree = self._signed()
        if is_closed:
            return tree
        while self._has_factor() and self._fork(is_far_fetched=not is_rate):
            tree, is_rate = ("*", tree, self._signed()), False
        return self._perhaps_divided(tree) if base == E or tree in (_ONE, ("negative", _ONE)) else tree

    def _perhaps_divided(self, tree: Tree) -> Tree:
        """Returns the tree with the division after it, in the reading that takes x^1/2 for a root."""
        if self._next() == "/" and self._fork(is_far_fetched=True):
            self._at += 1
            return ("/", tree, self._signed())
        return tree

    def _atom(self) -> Tree:
        if self._next() in CLOSING:
            return self._group()[0]
        if self._next() == "|":
            return ("abs", self._group()[0])
        if self._sees(r"\.?[0-9]"):
            return self._number()
        if not (spelling := self._take(self._known.pattern)):
            raise self._unexpected()
        meaning = self._known.words[spelling]
        return self._call(meaning, spelling) if isinstance(meaning, str) else meaning

    def _group(self, *, is_list: bool = False) -> list[Tree]:
        outside = self._closing, self._in_list
        self._closing, self._in_list = CLOSING.get(self._take("."), "|"), is_list
        entries = [self._sum()]
        while is_list and self._take_sign(",;"):
            entries.append(self._sum())
        if not self._take_sign(self._closing):
            raise self._unexpected() if self._next() else Unreadable(f"a '{self._closing}' is missing")
        self._closing, self._in_list = outside
        return entries

    def _number(self) -> Tree:
        may_be_thousands = self._sees("[1-9][0-9]{0,2},[0-9]{3}(?![0-9])")
        digits = self._take(r"[0-9]*\.[0-9]+|[0-9]+\.?")
        if digits.isdigit() and self._sees(",[0-9]"):
            may_separate = self._in_list and ";" not in self._text
            if not may_separate or self._fork():
                digits += self._take(",[0-9]+").replace(",", "" if may_be_thousands and self._fork() else ".")
        if self._sees("[eE][-+]?[0-9]") and not self._fork(is_far_fetched=True):
            digits += self._take("[eE][-+]?[0-9]+")
        if not 1e-300 < float(digits) < 1e300 and re.match("[0.]*[1-9]", digits):
            raise Unreadable("a number is too large or too small")
        return ("number", float(digits))

    def _call(self, name: str, spelling: str) -> Tree:
        has_limits = name in (*OVER_OBSERVATIONS, "max", "min") and self._take(self._known.limits)
        if name in ("sum", "prod"):
            return (name, self._term(is_sign=bool(has_limits) or len(spelling) == 1))
        base = self._take(r"_[0-9]+|(?:2|10)(?= ?[(\[{]| [^-+*/)])") if name == "log" else ""
        power = self._function_power() if self._take_sign("^") else None
        arguments = self._arguments(name)
        if base:
            arguments.append(("number", float(base.lstrip("_"))))
        least, most = ARGUMENTS.get(name, (1, 1))
        if not least <= len(arguments) <= most:
            raise Unreadable(f"'{spelling}' has the wrong number of arguments")
        if name in ("max", "min") and len(arguments) == 1:
            if not any(_loose_data(arguments[0])):
                raise Unreadable(f"'{spelling}' needs two arguments")
            name = "highest" if name == "max" else "lowest"
        return ("^", (name, *arguments), power) if power else (name, *arguments)

    def _term(self, *, is_sign: bool) -> Tree:
        """Returns what is summed: ∑(x_i - m)^2 sums squares, and sum(x_i - m)^2 squares a sum."""
        is_group = self._next() in CLOSING
        is_plain_call = not is_sign and self._sees(r"\([^-+*/^ ()]+\)")
        if is_plain_call or (is_group and is_sign == self._fork(is_far_fetched=True)):
            return self._group()[0]
        return self._product(may_end=True)

    def _function_power(self) -> Tree:
        """Returns the 2 of sin^2 x. It must be a plain number, since sin^-1 may mean the inverse."""
        if not (power := self._take(r"[0-9]+|\([0-9]+\)|\{[0-9]+\}")):
            raise self._unexpected()
        return ("number", float(power.strip("(){}")))

    def _second_argument(self) -> Tree:
        """Returns the b of \\frac{a}{b}."""
        if self._next() != "{":
            raise self._unexpected()
        return self._group()[0]

    def _arguments(self, name: str) -> list[Tree]:
        if self._next() in CLOSING:
            if ARGUMENTS.get(name) == (2, 2) and self._next() == "{":
                return [*self._group(), self._second_argument()]
            return self._group(is_list=name in ARGUMENTS)
        tree = self._signed()
        while self._has_factor():
            is_symbol = isinstance(self._known.words.get(self._sees(self._known.pattern)), tuple)
            is_joined = is_symbol and not self._follows_space()
            if is_joined == self._fork(is_far_fetched=not (is_joined and name == "sqrt")):
                break
            tree = ("*", tree, self._signed())
        return [self._perhaps_divided(tree)]


def _loose_data(tree: Tree) -> Iterator[str]:
    """Yields the names of the observations that no sum or the like runs over."""
    if tree[0] == "data":
        yield tree[1]
    elif tree[0] not in ("number", "symbol", *OVER_OBSERVATIONS):
        for argument in tree[1:]:
            yield from _loose_data(argument)
