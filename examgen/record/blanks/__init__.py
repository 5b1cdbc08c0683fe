"""The places where a student answers. They are all that formats, answer sheets and grading know of a type.

A type that reads or marks an answer in its own way subclasses one of these, and every format still shows it.
"""

from examgen.record.blanks.base import Accepted, Judgement, Rules, is_empty
from examgen.record.blanks.number import Number, WrongAnswer
from examgen.record.blanks.options import AnyOf, OneOf, Option, Options
from examgen.record.blanks.written import Criterion, Line, Writing, WrongText

Blank = OneOf | AnyOf | Number | Line | Writing

__all__ = [
    "Accepted",
    "AnyOf",
    "Blank",
    "Criterion",
    "Judgement",
    "Line",
    "Number",
    "OneOf",
    "Option",
    "Options",
    "Rules",
    "Writing",
    "WrongAnswer",
    "WrongText",
    "is_empty",
]
